// A plain host for the site, and a player who finds things by their accessible names.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** A test, or whatever else tidies up after itself. @typedef {{after(cleanup: () => unknown): void}} Run */
/** @typedef {string | RegExp} Name */
/** @typedef {Parameters<import("playwright-core").Page["getByRole"]>[0]} Role */
/** @typedef {{x: number, y: number}} Point */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = process.env.MADANG_SITE ?? join(ROOT, "build/web/site");
export const PATIENCE_MS = Number(process.env.MADANG_WEB_TIMEOUT_MS ?? 60_000);
export const CHROMIUM = process.env.CHROMIUM ?? "/usr/bin/chromium";
// No name or address resolves but the loopback's.
export const CHROMIUM_ALONE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const TOUCH_GUARD_MS = 500;
const FOLDER = "/some/folder/";
export const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml",
    ".wasm": "application/wasm" };

/** @param {Run} t */
export function scratch(t) {
    const folder = mkdtempSync(join(tmpdir(), "madang-web-"));
    t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    return folder;
}

/** @type {Set<string>} */
const ownOrigins = new Set();

/** Throws unless a server that these tests started is at `url`. @param {string} url */
export function own(url) {
    if (!ownOrigins.has(new URL(url).origin)) throw new Error(`${url} is not on a server of these tests`);
    return url;
}

/** Returns its port. @param {Run} t @param {import("node:http").Server} server */
export async function listen(t, server) {
    await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
    t.after(() => server.close().closeAllConnections());
    return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/** Asks until the answer is true, and returns it.
 * @template T @param {string} what @param {() => T | Promise<T>} ask */
export async function until(what, ask) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(40)) {
        const answer = await ask();
        if (answer) return answer;
    }
    throw new Error(`Waited in vain for ${what}`);
}

/** As GitHub Pages does: from a sub-folder, and with no special header. @param {Run} t */
export async function host(t) {
    const site = { folder: SITE, url: "", requests: [], online: true, redirectsIndex: false };
    const server = createServer((request, response) => {
        if (!site.online) return request.socket.destroy();
        const path = new URL(request.url, "http://localhost").pathname;
        const file = path.slice(FOLDER.length) || "index.html";
        site.requests.push(path);
        if (site.redirectsIndex && path.endsWith("/index.html")) return response.writeHead(308, { Location: FOLDER }).end();
        try {
            const body = readFileSync(join(site.folder, path.startsWith(FOLDER) ? file : "none"));
            response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
            response.end(body);
        } catch {
            response.writeHead(404).end();
        }
    });
    const origin = `http://127.0.0.1:${await listen(t, server)}`;
    ownOrigins.add(origin);
    t.after(() => ownOrigins.delete(origin));
    site.url = origin + FOLDER;
    return site;
}

/** With `profile`, what it stores outlasts it.
 * @param {Run} t @param {{profile?: string} & Parameters<typeof chromium.launchPersistentContext>[1]} options */
export async function openBrowser(t, { profile = "", ...options } = {}) {
    const context = await chromium.launchPersistentContext(profile, {
        executablePath: CHROMIUM,
        viewport: { width: 1120, height: 760 },
        locale: "en-GB",
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
        args: [CHROMIUM_ALONE, ...(options.args ?? [])],
    });
    context.setDefaultTimeout(PATIENCE_MS);
    t.after(() => context.close());
    return context;
}

/** Runs in the page, and ends when the elements are where the picture is. The program writes them at
 * most every 120 ms, and however busy the machine is, its timers and frames come before later ones. */
export async function settle() {
    const outline = () => document.querySelector("#outline").innerHTML;
    for (let before; before !== outline(); ) {
        before = outline();
        await new Promise((resolve) => globalThis.setTimeout(resolve, 130));
        await new Promise((resolve) => requestAnimationFrame(resolve));
    }
}

/** @param {string} guess @param {string} answer */
function marksOf(guess, answer) {
    const spare = [...answer].filter((letter, place) => letter !== guess[place]);
    return [...guess].map((letter, place) => {
        if (letter === answer[place]) return "correct";
        return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "present" : "absent";
    });
}

/** Guesses whatever fits all that has been announced, to the end of the game. Returns each row's marks.
 * @param {(guess: string, told: RegExp) => Promise<string>} enter Returns the announcement that fits `told`. */
export async function guessWords(enter) {
    const rows = [];
    let words = readFileSync(join(ROOT, "assets/words/words.txt"), "utf8").toUpperCase().trim().split("\n");
    while (rows.length < 6 && !rows.at(-1)?.every((mark) => mark === "correct")) {
        const [guess] = words;
        const told = await enter(guess, new RegExp(`^${[...guess].join(" \\w+, ")} \\w+$`));
        const marks = told.split(", ").map((part) => part.slice(2));
        rows.push(marks);
        words = words.filter((word) => String(marksOf(guess, word)) === String(marks));
    }
    return rows;
}

export class Player {
    errors = [];
    #lastTap = { x: 0, y: 0, time: 0 };

    /** @param {import("playwright-core").Page} page */
    constructor(page) {
        this.page = page;
        page.on("pageerror", (error) => this.errors.push(error.message));
    }

    /** @param {import("playwright-core").BrowserContext} context @param {string} url */
    static async visit(context, url) {
        const player = new Player(await context.newPage());
        await player.page.goto(own(url));
        await player.ready();
        return player;
    }

