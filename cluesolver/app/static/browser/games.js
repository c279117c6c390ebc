// The games, in IndexedDB: each is { name, text, history }, and `text` is ordinary notes.

import { Database, resultOf } from "../database.js";
import { FOLDER, thisDevice } from "../local.js";
import { Refusal } from "../refusal.js";

const NAME = `cluesolver.games ${FOLDER}`;
const STORES = ["games", "meta"];
// Tells a lost connection from a browser that forbids storage, even on the first try of a launch.
const HAS_WORKED = "storage has worked";

const CAUSES = {
  QuotaExceededError: "This browser's storage is full. Free some space, or delete an old game.",
  VersionError: "A newer version of the app has saved these games. Close the app and open it again.",
};
const UNAVAILABLE = "This browser does not let the app store games. Allow site data, or leave private browsing.";
export const LOST = "The browser has lost touch with its storage. Reload the app: no turn is lost by that.";

const otherTabs = new BroadcastChannel(NAME);
const database = new Database(NAME, [
  (connection) => {
    connection.createObjectStore("games", { keyPath: "name" });
    connection.createObjectStore("meta");
  },
]);

// Runs `work(games, meta)` in one transaction, and gives its result once that is on disk.
async function transact(mode, work) {
  try {
    const result = await database.transact(STORES, mode, "strict", work);
    thisDevice.set(HAS_WORKED, true);
    return result;
  } catch (error) {
    throw new Refusal("storage", CAUSES[error?.name] ?? (thisDevice.get(HAS_WORKED) ? LOST : UNAVAILABLE));
  }
}

async function revisionIn(meta) {
  return (await resultOf(meta.get("revision"))) ?? 0;
}

// The games, latest changed first, and the revision of the whole store.
export function readGames() {
  return transact("readonly", async (games, meta) => {
    const [records, revision] = await Promise.all([resultOf(games.getAll()), revisionIn(meta)]);
    records.sort((a, b) => b.revision - a.revision);
    return { games: records.map(({ name, text, history }) => ({ name, text, history })), revision };
  });
}

// Stores all the changes, where null deletes; or none, if the store has moved on from `revision`.
export async function commit(changed, revision) {
  const stored = await transact("readwrite", async (games, meta) => {
    if ((await revisionIn(meta)) !== revision) return false;
    let latest = revision;
    for (const [name, game] of Object.entries(changed)) {
      latest += 1;
      if (game) games.put({ ...game, revision: latest });
      else games.delete(name);
    }
    meta.put(latest, "revision");
    return true;
  });
  if (stored) otherTabs.postMessage("changed");
  return stored;
}

export function onChangeElsewhere(listener) {
  otherTabs.onmessage = () => listener();
}
