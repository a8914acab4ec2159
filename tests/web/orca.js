// Plays a word and a few chess moves with the keyboard, and prints what Orca says after each step.
// `./run web listen` gives it a display and a bus of its own.
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tidily } from "./measure.js";
import { guessWords, host, openBrowser, Player, scratch, until } from "./support.js";

// Orca gives no sign of having finished.
const SILENCE_MS = 1500;

/** @param {import("./support.js").Run} run */
async function startOrca(run) {
    const home = scratch(run);
    const log = join(home, "orca.log");
    // It has no voice here, and its log would otherwise come a page at a time.
    mkdirSync(join(home, "orca"));
    writeFileSync(join(home, "orca/orca-customizations.py"), "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n");
    const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, SPEECHD_CMD: "/bin/false", GSETTINGS_BACKEND: "memory" };
    const orca = spawn("orca", ["--debug-file", log, "--disable", "braille"], { env, stdio: "inherit" });
    run.after(() => orca.kill("SIGKILL"));
    const speech = () => existsSync(log) ? [...readFileSync(log, "utf8").matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?\{/g)].map(([, words]) => words) : [];
    await until("Orca to start", () => speech().length > 0);
    let told = 0;
    return async () => {
        for (let count; count !== speech().length; await setTimeout(SILENCE_MS)) count = speech().length;
        const news = speech().slice(told);
        told += news.length;
        return news;
    };
}

await tidily(async (run) => {
    const listen = await startOrca(run);
    const site = await host(run);
    const context = await openBrowser(run, { headless: false, viewport: null, args: ["--force-renderer-accessibility", "--window-size=1200,860"] });
    const player = new Player(context.pages()[0]);
    /** Real keys, as Orca must hear them first. @param {string[]} keys @param {() => Promise<unknown>} [done] */
    const press = async (keys, done = () => player.settled()) => {
        execFileSync("xdotool", ["key", "--delay", "250", ...keys]);
        await done();
        console.log(`${keys.join(" ")}\n    ${(await listen()).join(" | ")}`);
    };

    execFileSync("xdotool", ["search", "--sync", "--onlyvisible", "--name", "Chromium", "windowfocus"]);
    await player.page.bringToFront();
    await listen();
    await player.page.goto(`${site.url}?seed=1`);
    await press(["Shift_L"], () => player.ready());
    // While it browses, Orca keeps the digits for going to headings.
    const focused = () => player.page.evaluate(() => document.activeElement.textContent);
    for (let tabs = 0; tabs < 20 && !(await focused()).startsWith("Wordle,"); ++tabs) await press(["Tab"]);
    await press(["Return"], () => player.find("Got it").waitFor());
    await press(["Return"], () => player.find("Enter").waitFor());
    await guessWords(async (guess, told) => {
        await press([...guess.toLowerCase(), "Return"], () => player.hears(told));
        return player.page.getByRole("log").getByText(told).textContent();
    });
    await press(["Shift_L"], () => player.page.getByRole("dialog").waitFor());
    await press(["Escape"], () => player.page.getByRole("application").waitFor());
    await press(["Escape"], () => player.find("Statistics").waitFor());
    await press(["Tab"]);
    await press(["Return"], () => player.find(/^I play often/).waitFor());
    await press(["Tab", "Tab", "Tab"]);
    await press(["Return"], () => player.find("e2").waitFor());
    await press(["e", "4", "Return"], () => player.hears(/^(Pawn|Knight) to [a-h][56]/));
    await press(["N", "c", "3", "Return"], () => player.hears("Knight to c3"));
    for (const key of ["Tab", "Up", "Right", "Return", "Up", "Return"]) await press([key]);
});
