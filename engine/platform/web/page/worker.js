// A worker's script, which follows the program's own. It is sent the compiled program, and then
// one task at a time. It answers with results, and "done" or else what went wrong.

import { unpack } from "./packs.js";

// A task that ends sooner is not worth asking about.
const ASK_AFTER_MS = 60;

/** A busy worker hears no message, but it can see that an address has been revoked. @param {string} address */
function exists(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @param {WebAssembly.Module[]} pieces */
function start([first, later]) {
  return createMadang({
    noInitialRun: true,
    instantiateWasm: (imports, done) => {
      const instance = new WebAssembly.Instance(first, imports);
      new WebAssembly.Instance(later, { primary: instance.exports });
      done(instance);
    },
  });
}

/**
 * @param {Program} program
 * @param {{task: number, request: Uint8Array, desk: number, wanted: string, packs: Uint8Array[]}} order
 */
function perform(program, { task, request, desk, wanted, packs }) {
  for (const pack of packs) unpack(program.FS, pack);
  // Only an address that was seen counts as revoked, so that no wanted task is ever cut short.
  const seen = exists(wanted);
  let asked = performance.now();
  program.performTask(task, request, desk, (result) => {
    postMessage(result);
    if (!seen || performance.now() < asked + ASK_AFTER_MS) return true;
    asked = performance.now();
    return exists(wanted);
  });
}

if (!("document" in self)) {
  /** @type {Promise<Program>} */
  let program;
  addEventListener("message", async ({ data }) => {
    try {
      if (Array.isArray(data)) return void (await (program = start(data)));
      perform(await program, data);
      postMessage("done");
    } catch (error) {
      postMessage(String(error));
    }
  });
}
