// An entry in the browser's history for each screen over the menu, with the game in its address.

/** @typedef {{name: string, depth: number}} Place */
// `behind` counts the entries before this one that lead down to the menu, a screen at a time.
/** @typedef {Place & {behind: number}} Entry */

/** @returns {Entry} */
function currentEntry() {
  const name = location.hash.slice(1);
  return history.state?.name === name ? history.state : { name, depth: name ? 1 : 0, behind: 0 };
}

export class History {
  #page;
  /** @type {Place | null} */
  #wanted = currentEntry();
  /** @type {Place} */
  #shown = currentEntry();
  /** A step of our own is under way. */
  #stepping = false;
  #following = true;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  listen() {
    addEventListener("popstate", () => {
      if (this.#stepping) {
        this.#stepping = false;
        return this.#catchUp();
      }
      this.#wanted = currentEntry();
      this.#following = true;
      this.#page.runFrame();
    });
  }

  address() {
    return location.origin + location.pathname.replace(/index\.html$/, "");
  }

  takeWanted() {
    const place = this.#wanted;
    this.#wanted = null;
    return place;
  }

  /** @param {string} name @param {number} depth */
  show(name, depth) {
    this.#shown = { name, depth };
    if (!this.#stepping) this.#catchUp();
    this.#following = false;
  }

  #catchUp() {
    const { name, depth } = this.#shown;
    const entry = currentEntry();
    const address = location.pathname + location.search + (name && `#${name}`);
    const steps = Math.min(entry.depth - depth, entry.behind);
    if (steps > 0) {
      this.#stepping = true;
      history.go(-steps);
    } else if (depth > entry.depth && !this.#following) {
      history.pushState({ name, depth, behind: entry.behind + 1 }, "", address);
    } else {
      history.replaceState({ name, depth, behind: entry.behind }, "", address);
    }
  }
}
