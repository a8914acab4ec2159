// Runs in the page's head, so that the program is on its way while the rest is read, laid out and painted.

import { askFor } from "./addresses.js";

self.askedEarly = new Map(["first.wasm", "first.data", "madang.js"].map((name) => [name, askFor(name)]));
// downloads.js reports a failure.
for (const { answer } of self.askedEarly.values()) answer.catch(() => {});
