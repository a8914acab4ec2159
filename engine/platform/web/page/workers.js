// The Web Workers that perform the program's tasks (engine/core/task.hpp). Each runs worker.js.

import { LATER } from "./code.js";

/** @typedef {{number: number, task: number, request: Uint8Array, desk: number, tries: number}} Order */
/**
 * @typedef {object} Hand
 * @property {Worker} worker
 * @property {Set<string>} packs The assets that it has been given.
 * @property {number} desk Of its last task, whose leavings it keeps.
 * @property {Order} [order]
 * @property {string} wanted An address that is revoked when its order is cancelled.
 * @property {number} timer Ends it, when it is idle or cancelled.
 */

// Enough that a reply need not wait for a hint and a review, and few enough for a phone's memory.
const FEWEST = 3;
const MOST = 8;
const MOST_TRIES = 2;
// A cancelled task stops when it next sends something. This long is about what a new worker takes.
const GRACE_MS = 250;
const IDLE_MS = 60000;
// Each piece of news costs a frame, which takes a core from those who think.
const CROWD_NEWS_MS = 200;

export class Workers {
  cores = Math.min(navigator.hardwareConcurrency || 2, MOST);
  /** @type {Order[]} */
  #waiting = [];
  /** @type {Hand[]} */
  #hands = [];
  /** What the program has yet to hear, in order. @type {(() => void)[]} */
  #news = [];
  #newsTimer = 0;
  #page;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {number} number @param {number} task @param {Uint8Array} request @param {number} desk */
  take(number, task, request, desk) {
    this.#waiting.push({ number, task, request, desk, tries: 0 });
    // Tasks are in the later code. Nor is the program called back in the middle of its own call.
    this.#page.assets.fetch(LATER).then(() => this.#assign());
  }

  /** @param {number} number */
  cancel(number) {
    const hand = this.#hands.find(({ order }) => order?.number === number);
    if (hand) {
      URL.revokeObjectURL(hand.wanted);
      hand.wanted = "";
      hand.timer = setTimeout(() => this.#dismiss(hand), GRACE_MS);
    } else if (this.#waiting.some((order) => order.number === number)) {
      this.#waiting = this.#waiting.filter((order) => order.number !== number);
      queueMicrotask(() => this.#page.program.hearEnd(number));
    }
  }

  #assign() {
    for (const order of [...this.#waiting]) {
      if (!this.#waiting.includes(order)) continue;
      const hand = this.#handFor(order.desk);
      if (!hand) continue;
      this.#waiting = this.#waiting.filter((other) => other !== order);
      clearTimeout(hand.timer);
      Object.assign(hand, { order, desk: order.desk, wanted: URL.createObjectURL(new Blob()) });
      const packs = [...this.#page.assets.texts].filter(([name]) => !hand.packs.has(name));
      for (const [name] of packs) hand.packs.add(name);
      ++order.tries;
      hand.worker.postMessage({ ...order, wanted: hand.wanted, packs: packs.map(([, pack]) => pack) });
    }
  }

  /** @param {number} desk */
  #handFor(desk) {
    const own = desk !== 0 && this.#hands.find((hand) => hand.desk === desk);
    if (own) return own.order ? undefined : own;
    // Tasks of no desk come in crowds, and more of them than cores would only slow the frames.
    if (desk === 0 && this.#hands.filter((hand) => hand.order?.desk === 0).length >= this.cores) return;
    const free = this.#hands.filter((hand) => !hand.order);
    const hasRoom = this.#hands.length < Math.max(FEWEST, this.cores);
    return free.find((hand) => hand.desk === 0) ?? (hasRoom ? this.#hire() : free[0]);
  }

  #hire() {
    const worker = new Worker(this.#page.code.whole?.script ?? "");
    /** @type {Hand} */
    const hand = { worker, packs: new Set(), desk: 0, wanted: "", timer: 0 };
    worker.postMessage(this.#page.code.whole?.modules);
    worker.onmessage = ({ data }) => {
      if (data instanceof Uint8Array) {
        if (hand.order) this.#tell(hand.order, (number) => this.#page.program.hearResult(number, data));
      } else if (data === "done") {
        this.#release(hand);
        hand.timer = setTimeout(() => this.#dismiss(hand), IDLE_MS);
        this.#assign();
      } else {
        this.#mourn(hand, data);
      }
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#mourn(hand, event.message);
    };
    this.#hands.push(hand);
    return hand;
  }

  /** At once, unless others of its crowd are still at work. @param {Order} order @param {(number: number) => void} hear */
  #tell(order, hear) {
    this.#news.push(() => hear(order.number));
    const tellAll = () => {
      clearTimeout(this.#newsTimer);
      this.#newsTimer = 0;
      for (const tell of this.#news.splice(0)) tell();
    };
    const orders = [...this.#waiting, ...this.#hands.map((hand) => hand.order)];
    if (order.desk !== 0 || !orders.some((other) => other !== order && other?.desk === 0)) return tellAll();
    this.#newsTimer ||= setTimeout(tellAll, CROWD_NEWS_MS);
  }

  /** @param {Hand} hand @param {string} reason */
  #mourn(hand, reason) {
    console.error(`A worker broke down: ${reason}`);
    const { order } = hand;
    if (order && hand.wanted) {
      this.#tell(order, this.#page.program.hearBreakdown);
      if (order.tries < MOST_TRIES) {
        this.#waiting.unshift(order);
        hand.order = undefined;
      }
    }
    this.#dismiss(hand);
  }

  /** @param {Hand} hand */
  #release(hand) {
    clearTimeout(hand.timer);
    URL.revokeObjectURL(hand.wanted);
    if (hand.order) this.#tell(hand.order, this.#page.program.hearEnd);
    hand.order = undefined;
  }

  /** @param {Hand} hand */
  #dismiss(hand) {
    hand.worker.terminate();
    hand.worker.onmessage = hand.worker.onerror = null;
    this.#hands = this.#hands.filter((other) => other !== hand);
    this.#release(hand);
    this.#assign();
  }
}
