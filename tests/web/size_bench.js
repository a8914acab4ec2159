// The page with much saved play: size_bench.js EXPORT. Run by tests/bench/browser_tenfold.sh.
import { setTimeout } from "node:timers/promises";
import { measure, tidily } from "./measure.js";
import { openShelf } from "./shelf.js";
import { host, openBrowser, Player, scratch } from "./support.js";

const FIRST_BACKUP_MS = 20_000;
const DAY_MS = 86_400_000;
const PATIENCE_MS = 900_000;

/** @param {import("playwright-core").BrowserContext} context @param {string} name @param {() => Promise<unknown>} work */
async function report(context, name, work) {
    const { frameCpu, megabytes, cpu } = await measure(context, work);
    console.log(`${name.padEnd(36)} worst frame ${frameCpu.toFixed(0).padStart(5)} ms, ` +
        `memory ${megabytes.toFixed(0).padStart(4)} MB, the browser's CPU ${(cpu / 1000).toFixed(1).padStart(5)} s`);
}

/** Pitches until the day's backup is whole, and then makes it an earlier day's.
 * @param {Player} player @param {Awaited<ReturnType<typeof openShelf>>} shelf @param {number} day */
async function playThroughBackup(player, shelf, day) {
    const isToday = (/** @type {{path: string}} */ { path }) => /backups\/madang-(?!2001)/.test(path);
    let longest = 0;
    await player.goTo("calculator");
    await player.find("Equals").waitFor();
    for (let sum = day * 100_000; !(await shelf.backups()).some(isToday); ++sum) {
        await player.type(String(sum));
        const began = performance.now();
        await player.type("\n");
        await player.hears(`= ${sum}`);
        longest = Math.max(longest, performance.now() - began);
        await setTimeout(sum === day * 100_000 ? FIRST_BACKUP_MS : 1000);
    }
    console.log(`    the slowest move showed after ${longest.toFixed(0)} ms`);
    return async () => {
        const index = await shelf.index();
        Object.assign(index.files.find(isToday), { path: `/data/backups/madang-2001-01-0${day}.db`, mtime: Date.now() - (9 - day) * DAY_MS });
        await shelf.fill({ index, blocks: [] });
    };
}

await tidily(async (run) => {
    const site = await host(run);
    const profile = scratch(run);
    const open = async () => {
        const context = await openBrowser(run, { profile });
        context.setDefaultTimeout(PATIENCE_MS);
        return context;
    };
    let context = await open();
    let player = await Player.visit(context, site.url);
    await report(context, "At rest, with nothing saved", () => player.settled());
    await report(context, "The import", () => player.importFile(process.argv[2]));
    await player.activate("OK");
    await report(context, "The first menu after it", async () => {
        await player.goTo("");
        await player.reading("Statistics");
    });
    /** @type {[string, () => Promise<void>, string | RegExp][]} */
    const steps = [
        ["Open chess", () => player.goTo("chess"), /Train/],
        ["Open Train", () => player.activate(/Train/), "Rated"],
        ["Open a puzzle", () => player.activate("Rated"), "Hint"],
        ["Leave chess", () => player.goTo(""), "Statistics"],
        ["Open Statistics", () => player.goTo("statistics"), /Charts/],
    ];
    for (const [name, act, next] of steps) {
        await report(context, name, async () => {
            await act();
            await player.find(next).waitFor({ timeout: 30_000 });
            await player.settled();
        });
    }

    await player.page.close();
    await (await openShelf(context, site)).forgetBackups();
    for (const day of [1, 2, 3, 4]) {
        await context.close();
        context = await open();
        await report(context, `The start, with ${day - 1} backups`, async () => (player = await Player.visit(context, site.url)));
        if (day === 4) break;
        const shelf = await openShelf(context, site);
        await player.page.bringToFront();
        let makeOld = async () => {};
        await report(context, "    play through a backup", async () => (makeOld = await playThroughBackup(player, shelf, day)));
        await player.page.close();
        await makeOld();
    }
});
