// bench.js [PART...] measures the site, and beside it the one in the folder MADANG_BASELINE_SITE.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { measure, tidily } from "./measure.js";
import { host, listen, openBrowser, PHONE, Player, scratch, SITE, TYPES } from "./support.js";

const SLOW = { bytesPerMs: 9e6 / 8 / 1000, roundTripMs: 170, cpu: 4 };
const VISITS = Number(process.env.MADANG_VISITS ?? 3);
const IMPORTED_GAMES = 20_000;
const WORD_CHALLENGE = "#c=madang1-00e733p4rtk5j2mgwpvsn5panp7y84g6";
const CHESS_LETTER = "#c=madang1-00g010jkgc9d3n3c45b0fdch3k8f77cq47q";
const SITES = [SITE, process.env.MADANG_BASELINE_SITE].filter(Boolean);
// Kasparov against Topalov, Wijk aan Zee 1999.
const LONG_GAME = `1. e4 d6 2. d4 Nf6 3. Nc3 g6 4. Be3 Bg7 5. Qd2 c6 6. f3 b5 7. Nge2 Nbd7 8. Bh6 Bxh6 9. Qxh6 Bb7
10. a3 e5 11. O-O-O Qe7 12. Kb1 a6 13. Nc1 O-O-O 14. Nb3 exd4 15. Rxd4 c5 16. Rd1 Nb6 17. g3 Kb8 18. Na5 Ba8
19. Bh3 d5 20. Qf4+ Ka7 21. Rhe1 d4 22. Nd5 Nbxd5 23. exd5 Qd6 24. Rxd4 cxd4 25. Re7+ Kb6 26. Qxd4+ Kxa5 27. b4+ Ka4
28. Qc3 Qxd5 29. Ra7 Bb7 30. Rxb7 Qc4 31. Qxf6 Kxa3 32. Qxa6+ Kxb4 33. c3+ Kxc3 34. Qa1+ Kd2 35. Qb2+ Kd1 36. Bf1 Rd2
37. Rd7 Rxd7 38. Bxc4 bxc4 39. Qxh8 Rd3 40. Qa8 c3 41. Qa4+ Ke1 42. f4 f5 43. Kc1 Rd2 44. Qa7 1-0`;

/** @type {Map<string, string[]>} */
const table = new Map();
/** @param {string} name @param {string} value */
const report = (name, value) => table.set(name, [...(table.get(name) ?? []), value]);
/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** @param {number} ms */
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

/** As GitHub Pages looks from a phone. The browser's own throttle would spare a service worker. */
async function slowHost(run, folder) {
    const PIECE = 16384;
    const site = { url: "", isSlow: true, sent: /** @type {{at: number, bytes: number}[]} */ ([]) };
    const zipped = new Map(readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => extname(file))
        .map((file) => [`/${file}`, gzipSync(readFileSync(join(folder, file)))]));
    let lineFreeAt = 0;
    const server = createServer(async (request, response) => {
        const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
        const body = zipped.get(path);
        const isKnown = request.headers["if-none-match"] === '"only"';
        if (body && !isKnown) site.sent.push({ at: Date.now(), bytes: body.length });
        await setTimeout(SLOW.roundTripMs);
        if (!body || isKnown) return response.writeHead(body ? 304 : 404).end();
        response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
            "Content-Encoding": "gzip", "Cache-Control": "max-age=600", ETag: '"only"' });
        for (let at = 0; at < body.length; at += PIECE) {
            if (!site.isSlow) return response.end(body.subarray(at));
            const piece = body.subarray(at, at + PIECE);
            // A timer that fires late must not leave the line idle.
            lineFreeAt = Math.max(lineFreeAt, performance.now() - 5) + piece.length / SLOW.bytesPerMs;
            await setTimeout(Math.max(0, lineFreeAt - performance.now()));
            response.write(piece);
        }
        response.end();
    });
    site.url = `http://127.0.0.1:${await listen(run, server)}/`;
    return site;
}

/** Runs in the page, and tells when it first reads `wanted`: to be asked would take the page's own time.
 * @param {string} wanted */
function watchStart(wanted) {
    const observer = new MutationObserver(() => {
        if (!new RegExp(wanted).test(document.querySelector("#outline")?.textContent)) return;
        observer.disconnect();
        console.log("Shown", Date.now());
    });
    observer.observe(document, { childList: true, subtree: true });
}

/** Returns the milliseconds from asking for `url` to the page's first paint, and until it reads `wanted`. */
async function slowVisit(context, url, wanted) {
    const page = await context.newPage();
    await page.addInitScript(watchStart, wanted);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOW.cpu });
    const shown = page.waitForEvent("console", (message) => message.text().startsWith("Shown"));
    const asked = Date.now();
    await page.goto(url, { waitUntil: "commit" });
    const at = Number((await shown).text().split(" ")[1]);
    const painted = await page.evaluate(() => performance.timeOrigin + performance.getEntriesByType("paint")[0]?.startTime);
    return { page, at, took: at - asked, painted: painted - asked };
}

