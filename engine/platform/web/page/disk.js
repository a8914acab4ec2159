// Copies every change in the data folder, which is in memory, to the shelf.
//
// The files are looked at between two writes, so the shelf always holds what a crash would have
// left, and SQLite recovers from that. A frame that saved something is shown only once it is there.

import { showCover } from "./cover.js";
import { BLOCK_BYTES, Shelf, StaleError, WipedError } from "./shelf.js";

const FOLDER = "/data";
// A store that is slower than this is said not to save, so that play goes on.
const PATIENCE_MS = 4000;

// SQLite rebuilds its shared memory, and a backup's draft is renamed when it is whole.
const isKept = (/** @type {string} */ path) =>
  path.startsWith(`${FOLDER}/`) && !/-shm$|\/\.draft-/.test(path);

/** @template T @param {Promise<T>} promise @returns {Promise<T>} */
const patiently = (promise) =>
  Promise.race([promise, new Promise((_, reject) => setTimeout(reject, 3 * PATIENCE_MS))]);

export class Disk {
  /** @type {"kept" | "full" | "denied" | "stale"} */
  state = "kept";

  #page;
  #shelf = new Shelf();
  #tabs = new BroadcastChannel("madang");
  /** @type {Awaited<ReturnType<Shelf["read"]>>} */
  #found = [];
  /** The files that the shelf has, and their blocks that have changed since.
   * @type {WeakMap<FileNode, {id: string, changed: Set<number>}>} */
  #known = new WeakMap();

  // Counts of changes: made, on the shelf, and needed there before the next picture.
  #made = 0;
  #kept = 0;
  #awaited = 0;
  #inFrame = false;
  #writing = false;
  #askedToPersist = false;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  async read() {
    this.#tabs.onmessage = () => this.#goStale();
    try {
      this.#found = await patiently(this.#shelf.read());
    } catch {
      this.state = "denied";
    }
  }

  /** @param {ProgramFiles} fs */
  mount(fs) {
    fs.mkdirTree(FOLDER);
    for (const { path, id, bytes, mtime } of this.#found.splice(0)) {
      fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      fs.writeFile(path, bytes, { canOwn: true });
      fs.utime(path, mtime, mtime);
      this.#known.set(fs.lookupPath(path).node, { id, changed: new Set() });
    }
    this.#overhear(fs);
    addEventListener("beforeunload", (event) => {
      const unsaved = this.#page.running && this.state !== "kept" && this.#kept < this.#made;
      if (unsaved) event.preventDefault();
    });
  }

  /** Every thread's calls come through here. @param {ProgramFiles} fs */
  #overhear(fs) {
    const { write, doTruncate, rename, unlink } = fs;
    fs.write = (stream, buffer, offset, length, position, canOwn) => {
      const count = write(stream, buffer, offset, length, position, canOwn);
      const start = position ?? stream.position - count;
      this.#note(stream.path, stream.node, start, start + count);
      return count;
    };
    fs.doTruncate = (stream, node, size) => {
      const before = node.usedBytes;
      doTruncate(stream, node, size);
      this.#note(fs.getPath(node), node, Math.min(before, size), Math.max(before, size));
    };
    fs.rename = (from, to) => {
      rename(from, to);
      this.#note(to);
    };
    fs.unlink = (path) => {
      unlink(path);
      this.#note(path);
    };
  }

  /** @param {string} path @param {FileNode} [node] */
  #note(path, node, start = 0, end = 0) {
    if (!isKept(path)) return;
    const changed = node && this.#known.get(node)?.changed;
    for (let block = Math.floor(start / BLOCK_BYTES); block * BLOCK_BYTES < end; ++block) {
      changed?.add(block);
    }
    this.#made += 1;
    if (this.#inFrame) this.#awaited = this.#made;
    if (this.#writing) return;
    this.#writing = true;
    queueMicrotask(() => this.#writeBack());
  }

  /** @template T @param {() => T} frame */
  watchFrame(frame) {
    this.#inFrame = true;
    const result = frame();
    this.#inFrame = false;
    // What a job has saved may be announced in the next one.
    if (!this.isWritingBack()) this.#awaited = this.#made;
    return result;
  }

  isWritingBack() {
    return this.state === "kept" && this.#kept < this.#awaited;
  }

  async #writeBack() {
    for (let tried = this.#kept; tried < this.#made && this.state !== "stale"; ) {
      tried = this.#made;
      const alarm = setTimeout(() => this.#setState("denied"), PATIENCE_MS);
      try {
        await this.#writeChanges();
        this.#kept = tried;
        this.#setState("kept");
        this.#announce();
      } catch (error) {
        if (error instanceof WipedError) tried = this.#kept;
        else if (error instanceof StaleError) this.#goStale();
        else this.#setState(/** @type {Error} */ (error)?.name === "QuotaExceededError" ? "full" : "denied");
      }
      clearTimeout(alarm);
    }
    this.#writing = false;
  }

  async #writeChanges() {
    const files = [];
    const blocks = [];
    for (const [path, node] of this.#filesIn(FOLDER)) {
      const numbers = Array(Math.ceil(node.usedBytes / BLOCK_BYTES)).keys();
      const { id, changed } = this.#known.get(node) ?? { id: crypto.randomUUID(), changed: null };
      for (const number of [...numbers].filter((each) => changed?.has(each) ?? true)) {
        const start = number * BLOCK_BYTES;
        const bytes = node.contents.slice(start, Math.min(start + BLOCK_BYTES, node.usedBytes));
        blocks.push({ key: /** @type {[string, number]} */ ([id, number]), bytes });
      }
      this.#known.set(node, { id, changed: new Set() });
      files.push({ path, id, size: node.usedBytes, mtime: node.mtime });
    }
    try {
      await this.#shelf.write(files, blocks);
    } catch (error) {
      // The next try brings every file whole.
      this.#known = new WeakMap();
      throw error;
    }
  }

  /** @param {string} folder @returns {[string, FileNode][]} */
  #filesIn(folder) {
    const fs = this.#page.program.FS;
    const names = fs.readdir(folder).filter((name) => name !== "." && name !== "..");
    return names.flatMap((name) => {
      const { path, node } = fs.lookupPath(`${folder}/${name}`);
      if (fs.isDir(node.mode)) return this.#filesIn(path);
      return isKept(path) ? [/** @type {[string, FileNode]} */ ([path, node])] : [];
    });
  }

  /** @param {Disk["state"]} state */
  #setState(state) {
    if (this.state !== "stale") this.state = state;
    this.#page.runFrame();
  }

  #announce() {
    this.#tabs.postMessage("written");
    // Firefox asks the player, so this waits for play.
    if (this.#askedToPersist || navigator.userActivation?.hasBeenActive === false) return;
    this.#askedToPersist = true;
    navigator.storage?.persist?.();
  }

  // Another tab has written. Moves that only this one has stay on its screen, to be exported.
  #goStale() {
    const holdsUnsaved = this.state !== "kept" && this.#kept < this.#made;
    if (this.state === "stale") return;
    this.state = "stale";
    if (holdsUnsaved) return this.#page.wake();
    if (!this.#page.running) return location.reload();
    this.#page.stop();
    showCover("stale");
    addEventListener("focus", () => location.reload());
  }
}
