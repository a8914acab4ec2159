// Keeps the data folder on the shelf.
//
// Every player's database is in memory too, and is copied there between two writes, so the shelf always holds
// what a crash would have left, and SQLite recovers from that. A frame that saved something is shown
// only once it is there. Backups come into memory only while they are used, and give way to moves.

import { blocksIn, mountBlocks } from "./blocks.js";
import { element, showCover } from "./cover.js";
import { BLOCKS_AT_ONCE, Shelf, StaleError, WipedError } from "./shelf.js";

/** @typedef {import("./blocks.js").BlockFile} BlockFile */
/** @typedef {import("./shelf.js").Entry} Entry */
/** @typedef {{path: string, mtime: number, file: BlockFile}} Held */

const FOLDER = "/data";
// A store that is slower than this is said not to save, so that play goes on.
const PATIENCE_MS = 4000;
const PAUSES_BETWEEN_READS_MS = [200, 1000];
const LINGER_MS = 2000;
// Several such writes in a row are no moves but an import, which changes the same blocks again and
// again. It then runs on for a while between writes, unless the player does something.
const BULKY_BLOCKS = 16;
const BULKY_WRITES = 3;
const BULKY_REST_MS = 1500;
// A larger backup has games in it.
const SMALL_BYTES = 256 * 1024;

const folderOf = (/** @type {{path: string}} */ { path }) => path.slice(0, path.lastIndexOf("/"));
const isDatabase = (/** @type {{path: string}} */ { path }) => path.includes("/madang.db");
const isInBackups = (/** @type {{path: string}} */ { path }) => path.includes("/backups/");
const isUnsent = (/** @type {Held} */ held) => isInBackups(held) && held.file.changed.size > 0;
const isReadyToSend = (/** @type {Held} */ held) => isUnsent(held) && held.file.timesOpen === 0;
// Nobody reads one before it is whole on the shelf, and has another name.
const isLargeDraft = (/** @type {Held} */ { path, file }) => path.includes("/backups/.draft-") && file.size >= SMALL_BYTES;
const entryOf = (/** @type {Held} */ { path, mtime, file: { id, size } }) => ({ path, id, size, mtime });
const sleep = (/** @type {number} */ time) => new Promise((resolve) => setTimeout(resolve, time));

export class Disk {
  /** @type {"kept" | "full" | "denied" | "stale"} */
  state = "kept";

  #page;
  /** Only once it has been read. @type {Shelf | undefined} */
  #shelf;
  #tabs = new BroadcastChannel("madang");
  /** @type {Awaited<ReturnType<Shelf["read"]>> | null} */
  #found = null;
  /** @type {Set<BlockFile>} */
  #arriving = new Set();

  // Counts of changes to the database: made, on the shelf, and needed there before the next picture.
  #made = 0;
  #kept = 0;
  #awaited = 0;
  #madeBeforeFrame = 0;
  #inFrame = false;
  #hasNews = false;
  #writing = false;
  #gaveWay = false;
  #linger = 0;
  #bulkyWrites = 0;
  /** @type {(() => void) | null} */
  #endRest = null;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** Waits for as long as it takes, unless the player chooses to do without. */
  async read() {
    // One tab runs at a time: the last that was opened in sight.
    this.#tabs.onmessage = ({ data }) => {
      if (data !== "opened out of sight") this.#giveWay();
      else if (this.state !== "stale") this.#tabs.postMessage("in use");
    };
    this.#tabs.postMessage(document.hidden ? "opened out of sight" : "in use");