/** A browser that has finished its own start, as a phone's has. */
async function openPhone(run) {
    const context = await openBrowser(run, PHONE);
    await setTimeout(1500);
    return context;
}

async function start(run, folder) {
    const site = await slowHost(run, folder);
    const [links, paints, repeats] = [[], [], []];
    for (let visit = 0; visit < VISITS; ++visit) {
        const context = await openPhone(run);
        const first = await slowVisit(context, site.url + WORD_CHALLENGE, "Got it|Row 1");
        links.push(first.took);
        paints.push(first.painted);
        site.isSlow = false;
        for (let count; count !== site.sent.length; await setTimeout(1500)) count = site.sent.length;
        await first.page.close();
        site.isSlow = true;
        repeats.push((await slowVisit(context, site.url, "Statistics")).took);
        await context.close();
    }
    report("A slow phone: the first paint", seconds(median(paints)));
    report("A slow phone: a word's challenge is playable", seconds(median(links)));
    report("A slow phone: a repeat visit's menu", seconds(median(repeats)));
}

async function links(run, folder) {
    const site = await slowHost(run, folder);
    const context = await openPhone(run);
    const { at, took } = await slowVisit(context, site.url, "Statistics");
    // What is asked for within the menu's first frame cannot have held it up.
    const early = site.sent.filter((file) => file.at < at - SLOW.roundTripMs);
    report("Gzipped before the menu shows", `${(early.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6).toFixed(2)} MB`);
    report("A slow phone: a first visit's menu", seconds(took));
    await context.close();
    const letter = await slowVisit(await openPhone(run), (await slowHost(run, folder)).url + CHESS_LETTER, "e2");
    report("A slow phone: a friend's chess move shows", seconds(letter.took));
}

/** @param {string} name @param {Player} player @param {() => Promise<unknown>} work */
async function timeFrames(name, { page }, work) {
    const cost = await measure(page.context(), work);
    report(`${name}: worst frame's CPU, clock`, `${cost.frameCpu.toFixed(0)}, ${cost.frameElapsed.toFixed(0)} ms`);
    return cost;
}

async function visit(run, folder, place = "", options = {}) {
    const site = Object.assign(await host(run), { folder });
    const player = await Player.visit(await openBrowser(run, options), `${site.url}?seed=1${place}`);
    for (let count; count !== site.requests.length; await setTimeout(1000)) count = site.requests.length;
    return player;
}

async function rest(run, folder) {
    const { page } = await visit(run, folder);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const used = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ProcessTime").value;
    await page.waitForTimeout(4000);
    const before = await used();
    await page.waitForTimeout(5000);
    report("The page's CPU in 5 s at rest", `${((await used() - before) * 1000).toFixed(0)} ms`);
}

async function think(run, folder) {
    const player = await visit(run, folder, "#wordle");
    await player.dismissRules();
    await player.type("mummy\n");
    await player.hears(/^M \w+, U/);
    await timeFrames("Wordle's coach", player, async () => {
        await player.activate("Coach");
        // A baseline's coach may speak unasked.
        await player.reads(/^Skill: |^How many words are left/);
        const question = player.find("How many words are left?");
        if (await question.count()) await question.dispatchEvent("click");
        await player.reads(/^Skill: |^Figures/);
        if (await player.find("Figures").count()) await player.activate("Figures");
        await player.reads(/Skill: \d+/);
    });
    await player.goTo("chess");
    await player.dismissWelcome();
    await player.settled();
    await timeFrames("A chess reply", player, async () => {
        await player.type("a3\n");
        await player.find(/^(Pawn|Knight) to [a-h][56]$/).waitFor();
    });
    await timeFrames("A chess hint", player, async () => {
        await player.page.keyboard.press("Control+h");
        // In a rated game it may ask first.
        const consent = player.find("Take help");
        await consent.or(player.page.getByRole("log").getByText(/Look at your/)).first().waitFor({ state: "attached" });
        if (await consent.count()) await consent.dispatchEvent("click");
        await player.hears(/Look at your/);
    });
}

/** Runs in the page, and ends with the milliseconds from the next key to the end of a review. */
function timeReview() {
    return new Promise((resolve) => {
        let began = 0;
        addEventListener("keydown", () => (began = performance.now()), { capture: true });
        const log = document.querySelector("[role=log]");
        new MutationObserver(() => log.textContent.includes("The review is done.") && resolve(performance.now() - began))
            .observe(log, { childList: true });
    });
}

