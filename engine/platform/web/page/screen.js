// The canvas: its size in the device's pixels, what draws on it, and the system's tastes.

import { element } from "./cover.js";

/** Emulated WebGL is slower than SDL's software renderer. */
function findGpu() {
  const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = names ? gl?.getParameter(names.UNMASKED_RENDERER_WEBGL) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe/i.test(name);
}

/** Asking takes a tenth of a slow phone's start. A no may be a passing fault, and is soon forgotten. */
function recallGpu() {
  const HOUR_MS = 3600000;
  try {
    let known = JSON.parse(localStorage.getItem("madang gpu") ?? "{}");
    if (!(Date.now() < known.until)) {
      const hasGpu = findGpu();
      known = { hasGpu, until: Date.now() + (hasGpu ? 7 * 24 : 1) * HOUR_MS };
      localStorage.setItem("madang gpu", JSON.stringify(known));
    }
    return known.hasGpu === true;
  } catch {
    return findGpu();
  }
}

export class Screen {
  /** @type {HTMLCanvasElement} */
  canvas = element("#canvas");
  size = { width: 1, height: 1, ratio: 1 };
  dark = matchMedia("(prefers-color-scheme: dark)");
  still = matchMedia("(prefers-reduced-motion: reduce)");
  coarse = matchMedia("(pointer: coarse)");
  measured = new Promise((resolve) => this.#observe(resolve));
  hasGpu = recallGpu();

  #page;
  /** @type {{color: string, language: string} | undefined} */
  #surroundings;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {(value?: unknown) => void} then */
  #observe(then) {
    const measure = (/** @type {ResizeObserverSize | undefined} */ exact = undefined) => {
      const box = this.canvas.getBoundingClientRect();
      // Safari does not count the pixels, and an emulated phone counts those of the real display.
      const pixels = (/** @type {number} */ length, counted = Infinity) => {
        const estimate = length * devicePixelRatio;
        return Math.max(1, Math.abs(counted - estimate) <= 1 ? counted : Math.round(estimate));
      };
      this.size = { width: pixels(box.width, exact?.inlineSize),
        height: pixels(box.height, exact?.blockSize), ratio: devicePixelRatio };
      this.#resize();
      then();
    };
    const observer = new ResizeObserver(([entry]) => measure(entry.devicePixelContentBoxSize?.[0]));
    const counts = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    const watch = () => {
      observer.disconnect();
      observer.observe(this.canvas, { box: counts ? "device-pixel-content-box" : "content-box" });
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watch, { once: true });
    };
    watch();
    // A tab that opens in the background is not laid out until it is shown.
    if (document.hidden) queueMicrotask(measure);
  }

  #resize() {
    if (!this.#page.running) return;
    this.#page.program.resize(this.size.width, this.size.height);
    this.#page.runFrame();
  }

  listen() {
    for (const taste of [this.dark, this.still]) {
      taste.addEventListener("change", () => this.#page.wake());
    }
    // A phone takes the graphics from a tab in the background. All that matters is saved.
    this.canvas.addEventListener("webglcontextlost", () => location.reload());
    this.canvas.addEventListener("contextrestored", () => this.#resize());
  }

  /** One rectangle of the whole picture.
   * @param {Uint8Array<ArrayBuffer>} bytes @param {number} rowLength @param {[number, number, number, number]} area */
  show(bytes, rowLength, ...area) {
    const image = new ImageData(new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length), rowLength);
    this.canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0, ...area);
  }

  /** @param {number} background @param {string} language */
  setSurroundings(background, language) {
    const color = `#${background.toString(16).padStart(6, "0")}`;
    const before = this.#surroundings;
    if (before?.color === color && before.language === language) return;
    this.#surroundings = { color, language };
    if (before && before.language !== language) this.#page.history.forget("lang");
    if (before && before.color !== color) this.#page.history.forget("theme");
    const theme = background < 0x800000 ? "dark" : "light";
    document.documentElement.dataset.theme = theme;
    // "only" keeps a browser that darkens pages by itself, as Samsung's does, from recolouring this one.
    document.documentElement.style.colorScheme = `only ${theme}`;
    document.documentElement.lang = language;
    document.documentElement.style.background = color;
    element('meta[name="theme-color"]').setAttribute("content", color);
  }

  /** In the canvas's pixels. @param {{clientX: number, clientY: number}} event @returns {[number, number]} */
  pixelOf({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    return [Math.floor(((clientX - box.left) * this.size.width) / box.width),
      Math.floor(((clientY - box.top) * this.size.height) / box.height)];
  }

  /** Lays an element over a rectangle of the canvas's pixels.
   * @param {HTMLElement} over @param {number[]} rectangle */
  place(over, rectangle) {
    const [left, top, width, height] = rectangle.map((pixels) => `${pixels / this.size.ratio}px`);
    Object.assign(over.style, { left, top, width, height });
  }
}