    const shelf = new Shelf();
    // A program that did not load has more to say, and the store's answer would not mend that.
    const sayUnread = (reason = "") => /loading|unread/.test(element("#cover").dataset.state ?? "") && showCover("unread", reason);
    const alarm = setTimeout(sayUnread, 2 * PATIENCE_MS);
    this.#found = await new Promise((goOn) => {
      element("#without").addEventListener("click", () => goOn(null));
      readPatiently(shelf).finally(() => clearTimeout(alarm)).then(goOn, (error) => {
        if (isForbidden(error)) goOn(null);
        else if (this.state !== "denied") sayUnread(String(error));
      });
    });
    if (element("#cover").dataset.state === "unread") showCover("loading");
    if (this.#found) this.#shelf = shelf;
    else this.state = "denied";
  }

  /** @param {ProgramFiles} fs */
  mount(fs) {
    let isMounted = false;
    mountBlocks(fs, FOLDER, (event, node) => isMounted && node.file && this.#note(event, node));
    for (const { path, mtime, ...content } of this.#found?.splice(0) ?? []) {
      fs.mkdirTree(folderOf({ path }));
      const node = fs.create(path);
      Object.assign(node.file ?? {}, content);
      node.mtime = mtime;
    }
    isMounted = true;
    addEventListener("beforeunload", (event) => this.#page.running && this.#holdsUnsaved && event.preventDefault());
    for (const type of ["pointerdown", "pointerup", "click", "keydown", "input", "visibilitychange"]) {
      addEventListener(type, () => {
        this.#bulkyWrites = 0;
        this.#endRest?.();
      }, { capture: true });
    }
    // An iPhone does not ask before it leaves, so this is the last chance.
    document.addEventListener("visibilitychange", () => this.#holdsUnsaved && this.#writeSoon());
  }

  get #holdsUnsaved() {
    return this.state !== "kept" && this.#kept < this.#made;
  }

  /** @param {"written" | "closed" | "renamed" | "removed"} event @param {FileNode} node */
  #note(event, node) {
    if (node.parent.name !== "backups") {
      if (event === "closed") return;
      this.#made += 1;
      if (this.#inFrame) this.#awaited = this.#made;
    } else if (event === "written") {
      // A new backup is growing, and takes the memory of the one that was read for it.
      if (this.#linger) this.#letGo();
      return;
    } else if (event === "closed") {
      clearTimeout(this.#linger);
      this.#linger = setTimeout(() => this.#letGo(), LINGER_MS);
      if (node.file?.changed.size === 0) return;
    }
    this.#writeSoon();
  }

  #writeSoon() {
    this.#hasNews = true;
    if (this.#writing) return;
    this.#writing = true;
    queueMicrotask(() => this.#writeBack());
  }

  /** @param {() => number} frame */
  watchFrame(frame) {
    if (this.#gaveWay) return this.#stop(), -1;
    this.#madeBeforeFrame = this.#made;
    this.#inFrame = true;
    const result = frame();
    this.#inFrame = false;
    return result;
  }

  isWritingBack() {
    // The import is over, and this frame may be the one that says so.
    if (this.#made === this.#madeBeforeFrame) this.#endRest?.();
    return this.state === "kept" && this.#kept < this.#awaited && !this.#endRest;
  }

  /** @param {string} path */
  hasArrived(path) {
    const held = this.#filesIn(FOLDER).find((each) => each.path === path);
    if (!held || held.file.blocks) return true;
    const { file } = held;
    if (this.#arriving.has(file)) return false;
    this.#letGo();
    this.#arriving.add(file);
    // After a failure, the next asking tries again.
    this.#shelf?.fetch(entryOf(held)).then((blocks) => (file.blocks = blocks), () => sleep(PATIENCE_MS))
      .finally(() => this.#arriving.delete(file));
    return false;
  }

  /** @param {string} path */
  isBeingPutAway(path) {
    return this.#filesIn(FOLDER).some((held) => held.path === path && (isUnsent(held) || held.file.sending.size > 0));
  }

  #letGo() {
    clearTimeout(this.#linger);
    this.#linger = 0;
    for (const held of this.#filesIn(FOLDER)) {
      const isIdle = held.file.timesOpen === 0 && !this.isBeingPutAway(held.path);
      if (isIdle && isInBackups(held) && held.file.size >= SMALL_BYTES) held.file.dropBlocks();
    }
  }

  async #writeBack() {
    while (this.#hasNews) {
      this.#hasNews = false;
      const [made, holdsMoves] = [this.#made, this.#kept < this.#made];
      const alarm = setTimeout(() => holdsMoves && this.#setState("denied"), PATIENCE_MS);
      try {
        if (!this.#shelf || this.state === "stale") throw new Error("not read");
        await this.#writeChanges(this.#shelf, holdsMoves);
        this.#kept = made;
        if (holdsMoves) this.#setState("kept");
        this.#page.home.askToPersist();
      } catch (error) {
        await this.#recover(error, holdsMoves);
      }
      clearTimeout(alarm);
      if (holdsMoves && this.#bulkyWrites >= BULKY_WRITES) await this.#rest();
    }
    this.#writing = false;
  }

  #rest() {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#endRest?.(), BULKY_REST_MS);
      this.#endRest = () => {
        clearTimeout(timer);
        resolve((this.#endRest = null));
      };
      this.#page.wake();
    });
  }

  /** All that has changed in the database, or else a piece of a new backup.
   * @param {Shelf} shelf @param {boolean} holdsMoves */
  async #writeChanges(shelf, holdsMoves) {
    const all = this.#filesIn(FOLDER);
    const backup = all.find(isReadyToSend);
    const sent = (holdsMoves ? all.filter((held) => !isInBackups(held)) : backup ? [backup] : []).map(({ file }) => {
      const numbers = [...file.changed].slice(0, holdsMoves ? Infinity : BLOCKS_AT_ONCE);
      for (const number of numbers) file.changed.delete(number);
      file.sending = new Set(numbers);
      return { file, numbers: numbers.filter((number) => number < blocksIn(file.size)) };
    });
    const isBulky = sent.reduce((sum, { numbers }) => sum + numbers.length, 0) >= BULKY_BLOCKS;
    if (holdsMoves) this.#bulkyWrites = isBulky ? this.#bulkyWrites + 1 : 0;
    // Until it is whole a backup is listed as a draft, which a later one would delete.
    const entries = all.map((held) => entryOf(isUnsent(held) ? { ...held, path: `${folderOf(held)}/.draft-${held.file.id}` } : held));
    try {
      await shelf.write(entries, sent.flatMap(({ file, numbers }) =>
        numbers.map((number) => /** @type {import("./shelf.js").Block} */ ({ key: [file.id, number], bytes: file.block(number) }))));
    } catch (error) {
      for (const { file, numbers } of sent) numbers.forEach((number) => file.changed.add(number));
      throw error;
    } finally {
      for (const { file } of sent) file.sending.clear();
    }
    // Storing makes garbage, for which these make room.
    if (backup && !holdsMoves && isLargeDraft(backup)) sent[0].numbers.forEach((number) => backup.file.giveUp(number));
    if (backup && isUnsent(backup)) this.#hasNews = true;
    else if (backup) this.#letGo();
  }

  /** @param {unknown} error @param {boolean} holdsMoves */
  async #recover(error, holdsMoves) {
    const all = this.#filesIn(FOLDER);
    const { FS } = this.#page.program;
    if (error instanceof StaleError) this.#giveWay();
    if (error instanceof WipedError) {
      for (const held of all) {
        const { path, file } = held;
        if (file.blocks && !isLargeDraft(held)) file.blocks.forEach((_, number) => file.changed.add(number));
        else FS.unlink(path);
      }
      this.#made += 1;
      this.#hasNews = true;
      return;
    }
    const isFull = /** @type {Error} */ (error)?.name === "QuotaExceededError";
    const spare = all.find(isReadyToSend) ?? (isFull && holdsMoves ? anySpareBackup(all) : undefined);
    if (spare) {
      // That is news, so whatever failed is tried again.
      FS.unlink(spare.path);
      if (this.state !== "stale") await this.#shelf?.drop(spare.file.id).catch(() => {});
    } else if (holdsMoves) {
      this.#setState(isFull ? "full" : "denied");
    }
  }

  /** @param {string} folder @returns {Held[]} */
  #filesIn(folder) {
    const fs = this.#page.program.FS;
    return Object.entries(fs.lookupPath(folder).node.contents).flatMap(([name, { mode, mtime, file }]) => {
      const path = `${folder}/${name}`;
      return fs.isDir(mode) ? this.#filesIn(path) : file ? [{ path, mtime, file }] : [];
    });
  }

  /** @param {Disk["state"]} state */
  #setState(state) {
    if (this.state !== "stale") this.state = state;
    this.#page.runFrame();
  }

  // Moves that only this tab has stay on its screen, to be exported.
  #giveWay() {
    if (this.state === "stale") return;
    this.#gaveWay = !this.#holdsUnsaved;
    this.state = "stale";
    this.#page.runFrame();
  }

  #stop() {
    this.#page.stop();
    showCover("stale");
    addEventListener("focus", () => location.reload());
  }
}

const isForbidden = (/** @type {Error} */ error) => !("indexedDB" in self) || error?.name === "SecurityError";

/** @param {Shelf} shelf */
async function readPatiently(shelf) {
  const read = () => shelf.read((entry) => isDatabase(entry) || entry.size < SMALL_BYTES);
  for (const pause of PAUSES_BETWEEN_READS_MS) {
    try {
      return await read();
    } catch (error) {
      if (isForbidden(/** @type {Error} */ (error))) throw error;
      await sleep(pause);
    }
  }
  return read();
}

/** @param {Held[]} all */
function anySpareBackup(all) {
  const playerOf = (/** @type {Held} */ held) => folderOf(held).replace(/\/backups$/, "");
  return [...new Set(all.map(playerOf))].map((player) => spareBackup(all.filter((held) => playerOf(held) === player))).find(Boolean);
}

/** Of one player's files: an abandoned draft, or else the oldest. The last stays if it is larger than the database, and so
 * has games that the database has lost.
 * @param {Held[]} all */
function spareBackup(all) {
  const named = (/** @type {string} */ start) => all
    .filter(({ path, file }) => path.includes(`/backups/${start}`) && file.timesOpen === 0)
    .sort((one, other) => one.mtime - other.mtime);
  const [oldest, next] = named("madang-");
  const databaseBytes = all.filter(isDatabase).reduce((sum, { file }) => sum + file.size, 0);
  return named(".draft-")[0] ?? (next || oldest?.file.size <= databaseBytes ? oldest : undefined);
}