/** Returns what reviews the game in a new browser, and tells how long that took. */
async function readyToReview(run, folder) {
    const player = await visit(run, folder, "#chess");
    await player.dismissWelcome();
    await player.page.evaluate((text) => navigator.clipboard.writeText(text), LONG_GAME);
    await player.settled();
    const paste = async () => (await Promise.all([player.page.evaluate(timeReview), player.page.keyboard.press("Control+v")]))[0];
    return { player, paste };
}

// A review searches a fixed number of nodes, so the page and its native program do the same work.
async function review(run, folder) {
    const traced = await readyToReview(run, folder);
    const { megabytes } = await timeFrames("A review", traced.player, traced.paste);
    await traced.player.page.context().close();
    // To trace it takes a core's time.
    const { player, paste } = await readyToReview(run, folder);
    const took = await paste();
    await player.page.context().close();
    const began = performance.now();
    execFileSync(join(folder, "../../madang"), ["chess", "review", "-", "--data-dir", scratch(run)], { input: LONG_GAME });
    report("A review of 87 half-moves, and natively", `${seconds(took)}, ${seconds(performance.now() - began)}`);
    report("A review: memory", `${megabytes.toFixed(0)} MB`);
}

/** Runs in the page, and notes when each worker last spoke, or was ended. */
function watchWorkers() {
    const note = () => (globalThis.workedAt = performance.now());
    globalThis.Worker = class extends Worker {
        /** @param {ConstructorParameters<typeof Worker>} given */
        constructor(...given) {
            super(...given);
            this.addEventListener("message", note);
        }

        terminate() {
            note();
            super.terminate();
        }
    };
    addEventListener("keydown", () => (globalThis.pressedAt = performance.now()), { capture: true });
}

async function cancel(run, folder) {
    // The first release thinks in threads, which send no messages.
    if (folder !== SITE) return;
    const { player } = await readyToReview(run, folder);
    await player.page.evaluate(watchWorkers);
    await player.page.keyboard.press("Control+v");
    await player.page.waitForFunction(() => /Reviewing… [1-9]/.test(document.body.textContent));
    await timeFrames("Leaving a review", player, async () => {
        await player.page.keyboard.press("Escape");
        await player.find("Undo").waitFor();
        await setTimeout(1500);
    });
    report("Leaving a review: its workers have stopped", `${Math.max(0, await player.page.evaluate("workedAt - pressedAt")).toFixed(0)} ms`);
}

async function importMany(run, folder) {
    const moves = ["123", "456", "789", "147", "258", "369", "425"];
    const games = Array.from({ length: IMPORTED_GAMES }, (_, number) => ({
        game: "baseball", mode: "classic", id: (number + 1).toString(16).padStart(16, "0"), moves, outcome: "won",
        score: moves.length, setup: { secret: "425", variant: "3:1-9" }, started: 1000 + number, updated: 1000 + number,
        attachments: { note: String(number).repeat(200) },
    }));
    const file = join(scratch(run), "many.json");
    writeFileSync(file, JSON.stringify({ format: "madang", version: 1, settings: {}, games }));
    const player = await visit(run, folder, "#settings");
    const name = `Importing ${IMPORTED_GAMES} games`;
    const { elapsed, megabytes } = await timeFrames(name, player, () => player.importFile(file));
    await player.reads(/20,?000/);
    report(`${name}: time, memory`, `${seconds(elapsed)}, ${megabytes.toFixed(0)} MB`);
}

async function drag(run, folder) {
    const player = await visit(run, folder, "#chess", PHONE);
    await player.dismissWelcome();
    await player.page.waitForTimeout(1000);
    await player.settled();
    const [from, to] = [await player.centre("g1"), await player.centre("b8")];
    await player.page.evaluate(() => {
        globalThis.frames_ = [];
        const note = (time) => (globalThis.frames_.push(time), requestAnimationFrame(note));
        requestAnimationFrame(note);
    });
    await player.drag(from, to, { steps: 120 });
    const times = await player.page.evaluate("frames_");
    report("Dragging a piece at a pixel ratio of 3", `${(1000 * (times.length - 1) / (times.at(-1) - times[0])).toFixed(1)} frames a second`);
}

const PARTS = { start, links, rest, think, review, cancel, import: importMany, drag };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((part) => Object.hasOwn(PARTS, part))) {
    console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
    process.exit(2);
}
const print = (name, values) => console.log(name.padEnd(50), ...values.map((value) => value.padEnd(20)));
print("", ["This site", "Baseline"].slice(0, SITES.length));
for (const part of chosen) {
    for (const folder of SITES) await tidily((run) => PARTS[part](run, folder));
    table.forEach((values, name) => print(name, values));
    table.clear();
}
