// Keeps the site for use without a connection, where the browser has service workers.

import { ADDRESSES } from "./addresses.js";
import { persist, reloadIfOutdated } from "./downloads.js";

// Nobody is waiting, and a cache that is full or forbidden fails every time.
const LONGEST_PAUSE_MS = 3600000;

/** @returns {Promise<ServiceWorkerRegistration | undefined>} Nothing where they are forbidden. */
async function register() {
  try {
    return await navigator.serviceWorker?.register("service_worker.js");
  } catch (error) {
    // As fetch() does, it throws a TypeError when the connection fails.
    if (error instanceof TypeError) throw error;
  }
}

/** Throws if the newest version does not arrive whole. */
async function install() {
  const registration = await register();
  if (!registration) return;
  if (!registration.installing) await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("not installed");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration.active;
}

export async function keepOffline() {
  const worker = await persist(install, LONGEST_PAUSE_MS);
  worker?.postMessage({ running: Object.values(ADDRESSES) });
}

/** For a kept version that cannot start: its successor takes its place as soon as there is one. */
export function awaitFix() {
  if (!navigator.serviceWorker?.controller) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  persist(async () => {
    await install();
    // The successor may have taken over while this page was loading.
    await reloadIfOutdated();
    throw new Error("no fix yet");
  }, LONGEST_PAUSE_MS);
}
