// Serves the site from a cache, so that it opens at once and with no connection. Nothing else needs
// it. Saved games are in IndexedDB, which this never opens.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `madang ${SCOPE}`;
/** @type {Record<string, string>} */
const DIGESTS = {/* digests */};

/** Versions share the cache, so an update fetches only what changed. @param {string} file */
const keyOf = (file) => `${SCOPE}${file}?${encodeURIComponent(DIGESTS[file])}`;

/** @param {string} file */
async function download(file) {
  // Some hosts add to a page's HTML, so that is only checked to be of this version.
  const isPage = file.endsWith(".html");
  const isVersioned = file.startsWith("files/");
  const response = await fetch(SCOPE + file,
    { cache: isVersioned ? "default" : "no-cache", integrity: isPage ? "" : DIGESTS[file] });
  const text = file === "index.html" && (await response.clone().text());
  const isStranger = text && Object.keys(DIGESTS).some((name) => name.startsWith("files/") && !text.includes(name));
  if (!response.ok || isStranger) throw new Error(`${file}: ${response.status}`);
  // Some hosts redirect index.html to its folder, and a browser opens no page from a redirected answer.
  return new Response(response.body, response);
}

/** One at a time, so that a game that is loading has at least half of the line. */
async function cacheAll() {
  const cache = await caches.open(CACHE);
  for (const file of Object.keys(DIGESTS)) {
    if (!(await cache.match(keyOf(file)))) await cache.put(keyOf(file), await download(file));
  }
}

/** Not while a page of another version may be open, or a newer one is arriving. */
async function dropOtherVersions() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(DIGESTS).map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

/** A file that this version lacks may be an older one's, whose page is still open.
 * @param {string} file @param {Request} request */
async function serve(file, request) {
  const isOwn = Object.hasOwn(DIGESTS, file);
  const cached = await caches
    .match(isOwn ? keyOf(file) : SCOPE + file, { cacheName: CACHE, ignoreSearch: !isOwn })
    .catch(() => undefined);
  return cached ?? fetch(request);
}

// A version takes over once it is whole, without asking the page, which may be one that cannot start.
worker.addEventListener("install", (event) => event.waitUntil(cacheAll().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// From a page that has started. The browser may have emptied the cache since it was filled.
worker.addEventListener("message", (event) => {
  const isOwn = event.data?.running?.every((/** @type {string} */ file) => Object.hasOwn(DIGESTS, file));
  if (isOwn) event.waitUntil(cacheAll().then(dropOtherVersions));
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (!address.startsWith(SCOPE)) return;
  const file = address.slice(SCOPE.length) || "index.html";
  event.respondWith(serve(file.includes("%23") ? "404.html" : file, event.request));
});
