// What the page itself keeps through a reload, a crash or a flat battery: changes on their way to
// the notes, the last screen, and half-finished entries. The notes themselves are not here.

const VERSION = 1;
const STORE = "kept";
const OPENING_MS = 1500;
let opened;

function database() {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(`cluesolver-page ${new URL(".", location.href).pathname}`, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const connection = request.result;
      connection.onclose = () => (opened = null);
      connection.onversionchange = () => {
        connection.close();
        opened = null;
      };
      resolve(connection);
    };
    setTimeout(() => reject(new Error("The browser's storage does not answer.")), OPENING_MS);
  });
  return opened.catch((error) => {
    opened = null;
    throw error;
  });
}

const finished = (transaction) => new Promise((resolve, reject) => {
  transaction.oncomplete = resolve;
  transaction.onabort = () => reject(transaction.error);
});

// The values whose keys start with `prefix`, by key, or null if the storage cannot be read.
export async function recall(prefix = "") {
  try {
    const transaction = (await database()).transaction(STORE);
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const keys = transaction.objectStore(STORE).getAllKeys(range);
    const values = transaction.objectStore(STORE).getAll(range);
    await finished(transaction);
    return new Map(keys.result.map((key, index) => [key, values.result[index]]));
  } catch {
    return null;
  }
}

// Stores all of the values or none, and says which. A null deletes its key.
export async function keep(values, durability = "relaxed") {
  try {
    const transaction = (await database()).transaction(STORE, "readwrite", { durability });
    for (const [key, value] of Object.entries(values)) {
      if (value === null) transaction.objectStore(STORE).delete(key);
      else transaction.objectStore(STORE).put(value, key);
    }
    transaction.commit?.();
    await finished(transaction);
    return true;
  } catch {
    return false;
  }
}
