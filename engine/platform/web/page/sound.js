// Sounds through Web Audio, and vibration, which a browser allows once the player has touched the page.

import { ADDRESSES } from "./addresses.js";

// A running context keeps the processor awake.
const REST_AFTER_MS = 4000;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, Promise<AudioBuffer>>} */
  #buffers = new Map();
  #rest = 0;

  // A desktop's browser has the function too, but nothing to shake.
  canVibrate() {
    return typeof navigator.vibrate === "function" && matchMedia("(pointer: coarse)").matches;
  }

  /** @param {number} length in milliseconds */
  vibrate(length) {
    if (this.canVibrate() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(length);
  }

  /** @param {string} file @param {number} delay in milliseconds */
  async play(file, delay) {
    if (navigator.userActivation?.hasBeenActive === false) return;
    // After a call or a lock, an iPhone's may never resume.
    if (this.#context?.state === "interrupted") {
      this.#context.close();
      this.#context = undefined;
    }
    const context = (this.#context ??= new AudioContext());
    const due = performance.now() + delay;
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => context.suspend().catch(() => {}), delay + REST_AFTER_MS);
    const decoded = this.#buffers.get(file) ??
      fetch(ADDRESSES[file]).then(async (response) => context.decodeAudioData(await response.arrayBuffer()));
    this.#buffers.set(file, decoded);
    try {
      const [buffer] = await Promise.all([decoded, context.resume()]);
      const late = performance.now() - due;
      if (late > REST_AFTER_MS / 8) return;
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(context.currentTime + Math.max(0, -late) / 1000);
    } catch {
      this.#buffers.delete(file);
    }
  }
}
