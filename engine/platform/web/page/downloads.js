// Fetches the site's files, over connections that may fail.

import { ADDRESSES, askFor } from "./addresses.js";

// A connection that dies without a word would otherwise be waited on for minutes.
const LONGEST_SILENCE_MS = 20000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15000;

export class ConnectionError extends Error {}

// What a service worker has kept needs no watching, which would take the page's own time.
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const IS_KEPT = visit?.workerStart > 0;

/** Becomes the version that a reload would bring, if that is another. */
export async function reloadIfOutdated() {
  const newest = await fetch(location.pathname, { cache: "reload" });
  const text = await newest.text();
  if (text.includes('id="addresses"') && !Object.values(ADDRESSES).every((file) => text.includes(file))) {
    location.reload();
  }
}

/** A host keeps only its newest version, so an older page that lacks a file becomes that one. */
async function followHost() {
  await (await navigator.serviceWorker?.getRegistration().catch(() => undefined))?.update();
  await reloadIfOutdated();
}

/**
 * Throws ConnectionError.
 * @template T
 * @param {string} name
 * @param {(response: Response) => Promise<T>} read
 * @param {(bytes: number) => void} [onProgress]
 */
async function receive(name, read, onProgress) {
  const { patience, answer } = askedEarly.get(name) ?? askFor(name);
  askedEarly.delete(name);
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => patience.abort(), LONGEST_SILENCE_MS);
  };
  /** @param {Response} copy */
  const watch = async (copy) => {
    const reader = copy.body?.getReader();
    for (let piece; (piece = (await reader?.read())?.value); wait()) onProgress?.(piece.length);
  };
  try {
    wait();
    const response = await answer;
    clearTimeout(timer);
    if (response.status === 404) await followHost();
    if (!response.ok) throw new Error(String(response.status));
    if (!IS_KEPT) wait();
    const [, content] = await Promise.all([IS_KEPT || watch(response.clone()), read(response)]);
    return content;
  } catch (error) {
    throw error instanceof WebAssembly.CompileError ? error : new ConnectionError(`${name}: ${error}`);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} name @param {(bytes: number) => void} [onProgress] */
export function download(name, onProgress) {
  return receive(name, async (response) => new Uint8Array(await response.arrayBuffer()), onProgress);
}

/** As it comes, if the host says that it is WebAssembly.
 * @param {string} name @param {(bytes: number) => void} [onProgress] */
export function compile(name, onProgress) {
  return receive(name, async (response) => (response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer())), onProgress);
}

/** Until it succeeds: ever more seldom, and at once when the connection is back.
 * @template T @param {() => Promise<T>} attempt @returns {Promise<T>} */
export async function persist(attempt, longestPause = LONGEST_PAUSE_MS) {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, longestPause)) {
    try {
      return await attempt();
    } catch {
      await new Promise((resolve) => {
        setTimeout(resolve, pause);
        addEventListener("online", resolve, { once: true });
      });
    }
  }
}
