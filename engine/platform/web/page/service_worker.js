// Serves one version of the site from the cache, with the headers that threads need and a plain
// host does not send. Saved games are in IndexedDB, which this never opens.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `madang ${SCOPE}`;
/** @type {Record<string, string>} */
const DIGESTS = {/* digests */};

/** Versions share the cache, so an update fetches only what changed. @param {string} file */
const keyOf = (file) => `${SCOPE}${file}?${encodeURIComponent(DIGESTS[file])}`;

/** @param {string} file */
function download(file) {
  // Some hosts add to a page's HTML.
  const integrity = file.endsWith(".html") ? "" : DIGESTS[file];
  return fetch(SCOPE + file, { cache: "no-cache", integrity });
}

async function cacheAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.keys(DIGESTS).map(async (file) => {
      if (await cache.match(keyOf(file))) return;
      const response = await download(file);
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      await cache.put(keyOf(file), response);
    }),
  );
}

async function dropOtherVersions() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(DIGESTS).map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

/** @param {Response} response */
function isolated(response) {
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

/** @param {string} file */
async function serve(file) {
  const cached = await caches.match(keyOf(file), { cacheName: CACHE }).catch(() => undefined);
  // Checking a digest would hold the file back until it is whole, and the loading bar with it.
  const response = cached ?? (await fetch(SCOPE + file, { cache: "no-cache" }));
  return file.endsWith(".html") ? isolated(response) : response;
}

// The first version starts at once, and is cached when the menu is up. A later one arrives whole.
worker.addEventListener("install", (event) => {
  event.waitUntil(worker.registration.active ? cacheAll() : worker.skipWaiting());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.allSettled([dropOtherVersions(), worker.clients.claim()]));
});

// From a page that has finished loading, and so cannot end up with parts of two versions.
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : cacheAll());
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address.slice(SCOPE.length) || "index.html";
  if (address.startsWith(SCOPE) && Object.hasOwn(DIGESTS, file)) event.respondWith(serve(file));
});
