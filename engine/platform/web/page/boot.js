// Loads the program and the saved games, all at once, and starts it.

import { addProgress, prepareCover, showCover } from "./cover.js";
import { compile, ConnectionError, download } from "./downloads.js";
import { awaitFix, keepOffline } from "./offline.js";
import { Page } from "./page.js";

// A module with one function that uses exceptions and SIMD: try, v128.const, drop, end.
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 26, 1, 24, 0, 6, 64,
  253, 12, ...Array(16).fill(0), 26, 11, 11];

const LINK_PATIENCE_MS = 600;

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

// From a blob, so that a worker that starts offline or after an update still gets this version.
async function loadScript() {
  const script = document.createElement("script");
  script.src = URL.createObjectURL(new Blob([await download("madang.js", addProgress)], { type: "text/javascript" }));
  await new Promise((resolve, reject) => {
    Object.assign(script, { onload: resolve, onerror: reject });
    document.head.append(script);
  });
  return script.src;
}

/** Ends when the link's first screen has what it needs. @param {Page["assets"]} assets */
async function fetchForLink(assets) {
  /** Written by make_site.py. @type {{link: string, packs: string[], waits: boolean}[]} */
  const needs = JSON.parse(document.querySelector("#link-needs")?.textContent ?? "");
  for (const { link, packs, waits } of needs) {
    if (!new RegExp(link).test(location.hash)) continue;
    const arrivals = packs.map((name) => assets.fetch(name));
    if (waits) await Promise.all(arrivals);
  }
}

async function start() {
  const loading = Promise.all([compile("first.wasm", addProgress), download("first.data", addProgress), loadScript()]);
  const [page, [module, assets, script]] = await Promise.all([Page.open(languages), loading]);
  // The line is free while the program starts.
  const forLink = fetchForLink(page.assets);
  await new Promise((resolve, reject) => createMadang({
    page,
    arguments: commandLine(),
    instantiateWasm: (imports, done) => WebAssembly.instantiate(module, imports).then((instance) => {
      page.code.begin({ script, module, instance });
      done(instance);
    }).catch(reject),
    preRun: [(program) => page.attach(program, assets)],
    printErr: (line) => page.noteError(line),
    onAbort: (reason) => page.fail(String(reason)),
  }).then(resolve, reject));
  page.expectStarted();
  // A screen that says that it is loading takes as long to paint as the game.
  await Promise.race([forLink, new Promise((resolve) => setTimeout(resolve, LINK_PATIENCE_MS))]);
  page.show();
  if (!page.running) return awaitFix();
  await page.assets.fetchTheRest();
  keepOffline();
}

/** @param {unknown} error */
function giveUp(error) {
  const isUnreached = error instanceof ConnectionError;
  showCover(isUnreached ? "unreached" : "failed", String(error));
  if (isUnreached) addEventListener("online", () => location.reload());
  awaitFix();
}

const known = [query.get("lang"), ...languages].find((code) => code === "ko" || code === "en");
document.documentElement.lang = known ?? "en";
prepareCover();
showCover("loading");
if (self.WebAssembly?.validate(new Uint8Array(PROBE))) {
  start().catch(giveUp);
} else {
  showCover("unfit");
}
