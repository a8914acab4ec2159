// The program's second piece: what plays without it, and what waits for it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { host, openBrowser, Player, SITE } from "./support.js";

const MOST_BEFORE_THE_MENU = 1_500_000;
const WORD_CHALLENGE = "#c=madang1-00e733p4rtk5j2mgwpvsn5panp7y84g6";
const CHESS_LETTER = "#c=madang1-00g010jkgc9d3n3c45b0fdch3k8f77cq47q";
const CHESS_PUZZLE = "#c=madang1-01v45ecy71q3pvdrkc2125a9mmbqrh3s8fxrsbnef340vhd2zwbhzd88e25vrjm19z7tqdh9j3h48db3pwjbpdrrgb2b01z8074yhdw8";
const CHESS_POSITION = "#c=madang1-01nb9sv1x0cd0fr4s7fr2dttc9p8tncw6nqw71decy3jv6p739ysen5k3hd1n38veepgrw0rpmk01rpe7d84hkgyg4ng7eg";
const WAITING = /^Loading…/;

/** The piece is answered with `refuse` until `allow` is called.
 * @param {import("./support.js").Run} t @param {string} place @param {(route: import("playwright-core").Route) => unknown} refuse */
async function visitWithout(t, place, refuse = (route) => route.abort(), piece = "**/later.*") {
    const context = await openBrowser(t, { reducedMotion: "reduce", serviceWorkers: "block" });
    await context.route(piece, refuse);
    const player = await Player.visit(context, `${(await host(t)).url}?seed=1${place}`);
    const allow = async () => {
        await context.unroute(piece);
        await player.page.evaluate(() => dispatchEvent(new Event("online")));
    };
    return { player, allow };
}

test("the menu's download is small", () => {
    const files = readdirSync(join(SITE, "files")).filter((name) => /^(first|madang)\./.test(name));
    const sizes = ["../index.html", ...files].map((name) => gzipSync(readFileSync(join(SITE, "files", name))).length);
    assert.equal(sizes.length, 4);
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok(total <= MOST_BEFORE_THE_MENU, `${total} bytes: \`packaging/web/split_program.py build/web why\` says what holds them`);
});

test("a word and baseball are played without the later code, and the rest waits for it", async (t) => {
    const { player, allow } = await visitWithout(t, WORD_CHALLENGE);
    await player.dismissRules();
    await player.type("mummy\n");
    await player.hears(/^M \w+, U/);
    await player.goTo("baseball");
    await player.pitch("123");
    for (const place of ["chess", "mukjjippa", "calculator", "statistics", "settings"]) {
        await player.goTo("");
        await player.reading("Statistics");
        await player.goTo(place);
        await player.reads(WAITING);
    }
    await allow();
    await player.find("Import…").waitFor();
    assert.deepEqual(player.errors, []);
});

test("a link into chess outlasts a login page that comes in the code's place", async (t) => {
    const { player, allow } = await visitWithout(t, "#chess", (route) => route.fulfill({ body: "<h1>Log in</h1>" }));
    await player.reads(WAITING);
    await allow();
    await player.dismissWelcome();
    await player.type("e4\n");
    await player.find(/^(Pawn|Knight) to [a-h][56]$/).waitFor();
    assert.deepEqual(player.errors, []);
});

test("a friend's move waits for chess to arrive", async (t) => {
    const { player, allow } = await visitWithout(t, CHESS_LETTER);
    await player.reads(WAITING);
    await allow();
    // The address has the code until chess has saved the game.
    await player.page.waitForFunction(() => location.hash === "#chess");
    await player.find("e2").or(player.find("Close")).first().waitFor();
    assert.deepEqual(player.errors, []);
});

test("chess is played without its puzzles, and they wait to be fetched", async (t) => {
    const { player, allow } = await visitWithout(t, "#chess", undefined, "**/puzzles.*");
    await player.dismissWelcome();
    await player.type("e4\n");
    await player.find(/^(Pawn|Knight) to [a-h][56]$/).waitFor();
    await player.activate(/Train/);
    for (const course of [/^Today/, /^Streak/, /^Rush/, /^Rated/]) {
        await player.activate(course);
        await player.reads(WAITING);
        if (course.source !== "^Rated") await player.page.keyboard.press("Escape");
    }
    await allow();
    await player.find("Hint").waitFor();
    assert.deepEqual(player.errors, []);
});

test("every kind of chess link waits for chess's data, which may come after the code", async (t) => {
    for (const link of [CHESS_PUZZLE, CHESS_POSITION, CHESS_LETTER]) {
        const { player, allow } = await visitWithout(t, "#calculator", undefined, "**/chess.*");
        await player.find("Equals").waitFor();
        await player.goTo(link);
        await player.reads(WAITING);
        await allow();
        await player.find("e2").or(player.find("Close")).first().waitFor();
        assert.deepEqual(player.errors, []);
        await player.page.context().close();
    }
});

test("a reload loses no link, while it waits or before a first move", async (t) => {
    for (const [link, piece, sign, home] of [[WORD_CHALLENGE, "words", /^Challenge/, "#wordle"], [CHESS_PUZZLE, "later", "From a friend", CHESS_PUZZLE]]) {
        const { player, allow } = await visitWithout(t, String(link), undefined, `**/${piece}.*`);
        await player.reads(WAITING);
        await player.page.reload();
        await player.reads(WAITING);
        await allow();
        await player.page.waitForFunction((waiting) => !document.querySelector("#outline").textContent.includes(waiting), "Loading…");
        assert.equal(new URL(player.page.url()).hash, home);
        await player.page.reload();
        if (piece === "words") await player.find("Enter").or(player.find("Got it")).first().waitFor();
        if (await player.find("Got it").count()) await player.dismissRules();
        await player.reads(sign);
        await player.page.context().close();
    }
});

test("a link to a word fetches the program once, then the words, and then the rest", async (t) => {
    const site = await host(t);
    const context = await openBrowser(t, { serviceWorkers: "block" });
    const player = await Player.visit(context, site.url + WORD_CHALLENGE);
    await player.dismissRules();
    const asked = site.requests.map((path) => path.replace(/.*\/|\..*/g, "")).filter((name) => /^(first|madang|words|later|puzzles)$/.test(name));
    assert.deepEqual([...asked.slice(0, 3).sort(), ...asked.slice(3, 4)], ["first", "first", "madang", "words"]);
    assert.ok(asked.slice(4).every((name) => name === "later"), String(asked));
});

test("a coach that is asked before the later code answers after it", async (t) => {
    const { player, allow } = await visitWithout(t, "#wordle");
    await player.dismissRules();
    await player.type("mummy\n");
    await player.hears(/^M \w+, U/);
    await player.activate("Coach");
    await player.activate("How many words are left?");
    await player.activate("Figures");
    assert.doesNotMatch(await player.reading("No figures"), /Skill: \d+/);
    await allow();
    await player.reads(/Skill: \d+/);
    assert.deepEqual(player.errors, []);
});
