// A plain host for the site, and a player who finds things by their accessible names.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "build/web/site");
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export function scratch(t) {
    const folder = mkdtempSync(join(tmpdir(), "madang-web-"));
    t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    return folder;
}

/** As GitHub Pages does: from a sub-folder, and without the headers that threads need. */
export async function host(t) {
    const site = { folder: SITE, requests: [], online: true };
    const server = createServer((request, response) => {
        if (!site.online) return request.socket.destroy();
        const path = new URL(request.url, "http://localhost").pathname;
        const file = path.slice(FOLDER.length) || "index.html";
        site.requests.push(path);
        try {
            const body = readFileSync(join(site.folder, path.startsWith(FOLDER) ? file : "none"));
            response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
            response.end(body);
        } catch {
            response.writeHead(404).end();
        }
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    t.after(() => server.close().closeAllConnections());
    site.url = `http://localhost:${server.address().port}${FOLDER}`;
    return site;
}

/** With `profile`, what it stores outlasts it. */
export async function openBrowser(t, { profile = "", ...options } = {}) {
    const context = await chromium.launchPersistentContext(profile, {
        executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
        viewport: { width: 1120, height: 760 },
        locale: "en-GB",
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
    });
    context.setDefaultTimeout(Number(process.env.MADANG_WEB_TIMEOUT_MS ?? 60_000));
    t.after(() => context.close());
    return context;
}

function marksOf(guess, answer) {
    const spare = [...answer].filter((letter, place) => letter !== guess[place]);
    return [...guess].map((letter, place) => {
        if (letter === answer[place]) return "correct";
        return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "present" : "absent";
    });
}

export class Player {
    errors = [];

    constructor(page) {
        this.page = page;
        page.on("pageerror", (error) => this.errors.push(error.message));
    }

    static async visit(context, url) {
        const player = new Player(await context.newPage());
        await player.page.goto(url);
        await player.ready();
        return player;
    }

    async ready() {
        await this.page.locator("#outline h1").waitFor({ state: "attached" });
    }

    /** A string is the whole name, or all of it up to a comma. */
    find(name, role = "button") {
        const literal = () => name.replace(/[^\p{L}\p{N} ]/gu, "\\$&");
        return this.page.getByRole(role, { name: typeof name === "string" ? new RegExp(`^${literal()}(,|$)`) : name }).first();
    }

    async centre(name, role) {
        const box = await this.find(name, role).boundingBox();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }

    /** Until the elements are where the picture is. */
    async settled() {
        for (let before, now; now === undefined || before !== now; await this.page.waitForTimeout(200)) {
            [before, now] = [now, await this.page.locator("#outline").innerHTML()];
        }
    }

    async click(name, role) {
        await this.find(name, role).waitFor();
        await this.settled();
        const { x, y } = await this.centre(name, role);
        await this.page.mouse.click(x, y);
    }

    async tap(name, role) {
        await this.find(name, role).waitFor();
        await this.settled();
        const { x, y } = await this.centre(name, role);
        await this.page.touchscreen.tap(x, y);
    }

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

    /** Plays whatever fits all that has been announced, until the result shows. Returns each row's marks. */
    async solveWordle(press) {
        const rows = [];
        let words = readFileSync(join(ROOT, "assets/words/words.txt"), "utf8").toUpperCase().trim().split("\n");
        for (let row = 1; row <= 6; ++row) {
            const [guess] = words;
            for (const key of [...guess, "Enter"]) await press(key);
            const told = this.page.getByRole("log").getByText(new RegExp(`^${[...guess].join(" \\w+, ")} \\w+$`));
            const marks = (await told.textContent()).split(", ").map((part) => part.slice(2));
            rows.push(marks);
            if (marks.every((mark) => mark === "correct")) break;
            words = words.filter((word) => String(marksOf(guess, word)) === String(marks));
        }
        await this.page.getByRole("dialog").waitFor();
        return rows;
    }

    /** As a screen reader does, with no pointer. */
    async activate(name, role) {
        await this.find(name, role).dispatchEvent("click");
    }

    async type(text) {
        await this.page.keyboard.type(text);
    }

    async reads(text) {
        await this.page.locator("#outline").getByText(text).first().waitFor({ state: "attached" });
    }

    async hears(text) {
        await this.page.getByRole("log").getByText(text).first().waitFor({ state: "attached" });
    }

    async reading() {
        await this.settled();
        return (await this.page.locator("#outline > *").allTextContents()).join("\n");
    }

    async dismissRules() {
        await this.activate("Got it");
        await this.find("Enter").waitFor();
    }

    async dismissWelcome() {
        await this.activate(/^I play often/);
        await this.find("e2").waitFor();
    }

    async startTwoPlayerChess() {
        await this.page.keyboard.press("Alt+n");
        await this.activate("Opponent: Two players");
        await this.activate("Start");
        await this.find("e2").waitFor();
    }

    async keptOffline() {
        const count = readFileSync(join(SITE, "service_worker.js"), "utf8").match(/"sha256-/g).length;
        const cached = () => this.page.evaluate(async () => {
            const [name] = await caches.keys();
            return name ? (await (await caches.open(name)).keys()).length : 0;
        });
        while ((await cached()) < count) await this.page.waitForTimeout(100);
    }
}
