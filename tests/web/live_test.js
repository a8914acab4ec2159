// Live games through stock ntfy on this machine: two browsers, and a browser against the native program.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { chooseRelay, startStormyRelay } from "./relay.js";
import { host, openBrowser, PHONE, Player, ROOT, scratch, until } from "./support.js";

/** @typedef {import("./support.js").Run} Run */

/** @param {Run} t @param {string[]} words */
function startConsole(t, words) {
    const program = spawn(join(ROOT, "build/madang"), [...words, "--console", "--lang", "en", "--data-dir", scratch(t)],
        { env: { ...process.env, MADANG_LOOPBACK_ONLY: "1" }, stdio: ["pipe", "pipe", "inherit"] });
    t.after(() => program.kill());
    /** @type {string[]} */
    const lines = [];
    createInterface(program.stdout).on("line", (line) => lines.push(line));
    return {
        lines,
        ended: once(program, "close"),
        /** @param {string} line */
        type: (line) => program.stdin.write(`${line}\n`),
        /** @param {string} line */
        prints: (line) => until(line, () => lines.includes(line)),
    };
}

/** With a list of all that it asks of other hosts than the site.
 * @param {Run} t @param {string} site @param {string} place @param {Parameters<typeof openBrowser>[1]} [options] */
async function visit(t, site, place, options) {
    const context = await openBrowser(t, options);
    /** @type {string[]} */
    const foreign = [];
    context.on("request", (request) => /^(blob:|data:)/.test(request.url()) || request.url().startsWith(site) ||
        foreign.push(`${request.url()} ${request.postData() ?? ""}`));
    return { player: await Player.visit(context, site + place), foreign };
}

/** @param {Player} player @param {string} name */
async function accept(player, name) {
    await player.activate("Connect");
    await player.enabled("Join").waitFor();
    await player.type(`${name}\n`);
}

test("two browsers play a duel, through mishaps, a reload and a relay that is killed and forgets", async (t) => {
    const [site, relay] = [await host(t), await startStormyRelay(t)];
    const { player: ann, foreign: annsRequests } = await visit(t, site.url, "#baseball");
    await ann.find("Pitch").waitFor();
    await ann.command("Play a friend live");
    await ann.activate("Make a link");
    await ann.find(/My own/).waitFor();
    assert.deepEqual(annsRequests, [], "nobody is contacted before a relay is chosen");
    await chooseRelay(ann, relay.url);
    await ann.click("Send the link");
    const link = await until("the link", async () =>
        /#room=\w+/.exec(await ann.page.evaluate(() => navigator.clipboard.readText()))?.[0]);

    const { player: ben, foreign: bensRequests } = await visit(t, site.url, link, { viewport: PHONE.viewport });
    await ben.reads(relay.url);
    assert.deepEqual(bensRequests, [], "a link's relay is not contacted before the player agrees");
    await accept(ben, "Ben");
    await ann.reads("Ben");
    assert.match(ben.page.url(), /#table=/, "the secret has left the address");

    for (const [player, code] of /** @type {const} */ ([[ann, "123"], [ben, "456"]])) {
        await player.find("Hide it").waitFor();
        await player.type(`${code}\n`);
    }
    await ann.enabled("Pitch").waitFor();
    await ann.type("465\n");
    await ann.hears("4 6 5, 2 balls 1 strike");

    await ben.page.reload();
    await ben.enabled("Pitch").waitFor();
    await relay.kill();
    await ben.type("789\n");
    await ben.reads("Offline: sends later");
    await relay.start({ forgets: true });
    await ben.hears("7 8 9, Nothing");

    for (const [player, pitch] of /** @type {const} */ ([[ann, "456"], [ben, "132"]])) {
        await player.enabled("Pitch").waitFor();
        await player.type(`${pitch}\n`);
    }
    await ann.reads("You win!");
    await ben.reads("Their code was 123.");

    const secret = link.slice("#room=l".length + 6).slice(0, 32);
    for (const request of [...annsRequests, ...bensRequests]) {
        assert.ok(request.startsWith(relay.url) && !request.includes(secret), request);
    }
    assert.deepEqual([...ann.errors, ...ben.errors, ...relay.mishaps], []);
});

test("a browser plays chess against the native program, through the same", async (t) => {
    const [site, relay] = [await host(t), await startStormyRelay(t)];
    const white = startConsole(t, ["live", "chess", "--clock", "10+5", "--relay", relay.url]);
    const link = await until("the link", () => white.lines[0]);
    const { player: black } = await visit(t, site.url, link.slice(link.indexOf("#")));
    await accept(black, "Ben");
    await black.find("e7").waitFor();

    white.type("f3");
    await black.hears("Pawn to f3");
    await black.type("e5\n");
    await white.prints("e5");

    await black.page.reload();
    await black.find("e7").waitFor();
    await relay.kill();
    white.type("g4");
    await relay.start({ forgets: true });
    await black.hears("Pawn to g4");
    await black.type("Qh4\n");
    assert.deepEqual(await white.ended, [0, null]);
    assert.deepEqual([white.lines[2], white.lines.at(-1)], ["Qh4#", "0-1"]);
    await black.reads("You win");
    assert.deepEqual([...black.errors, ...relay.mishaps], []);
});
