// Gets threads, loads the program and the saved games, and starts it.

import { addProgress, prepareCover, showCover } from "./cover.js";

const RELOADED = "madang reloaded for threads";
const WORKER_PATIENCE_MS = 15000;

// A module with one function that uses exceptions and SIMD: try, v128.const, drop, end.
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 26, 1, 24, 0, 6, 64,
  253, 12, ...Array(16).fill(0), 26, 11, 11];

const query = new URLSearchParams(location.search);
const languages = navigator.languages.map((tag) => tag.split("-")[0]);

function commandLine() {
  const allowed = { lang: /^(ko|en)$/, theme: /^(light|dark)$/, seed: /^\d{1,18}$/,
    renderer: /^(gpu|software)$/ };
  return Object.entries(allowed).flatMap(([name, pattern]) => {
    const value = query.get(name) ?? "";
    return pattern.test(value) ? [`--${name}`, value] : [];
  });
}

const register = () => navigator.serviceWorker.register("service_worker.js");

// The worker's headers hold only for a page that it has served.
async function reloadForThreads() {
  const triedAlready = sessionStorage.getItem(RELOADED);
  sessionStorage.removeItem(RELOADED);
  if (triedAlready) throw new Error("no threads");
  await Promise.race([
    register().then(() => navigator.serviceWorker.ready),
    new Promise((_, reject) => setTimeout(reject, WORKER_PATIENCE_MS)),
  ]);
  sessionStorage.setItem(RELOADED, "yes");
  location.reload();
}

async function keepOffline() {
  sessionStorage.removeItem(RELOADED);
  const registration = await register();
  (await navigator.serviceWorker.ready).active?.postMessage("cache all");
  const takeUpdate = () => {
    registration.waiting?.postMessage("take over");
    registration.installing?.addEventListener("statechange", takeUpdate);
  };
  registration.addEventListener("updatefound", takeUpdate);
  takeUpdate();
  await registration.update();
}

/** @param {string} file */
async function load(file) {
  const response = await fetch(file);
  if (!response.ok || !response.body) throw new Error(`${file}: ${response.status}`);
  const counter = new TransformStream({
    transform(piece, output) {
      addProgress(piece.length);
      output.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

// From a blob, so that a thread that starts after an update still gets this version.
async function loadScript() {
  const script = document.createElement("script");
  script.src = URL.createObjectURL(new Blob([await load("madang.js")], { type: "text/javascript" }));
  await new Promise((resolve, reject) => {
    Object.assign(script, { onload: resolve, onerror: reject });
    document.head.append(script);
  });
}

async function start() {
  const [page, wasmBinary, assets] = await Promise.all([
    import("./page.js").then(({ Page }) => Page.open(languages)),
    load("madang.wasm"),
    load("madang.data"),
    loadScript(),
  ]);
  await createMadang({
    page,
    wasmBinary,
    arguments: commandLine(),
    getPreloadedPackage: () => assets,
    preRun: [(program) => page.attach(program)],
    printErr: (line) => page.noteError(line),
    onAbort: (reason) => page.fail(String(reason)),
  });
  page.expectStarted();
  // Without a worker or a connection, the games are still there to play.
  keepOffline().catch(() => {});
}

const known = [query.get("lang"), ...languages].find((code) => code === "ko" || code === "en");
document.documentElement.lang = known ?? "en";
prepareCover();
showCover("loading");
if (!self.WebAssembly?.validate(new Uint8Array(PROBE))) {
  showCover("unfit");
} else if (self.crossOriginIsolated && self.SharedArrayBuffer) {
  start().catch((error) => showCover("failed", String(error)));
} else {
  reloadForThreads().catch(() => showCover("unfit"));
}
