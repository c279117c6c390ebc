// The games, in IndexedDB: each is { name, text, history }, and `text` is ordinary notes.

import { Refusal } from "../refusal.js";
import { SCOPE } from "./scope.js";

const DATABASE = `cluesolver.games ${SCOPE.pathname}`;
const STORES = ["games", "meta"];

// Step n takes the store from version n to n + 1. Add steps; never change one.
const UPGRADES = [
  (database) => {
    database.createObjectStore("games", { keyPath: "name" });
    database.createObjectStore("meta");
  },
];

const CAUSES = {
  QuotaExceededError: "This browser's storage is full. Free some space, or delete an old game.",
  VersionError: "A newer version of the app has saved these games. Close the app and open it again.",
};
const UNAVAILABLE =
  "This browser does not let the app store games. Allow site data, or leave private browsing.";

const otherTabs = new BroadcastChannel(DATABASE);
let connection = null;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, UPGRADES.length);
    request.onupgradeneeded = ({ oldVersion }) => {
      for (const upgrade of UPGRADES.slice(oldVersion)) upgrade(request.result, request.transaction);
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => resolve(request.result);
  });
}

function disconnect() {
  connection?.close();
  connection = null;
}

// Runs `work(games, meta)` in one transaction, and gives its result once that is on disk.
async function transact(mode, work) {
  try {
    connection ??= Object.assign(await open(), { onversionchange: disconnect, onclose: disconnect });
    const transaction = connection.transaction(STORES, mode, { durability: "strict" });
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = STORES.map((name) => transaction.objectStore(name));
    const [result] = await Promise.all([work(...stores), finished]);
    return result;
  } catch (error) {
    // A phone that slept may have dropped the connection, so the next try makes a new one.
    disconnect();
    throw new Refusal("storage", CAUSES[error?.name] ?? UNAVAILABLE);
  }
}

// If the request fails, the transaction reports it.
function resultOf(request) {
  return new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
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
    try {
      for (const [name, game] of Object.entries(changed)) {
        latest += 1;
        if (game) games.put({ ...game, revision: latest });
        else games.delete(name);
      }
      meta.put(latest, "revision");
    } catch (error) {
      games.transaction.abort();
      throw error;
    }
    return true;
  });
  if (stored) otherTabs.postMessage("changed");
  return stored;
}

export function onChangeElsewhere(listener) {
  otherTabs.onmessage = () => listener();
}
