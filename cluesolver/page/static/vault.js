// What the page itself keeps through a reload, a crash or a flat battery: changes on their way to
// the notes, the last screen, and half-finished entries. The notes themselves are not here.

import { Database, resultOf } from "./database.js";
import { FOLDER, thisDevice } from "./local.js";

const STORE = "kept";
// Web storage takes what the database cannot, as WebKit may refuse it until the page is reloaded.
const SPARE = "spare";
const database = new Database(`cluesolver-page ${FOLDER}`, [(connection) => connection.createObjectStore(STORE)]);

// The values whose keys start with `prefix`, and whether they are all of them.
export async function recall(prefix = "") {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const read = (store) => Promise.all([store.getAllKeys(range), store.getAll(range)].map(resultOf));
  const found = await database.transact([STORE], "readonly", "relaxed", read).catch(() => null);
  const [keys, values] = found ?? [[], []];
  const kept = new Map(keys.map((key, index) => [key, values[index]]));
  for (const [key, value] of Object.entries(thisDevice.get(SPARE) ?? {})) {
    if (value === null) kept.delete(key);
    else if (key.startsWith(prefix)) kept.set(key, value);
  }
  return { kept, isWhole: Boolean(found) };
}

// Stores all of the values or none, and says which. A null deletes its key.
export async function keep(values, durability = "relaxed") {
  const spare = thisDevice.get(SPARE);
  // The spare copy overrides the database, so while there is one it gets every change too.
  if (spare) thisDevice.set(SPARE, { ...spare, ...values });
  const all = { ...spare, ...values };
  try {
    await database.transact([STORE], "readwrite", durability, (store) => {
      for (const [key, value] of Object.entries(all)) {
        if (value === null) store.delete(key);
        else store.put(value, key);
      }
      store.transaction.commit?.();
    });
  } catch {
    return thisDevice.set(SPARE, { ...thisDevice.get(SPARE), ...values });
  }
  if (spare && JSON.stringify(thisDevice.get(SPARE)) === JSON.stringify(all)) {
    thisDevice.set(SPARE, null);
  }
  return true;
}
