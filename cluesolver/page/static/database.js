// One IndexedDB database, whose connection is made again whenever it is lost.

const OPENING_MS = 4000;

// If the request fails, its transaction reports it.
export const resultOf = (request) =>
  new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });

export class Database {
  #name;
  #upgrades;
  #opened = null;

  // Upgrade n takes the database from version n to n + 1. Add upgrades; never change one.
  constructor(name, upgrades) {
    this.#name = name;
    this.#upgrades = upgrades;
  }

  // Runs `work(...stores)` in one transaction, and gives its result once that has completed.
  // iOS drops the connection of an app in the background, often with no event, so a failure is
  // tried once more on a new one.
  async transact(stores, mode, durability, work) {
    const attempt = () => this.#attempt(stores, mode, durability, work);
    return attempt().catch(attempt);
  }

  async #attempt(names, mode, durability, work) {
    const opened = (this.#opened ??= this.#open());
    let transaction;
    try {
      transaction = (await opened).transaction(names, mode, { durability });
      const finished = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const working = (async () => work(...names.map((name) => transaction.objectStore(name))))();
      working.catch(() => transaction.abort()).catch(() => {});
      return (await Promise.all([working, finished]))[0];
    } catch (error) {
      this.#forget(opened);
      throw error;
    }
  }

  #open() {
    const opened = new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, this.#upgrades.length);
      request.onupgradeneeded = ({ oldVersion }) => {
        for (const upgrade of this.#upgrades.slice(oldVersion)) upgrade(request.result);
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onclose = request.result.onversionchange = () => this.#forget(opened);
        resolve(request.result);
      };
      setTimeout(() => reject(new DOMException("No answer.", "TimeoutError")), OPENING_MS);
    });
    return opened;
  }

  #forget(opened) {
    if (this.#opened === opened) this.#opened = null;
    opened.then((connection) => connection.close()).catch(() => {});
  }
}
