// The data folder as IndexedDB holds it: one index of its files, and their bytes in blocks.
//
// The index has a revision, and a write goes through only over the revision that the writer knows.
// So no tab can overwrite what another has written, whether or not either has heard of the other.

/** @typedef {{path: string, id: string, size: number, mtime: number}} Entry */
/** @typedef {{revision: string, files: Entry[]}} Index */
/** @typedef {[id: string, number: number]} BlockKey */
/** @typedef {{key: BlockKey, bytes: Uint8Array}} Block */

export const BLOCK_BYTES = 32768;

export class StaleError extends Error {}
export class WipedError extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Shelf {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** As last read or written. @type {Index | undefined} */
  #index;

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    if (!this.#database) {
      const request = indexedDB.open("madang", 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("index");
        request.result.createObjectStore("blocks", { keyPath: "key" });
      };
      const database = await answer(request);
      database.onversionchange = () => this.#close();
      database.onclose = () => this.#close();
      this.#database = database;
    }
    return this.#database.transaction(["index", "blocks"], mode);
  }

  #close() {
    this.#database?.close();
    this.#database = undefined;
  }

  /** @returns {Promise<(Entry & {bytes: Uint8Array})[]>} */
  async read() {
    const transaction = await this.#begin("readonly");
    /** @type {[Index | undefined, Block[]]} */
    const [index, blocks] = await Promise.all([
      answer(transaction.objectStore("index").get("files")),
      answer(transaction.objectStore("blocks").getAll()),
    ]);
    const files = (index?.files ?? []).map((file) => {
      const bytes = new Uint8Array(file.size);
      for (const block of blocks.filter(({ key }) => key[0] === file.id)) {
        bytes.set(block.bytes, block.key[1] * BLOCK_BYTES);
      }
      return { ...file, bytes };
    });
    this.#index = index;
    return files;
  }

  /**
   * All of it or none. Throws WipedError if the browser has dropped what was written before.
   * @param {Entry[]} files
   * @param {Block[]} changed
   */
  async write(files, changed) {
    const index = { revision: crypto.randomUUID(), files };
    try {
      await this.#commit(await this.#begin("readwrite"), index, changed);
    } catch (error) {
      if (error instanceof WipedError) this.#index = undefined;
      // Safari loses a connection without saying so.
      this.#close();
      throw error;
    }
    this.#index = index;
  }

  /**
   * @param {IDBTransaction} transaction
   * @param {Index} index
   * @param {Block[]} changed
   */
  async #commit(transaction, index, changed) {
    const blocks = transaction.objectStore("blocks");
    /** @type {Index | undefined} */
    const stored = await answer(transaction.objectStore("index").get("files"));
    if (stored?.revision !== this.#index?.revision) throw stored ? new StaleError() : new WipedError();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const { id, size } of stored?.files ?? []) {
          const now = index.files.find((file) => file.id === id)?.size ?? 0;
          const end = Math.ceil(now / BLOCK_BYTES);
          if (now < size) blocks.delete(IDBKeyRange.bound([id, end], [id, Infinity]));
        }
        for (const block of changed) blocks.put(block);
        transaction.objectStore("index").put(index, "files");
      } catch (error) {
        transaction.abort();
        throw error;
      }
    });
  }
}
