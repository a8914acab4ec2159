// Several people on one browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openShelf, skipToBackup } from "./shelf.js";
import { host, openBrowser, PHONE, Player, until } from "./support.js";

/** @param {Player} player @param {string} name @param {string} verb */
async function giveName(player, name, verb) {
    await player.find(verb).waitFor();
    await player.settled();
    await player.type(name);
    await player.activate(verb);
}

test("two players", async (t) => {
    const site = await host(t);
    const context = await openBrowser(t, { serviceWorkers: "block" });
    const shelf = await openShelf(context, site);
    const visit = (place = "") => Player.visit(context, `${site.url}?seed=1#${place}`);
    const hers = async () => (await shelf.index()).files.filter(({ path }) => /^\/data\/players\/[\da-f]{12,}\//.test(path));
    const first = await visit("baseball");

    await t.test("have their own games, which outlast a reload", async () => {
        await first.pitch("123");
        await first.goTo("settings");
        await first.activate("Players…");
        await first.activate("Add a player");
        await giveName(first, "Mum", "Next");
        await giveName(first, "Minji", "Start");
        await first.find("Player: Minji").waitFor();
        await first.goTo("baseball");
        await first.pitch("456");
        await first.page.reload();
        assert.doesNotMatch(await first.reading("4 5 6"), /1 2 3/);
    });

    await t.test("have their own backups", async () => {
        // The wait for a backup begins with a visit's first move.
        await first.pitch("147");
        await skipToBackup(first.page);
        await first.pitch("789");
        await until("her backup", async () => (await hers()).some(({ path }) => /\/backups\/madang-/.test(path)));
    });

    await t.test("keep to their tabs", async () => {
        const second = await visit();
        await second.activate("Switch to Mum");
        await second.find("Player: Mum").waitFor();
        await second.goTo("baseball");
        assert.doesNotMatch(await second.reading("1 2 3"), /4 5 6/);
        await second.pitch("234");
        await second.page.close();
        await first.page.reload();
        assert.doesNotMatch(await first.reading("7 8 9"), /2 3 4/);
    });

    await t.test("and one is removed without the other", async () => {
        await first.goTo("settings");
        for (const name of ["Players…", "Edit mine", "Remove…", "Just remove", "Remove"]) await first.activate(name);
        await first.find("Player: Mum").waitFor();
        assert.deepEqual(await hers(), []);
        await first.page.reload();
        await first.ready();
        await first.goTo("baseball");
        assert.match(await first.reading("2 3 4"), /1 2 3/);
        assert.deepEqual(first.errors, []);
    });
});

test("a phone vibrates at a throw until that is switched off, and a desktop has no such switch", async (t) => {
    const site = await host(t);
    const context = await openBrowser(t, PHONE);
    await context.addInitScript("globalThis.pulses = 0; navigator.vibrate = () => ++pulses > 0");
    const player = await Player.visit(context, `${site.url}?seed=1#mukjjippa`);
    const throwRock = async (/** @type {number} */ number) => {
        await player.goTo("mukjjippa");
        await player.tap(/rock$/i);
        await player.hears(new RegExp(`^${number}\\. `));
        return player.page.evaluate("pulses");
    };
    assert.equal(await throwRock(1), 1);
    await player.goTo("settings");
    await player.activate(/^Vibration/, "switch");
    assert.equal(await throwRock(2), 1);

    const desktop = await Player.visit(await openBrowser(t), `${site.url}#settings`);
    assert.doesNotMatch(await desktop.reading("Sound"), /Vibration/);
});
