// What the benchmarks share: a run outside a test, and the cost of a piece of work.
import { existsSync, readFileSync } from "node:fs";

/** Gives `work` what it needs of a test. @param {(run: import("./support.js").Run) => Promise<unknown>} work */
export async function tidily(work) {
    /** @type {(() => unknown)[]} */
    const cleanups = [];
    try {
        await work({ after: (cleanup) => cleanups.unshift(cleanup) });
    } finally {
        for (const cleanup of cleanups) await cleanup();
    }
}

/** @param {{id: number}} process */
function megabytesOwned({ id }) {
    const status = existsSync(`/proc/${id}`) ? readFileSync(`/proc/${id}/status`, "utf8") : "";
    return Number(status.match(/RssAnon:\s*(\d+)/)?.[1] ?? 0) / 1024;
}

/**
 * A frame is any task of a page's thread. Its worst is timed twice: by its CPU, on which a busy machine
 * has little effect, and by the clock. Times are in milliseconds, and memory is the most that a page's
 * process owned, with its workers.
 * @param {import("playwright-core").BrowserContext} context @param {() => Promise<unknown>} work
 */
export async function measure(context, work) {
    const browser = context.browser();
    const session = await browser.newBrowserCDPSession();
    const processes = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
    const cpuSoFar = async () => (await processes()).reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
    let megabytes = 0;
    const sample = async () => {
        const pages = (await processes()).filter(({ type }) => type === "renderer");
        megabytes = Math.max(megabytes, ...pages.map(megabytesOwned));
    };

    await browser.startTracing(undefined, { categories: ["toplevel", "blink.user_timing"] });
    const [cpuBefore, began, sampler] = [await cpuSoFar(), performance.now(), setInterval(sample, 200)];
    await work().finally(() => clearInterval(sampler));
    const elapsed = performance.now() - began;
    await sample();
    const cpu = (await cpuSoFar()) - cpuBefore;
    // The browser's own controls are pages too.
    for (const page of context.pages()) await page.evaluate(() => void performance.mark("ours"));
    /** @type {{name: string, tid: number, dur?: number, tdur?: number}[]} */
    const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
    const threads = new Set(events.filter(({ name }) => name === "ours").map(({ tid }) => tid));
    const tasks = events.filter(({ tid }) => threads.has(tid));
    const longest = (/** @type {"dur" | "tdur"} */ time) => tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000;
    return { elapsed, cpu, megabytes, frameCpu: longest("tdur"), frameElapsed: longest("dur") };
}
