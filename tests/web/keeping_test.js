// No game is lost: through reloads, crashes, other tabs and a store that fails.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { host, openBrowser, Player, ROOT, scratch } from "./support.js";

const baseball = (site) => `${site.url}?seed=1#baseball`;

test("a move survives a reload, a closed tab and a killed browser, and play goes on offline", async (t) => {
    const site = await host(t);
    const profile = scratch(t);
    let context = await openBrowser(t, { profile });
    let player = await Player.visit(context, baseball(site));
    await player.keptOffline();
    site.online = false;

    await player.pitch("123");
    await player.page.reload();
    await player.pitch("456");
    await player.page.close();
    player = await Player.visit(context, baseball(site));
    const browser = await context.browser().newBrowserCDPSession();
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    await player.pitch("789");
    const closed = context.waitForEvent("close");
    // Some may have ended by themselves, so the status says nothing.
    spawnSync("sh", ["-c", `kill -KILL ${processInfo.map(({ id }) => id).join(" ")}`]);
    await closed;

    context = await openBrowser(t, { profile });
    player = await Player.visit(context, baseball(site));
    await player.reads("7 8 9");
    assert.match(await player.reading(), /1 2 3.*\n.*4 5 6.*\n.*7 8 9/);
});

test("two tabs take turns, and neither overwrites the other", async (t) => {
    const site = await host(t);
    const context = await openBrowser(t);
    const first = await Player.visit(context, baseball(site));
    await first.pitch("123");
    const second = await Player.visit(context, baseball(site));
    await second.pitch("456");
    await first.page.getByRole("button", { name: "Continue here" }).click();
    await first.reads("4 5 6");
    await first.pitch("789");
    await second.page.getByRole("button", { name: "Continue here" }).click();
    await second.reads("7 8 9");
    assert.match(await second.reading(), /1 2 3.*\n.*4 5 6.*\n.*7 8 9/);
});

test("a full or denied store says so", async (t) => {
    const site = await host(t);
    const context = await openBrowser(t);
    const player = await Player.visit(context, baseball(site));
    await player.pitch("123");
    await player.page.evaluate(() => {
        const { put } = IDBObjectStore.prototype;
        globalThis.makeRoom = () => (IDBObjectStore.prototype.put = put);
        IDBObjectStore.prototype.put = () => {
            throw new DOMException("full", "QuotaExceededError");
        };
    });
    await player.pitch("456");
    await player.reads(/^Not saved.*full/);

    await player.page.evaluate("makeRoom()");
    await player.pitch("789");
    assert.doesNotMatch(await player.reading(), /Not saved/);
    await player.page.reload();
    await player.reads("4 5 6");

    await context.addInitScript(() => (IDBFactory.prototype.open = () => {
        throw new DOMException("denied", "SecurityError");
    }));
    await player.page.reload();
    await player.pitch("123");
    await player.reads(/^Not saved/);
});

test("an export moves between the browser and the desktop, both ways", async (t) => {
    const folder = scratch(t);
    const desktop = (...words) => execFileSync(join(ROOT, "build/madang"), [...words, "--lang", "en", "--data-dir", folder], { encoding: "utf8" });
    const player = await Player.visit(await openBrowser(t), baseball(await host(t)));
    await player.pitch("123");
    await player.page.evaluate(() => (location.hash = "settings"));
    const download = player.page.waitForEvent("download");
    await player.activate("Export…");
    const fromBrowser = join(folder, "browser.json");
    await (await download).saveAs(fromBrowser);
    await player.activate("OK");
    assert.match(desktop("import", fromBrowser), /1 game/);

    desktop("import", join(ROOT, "tests/engine/store/fixtures/version1.json"));
    const fromDesktop = join(folder, "desktop.json");
    desktop("export", fromDesktop);
    const added = JSON.parse(readFileSync(fromDesktop, "utf8")).games.length - 1;
    await player.settled();
    await player.page.mouse.move(560, 400);
    await player.page.mouse.wheel(0, 2000);
    const chooser = player.page.waitForEvent("filechooser");
    await player.click("Import…");
    await (await chooser).setFiles(fromDesktop);
    await player.reads(new RegExp(`${added} (new )?games`));
});