    async ready() {
        await this.page.locator("#outline h1").waitFor({ state: "attached" });
    }

    /** A string is the whole name, or all of it up to a comma. @param {Name} name @param {Role} role */
    find(name, role = "button") {
        const literal = () => String(name).replace(/[^\p{L}\p{N} ]/gu, "\\$&");
        return this.page.getByRole(role, { name: typeof name === "string" ? new RegExp(`^${literal()}(,|$)`) : name }).first();
    }

    /** @param {Name} name @param {Role} [role] */
    enabled(name, role) {
        return this.find(name, role).and(this.page.locator(":not([aria-disabled])"));
    }

    /** @param {Name} name @param {Role} [role] */
    async centre(name, role) {
        const box = await this.find(name, role).boundingBox();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }

    async settled() {
        await this.page.evaluate(settle);
    }

    /** @param {(x: number, y: number) => Promise<void>} press @param {Name} name @param {Role} [role] */
    async #pressWith(press, name, role) {
        await this.enabled(name, role).waitFor();
        await this.settled();
        const { x, y } = await this.centre(name, role);
        // The games take a quick second press on a place that has changed for an accident.
        const last = this.#lastTap;
        if (Math.hypot(x - last.x, y - last.y) < 40) await until("the guard to pass", () => Date.now() > last.time + TOUCH_GUARD_MS);
        await press(x, y);
        this.#lastTap = { x, y, time: Date.now() };
    }

    /** @param {Name} name @param {Role} [role] */
    async click(name, role) {
        await this.#pressWith((x, y) => this.page.mouse.click(x, y), name, role);
    }

    /** @param {Name} name @param {Role} [role] */
    async tap(name, role) {
        await this.#pressWith((x, y) => this.page.touchscreen.tap(x, y), name, role);
    }

    /** @param {Point} from @param {Point} to */
    async drag(from, to, { hold = 0, steps = 6 } = {}) {
        const session = await this.page.context().newCDPSession(this.page);
        const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
        await touch("touchStart", from);
        await this.page.waitForTimeout(hold);
        const events = [];
        for (let step = 1; step <= steps; ++step) {
            const between = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
            events.push(touch("touchMove", { x: between("x"), y: between("y") }));
            await this.page.waitForTimeout(16);
        }
        await Promise.all([...events, touch("touchEnd")]);
    }

    /** Until the result shows. Returns each row's marks. @param {(key: string) => Promise<void>} press */
    async solveWordle(press) {
        const rows = await guessWords(async (guess, told) => {
            for (const key of [...guess, "Enter"]) await press(key);
            return this.page.getByRole("log").getByText(told).textContent();
        });
        await this.page.getByRole("dialog").waitFor();
        return rows;
    }

    /** As a screen reader does, with no pointer. @param {Name} name @param {Role} [role] */
    async activate(name, role) {
        await this.find(name, role).dispatchEvent("click");
    }

    /** @param {string} text */
    async type(text) {
        await this.page.keyboard.type(text);
    }

    /** @param {Name} text */
    async reads(text) {
        await this.page.locator("#outline").getByText(text).first().waitFor({ state: "attached" });
    }

    /** @param {Name} text */
    async hears(text) {
        await this.page.getByRole("log").getByText(text).first().waitFor({ state: "attached" });
    }

    /** All that is on the screen, once it has this. @param {string | RegExp} [text] */
    async reading(text) {
        if (text) await this.reads(text);
        await this.settled();
        return (await this.page.locator("#outline > *").allTextContents()).join("\n");
    }

    /** In number baseball. @param {string} digits */
    async pitch(digits) {
        await this.find("Pitch").waitFor();
        await this.type(`${digits}\n`);
        await this.hears(`${[...digits].join(" ")}: `);
    }

    /** From the screen, or else from its Options. @param {string} name */
    async command(name) {
        await this.settled();
        if ((await this.find(name).count()) === 0) await this.activate("Options");
        await this.activate(name);
    }

    /** @param {string} place */
    async goTo(place) {
        await this.page.evaluate((hash) => (location.hash = hash), place);
    }

    /** Through Settings, until it reports. @param {string} file */
    async importFile(file) {
        await this.goTo("settings");
        const chooser = this.page.waitForEvent("filechooser");
        await this.activate("Import…");
        await (await chooser).setFiles(file);
        await this.find("OK").waitFor();
    }

    async openWordleStatistics() {
        await this.goTo("statistics");
        await this.find("Overview").waitFor({ state: "attached" });
        await this.activate("Wordle");
    }

    async dismissRules() {
        await this.activate("Got it");
        await this.find("Enter").waitFor();
    }

    async dismissWelcome() {
        await this.activate(/^I play often/);
        await this.find("e2").waitFor();
    }

    /** @param {(string | RegExp)[]} choices */
    async startTwoPlayerChess(...choices) {
        await this.page.keyboard.press("Alt+n");
        for (const choice of ["Opponent: Two players", ...choices, "Start"]) await this.activate(choice);
        await this.find("e2").waitFor();
    }

    async keptOffline() {
        const count = readFileSync(join(SITE, "service_worker.js"), "utf8").match(/"sha256-/g).length;
        const cached = () => this.page.evaluate(async () => {
            const [name] = await caches.keys();
            return name ? (await (await caches.open(name)).keys()).length : 0;
        });
        await until("the site to be cached", async () => (await cached()) >= count);
    }
}
