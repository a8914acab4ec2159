// The browser's side of engine/platform: it runs the frames, and holds the parts that C++ calls.

import { Assets } from "./assets.js";
import { Clipboard } from "./clipboard.js";
import { Code } from "./code.js";
import { liftCover, showCover } from "./cover.js";
import { Disk } from "./disk.js";
import { Files } from "./files.js";
import { History } from "./history.js";
import { Home } from "./home.js";
import { HttpCall } from "./http.js";
import { listenToKeys } from "./keys.js";
import { Outline } from "./outline.js";
import { listenToPointer } from "./pointer.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { Typing } from "./typing.js";
import { Voice } from "./voice.js";
import { Workers } from "./workers.js";

const FRAME_MS = 20;
const LONGEST_SLEEP_MS = 2 ** 31 - 1;

export class Page {
  program = /** @type {Program} */ (/** @type {unknown} */ (null));
  screen = new Screen(this);
  home = new Home(this);
  history = new History(this);
  typing = new Typing(this);
  clipboard = new Clipboard(this);
  files = new Files(this);
  disk = new Disk(this);
  outline = new Outline(this);
  sound = new Sound();
  voice = new Voice(this);
  code = new Code();
  assets = new Assets(this);
  workers = new Workers(this);

  /** @type {"new" | "covered" | "resting" | "in frame" | "stopped"} */
  #state = "new";
  #timer = 0;
  #animation = 0;
  #lastError = "";

  /** @param {string[]} languages */
  constructor(languages) {
    this.languages = languages;
  }

  /** @param {string[]} languages */
  static async open(languages) {
    const page = new Page(languages);
    await Promise.all([page.disk.read(), page.screen.measured]);
    return page;
  }

  /** Before main(). @param {Program} program @param {Uint8Array} assets */
  attach(program, assets) {
    this.program = program;
    program.canvas = this.screen.canvas;
    this.assets.mount(assets);
    this.disk.mount(program.FS);
    this.files.mount(program.FS);
  }

  /** From main(), which then returns. */
  start() {
    this.#state = "covered";
    listenToKeys(this);
    listenToPointer(this);
    for (const part of [this.screen, this.home, this.history, this.typing, this.clipboard, this.files, this.outline]) {
      part.listen();
    }
    // A hidden tab gets no animation frames, but its computer still moves.
    document.addEventListener("visibilitychange", () => {
      this.program.setHidden(document.hidden);
      this.runFrame();
    });
    addEventListener("error", (event) => {
      if (event.error instanceof WebAssembly.RuntimeError) this.fail(event.message);
    });
    this.program.setFocus(true);
    this.program.setHidden(document.hidden);
  }

  /** The first frame. */
  show() {
    if (this.#state !== "covered") return;
    this.#state = "resting";
    liftCover();
    this.runFrame();
  }

  expectStarted() {
    if (this.#state === "new") this.fail(this.#lastError);
  }

  get running() {
    return this.#state !== "new" && this.#state !== "stopped";
  }

  /** At once: a browser allows the clipboard, a file dialog or a keyboard only within an event. */
  runFrame() {
    if (this.#state !== "resting") return this.wake();
    this.#cancelFrame();
    this.#state = "in frame";
    let wait;
    try {
      wait = this.disk.watchFrame(() => this.program.runFrame());
    } catch (error) {
      return this.fail(String(error));
    }
    if (!this.running) return;
    this.#state = "resting";
    if (wait >= 0) this.wake(wait);
  }

  wake(delay = 0) {
    if (!this.running || this.#state === "covered" || this.#animation) return;
    this.#cancelFrame();
    if (delay > FRAME_MS || document.hidden) {
      this.#timer = setTimeout(() => this.runFrame(), Math.min(delay, LONGEST_SLEEP_MS));
    } else {
      this.#animation = requestAnimationFrame(() => this.runFrame());
    }
  }

  /** @param {string} url @param {string} accept @param {boolean} isPost @param {string} body */
  startHttp(url, accept, isPost, body) {
    const options = { headers: { Accept: accept }, ...(isPost && { method: "POST", body }) };
    return new HttpCall(url, options, () => this.wake());
  }

  #cancelFrame() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#animation);
    this.#animation = 0;
  }

  stop() {
    this.#state = "stopped";
    this.#cancelFrame();
  }

  /** @param {string} line */
  noteError(line) {
    console.error(line);
    this.#lastError = line;
  }

  /** @param {string} reason */
  fail(reason) {
    this.stop();
    showCover("failed", reason);
  }
}
