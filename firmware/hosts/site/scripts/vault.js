// The stored copy of the state folder, in IndexedDB.
// Each tab that opens it takes a number, and shuts out the one before: a tab that was frozen may
// wake and write before it hears that it has lost the lock.

/** @import { Pieces } from "./types.js" */

const STORES = ["pieces", "shutOut"];
const SHUT_OUT_KEPT = 1000;

/** Another tab has opened the scores since this one did. */
export class Superseded extends Error {}

export class Vault {
  constructor() {
    /** @type {IDBDatabase | undefined} */
    this.database = undefined;
    this.number = 0;
  }

  /** @returns {Promise<Pieces | undefined>} nothing if the browser refuses */
  async open() {
    try {
      const transaction = (this.database = await connect()).transaction(STORES, "readwrite");
      const [pieces, shutOut] = STORES.map((name) => transaction.objectStore(name));
      const [keys, values, numbers] = [pieces.getAllKeys(), pieces.getAll(), shutOut.getAllKeys()];
      numbers.onsuccess = () => {
        const before = Number(numbers.result.at(-1) ?? 0) + 1;
        this.number = before + 1;
        shutOut.put(true, before);
        shutOut.delete(IDBKeyRange.upperBound(before - SHUT_OUT_KEPT));
      };
      await completion(transaction);
      return new Map(keys.result.map((key, at) => [String(key), values.result[at]]));
    } catch {
      return undefined;
    }
  }

  /**
   * All or nothing. It is on its way before this returns, in case the page is closing.
   * @param {Record<string, Uint8Array | undefined>} changes
   */
  async write(changes) {
    try {
      this.database ??= await connect();
      const transaction = this.database.transaction(STORES, "readwrite", { durability: "strict" });
      const [pieces, shutOut] = STORES.map((name) => transaction.objectStore(name));
      try {
        shutOut.add(true, this.number); // which fails if a later tab has put it there
        shutOut.delete(this.number);
        for (const [key, piece] of Object.entries(changes)) {
          if (piece) pieces.put(piece, key);
          else pieces.delete(key);
        }
        transaction.commit();
      } catch (error) {
        transaction.abort();
        throw error;
      }
      await completion(transaction);
    } catch (error) {
      this.database?.close(); // Safari drops connections in the background
      this.database = undefined;
      throw error instanceof DOMException && error.name === "ConstraintError" ? new Superseded() : error;
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("speedbox");
    request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
