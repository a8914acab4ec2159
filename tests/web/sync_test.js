// A browser and the native program are one player, and two browsers a group, through stock ntfy.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { chooseRelay, startRelay } from "./relay.js";
import { host, openBrowser, PHONE, Player, ROOT, scratch, until } from "./support.js";

/** Each call is one command, and gives its output. @param {import("./support.js").Run} t */
function nativeProgram(t) {
    const folder = scratch(t);
    /** @param {string[]} words */
    return async (...words) => (await promisify(execFile)(join(ROOT, "build/madang"),
        [...words, "--lang", "en", "--data-dir", folder], { env: { ...process.env, MADANG_LOOPBACK_ONLY: "1" } })).stdout;
}

/** What stands after the "#" of the link that ends `text`. @param {string} text */
const placeIn = (text) => text.slice(text.lastIndexOf("#") + 1).trim();

test("a phone gets all of the desktop's games, and can cut it off", async (t) => {
    const [site, relay] = [await host(t), await startRelay(t)];
    const desktop = nativeProgram(t);
    // SQLite leaves its log beside a file that it has read.
    const copy = join(scratch(t), "version1.db");
    copyFileSync(join(ROOT, "tests/engine/store/fixtures/version1.db"), copy);
    await desktop("import", copy);
    const link = await desktop("sync", "start", "--relay", relay.url);

    const phone = await Player.visit(await openBrowser(t, PHONE), `${site.url}#${placeIn(link)}`);
    await phone.activate("Connect");
    await phone.activate("Sync with it");
    await phone.reads(/^Computer [0-9A-F]{4}/);
    await phone.reads("Last synced just now");
    assert.doesNotMatch(phone.page.url(), /room=/);

    await phone.page.reload();
    await phone.activate("Devices…");
    await phone.reads(/^Computer [0-9A-F]{4}/);
    await until("the phone's receipt", async () => /Phone [0-9A-F]{4}: Last synced/.test(await desktop("sync")));

    await phone.activate(/^Cut off Computer/);
    await phone.activate("Cut it off");
    await phone.reads("Waiting for another device");
    await until("the desktop to be cut off", () => desktop("sync").then(() => false, ({ stderr }) => /cut this one off/.test(stderr)));
    assert.deepEqual(phone.errors, []);
});

test("a game played in the browser reaches the desktop through a relay that was killed", async (t) => {
    const [site, relay] = [await host(t), await startRelay(t)];
    const desktop = nativeProgram(t);
    const link = await desktop("sync", "start", "--relay", relay.url);
    const player = await Player.visit(await openBrowser(t), `${site.url}?seed=1#${placeIn(link)}`);
    await player.activate("Connect");
    await player.activate("Sync with it");
    await player.reads(/^Computer [0-9A-F]{4}/);

    await relay.kill();
    await player.goTo("baseball");
    await player.pitch("123");
    await relay.start();
    await player.page.reload();
    await until("the pitch", async () => (await desktop("sync")) && (await desktop("export", "-")).includes('"moves":["123"]'));
    assert.deepEqual(player.errors, []);
});

test("two browsers share a group's table", async (t) => {
    const [site, relay] = [await host(t), await startRelay(t)];
    const ann = await Player.visit(await openBrowser(t), `${site.url}#friends`);
    await ann.activate("Start a group");
    await chooseRelay(ann, relay.url);
    await ann.find("Start").waitFor();
    await ann.type("Ann\n");
    await ann.reads(/^Put it in your family's chat/);
    await ann.click("Send the invitation");
    const message = await until("the link", () => ann.page.evaluate(() => navigator.clipboard.readText()));
    await ann.page.keyboard.press("Escape");

    const bob = await Player.visit(await openBrowser(t), `${site.url}#${placeIn(message)}`);
    await bob.activate("Connect");
    await bob.find("Join").waitFor();
    await bob.type("Bob\n");
    await bob.reads("Our family");
    await bob.find("Ann").waitFor();
    await ann.find("Bob").waitFor();
    assert.deepEqual([...ann.errors, ...bob.errors], []);
});
