// Run by tests/bench/browser.sh.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { host, openBrowser, PHONE, Player, ROOT, SITE } from "./support.js";

const OPERA_GAME = `1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6
9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8
17. Rd8# 1-0`;

const cleanups = [];
const run = { after: (cleanup) => cleanups.unshift(cleanup) };
const report = (name, value) => console.log(`${name.padEnd(52)} ${value}`);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const megabytes = (files) => `${(files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1e6).toFixed(2)} MB`;

async function weigh(site, context) {
    // The page asks its worker for the rest only once the menu is up, which this holds back.
    const page = await context.newPage();
    await page.addInitScript(() => (ServiceWorker.prototype.postMessage = () => {}));
    await page.goto(site.url);
    await new Player(page).ready();
    const fetched = new Set(site.requests.map((path) => path.slice(new URL(site.url).pathname.length) || "index.html"));
    report("Gzipped before the menu shows", megabytes([...fetched].map((file) => join(SITE, file))));
    const all = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    report("Gzipped in all", megabytes(all.map((entry) => join(entry.parentPath, entry.name))));
    await page.close();
}

async function revisit(site, context) {
    await context.addInitScript(() => new MutationObserver(() => {
        if (document.querySelector("#outline h1")) globalThis.menuAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true }));
    const times = [];
    for (let visit = 0; visit < 8; ++visit) {
        const player = await Player.visit(context, site.url);
        await player.keptOffline();
        if (visit > 0) times.push(await player.page.evaluate("menuAt"));
        await player.page.close();
    }
    report("A repeat visit, to the menu (median of 7)", `${median(times).toFixed(0)} ms`);
}

async function rest({ page }) {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const used = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ProcessTime").value;
    await page.waitForTimeout(15_000);
    const before = await used();
    await page.waitForTimeout(5000);
    report("The page's CPU in 5 s at rest", `${((await used() - before) * 1000).toFixed(0)} ms`);
}

// A review searches a fixed number of nodes, so both do the same work.
async function review(player) {
    const timed = async (work) => {
        const start = performance.now();
        await work();
        return (performance.now() - start) / 1000;
    };
    await player.activate("Chess");
    await player.dismissWelcome();
    await player.page.evaluate((text) => navigator.clipboard.writeText(text), OPERA_GAME);
    const inPage = await timed(async () => {
        await player.page.keyboard.press("Control+v");
        await player.hears("The review is done.");
    });
    await player.page.close();
    const native = await timed(() => execFileSync(join(ROOT, "build/madang"), ["chess", "review", "-"], { input: OPERA_GAME }));
    report("A review of 33 half-moves: in the page, native", `${inPage.toFixed(1)} s, ${native.toFixed(1)} s`);
}

async function drag(site) {
    const player = await Player.visit(await openBrowser(run, PHONE), `${site.url}#chess`);
    await player.dismissWelcome();
    await player.keptOffline();
    await player.settled();
    const [from, to] = [await player.centre("g1"), await player.centre("b8")];
    await player.page.evaluate(() => {
        globalThis.frames_ = [];
        const note = (time) => (globalThis.frames_.push(time), requestAnimationFrame(note));
        requestAnimationFrame(note);
    });
    await player.drag(from, to, { steps: 240 });
    const times = await player.page.evaluate("frames_");
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    report("Dragging a piece at a pixel ratio of 3", `${(1000 * gaps.length / (times.at(-1) - times[0])).toFixed(1)} frames a second`);
}

try {
    const site = await host(run);
    const context = await openBrowser(run);
    await weigh(site, context);
    await revisit(site, context);
    const player = await Player.visit(context, site.url);
    await rest(player);
    await review(player);
    await drag(site);
} finally {
    for (const cleanup of cleanups) await cleanup();
}
