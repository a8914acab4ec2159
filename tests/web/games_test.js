// Each game by mouse and keys, and the ways in which the site is a page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { host, openBrowser, Player, ROOT, scratch } from "./support.js";

const SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

test("the games", async (t) => {
    const site = await host(t);
    const context = await openBrowser(t);
    const foreign = [];
    context.on("request", (request) => /^(blob:|data:)/.test(request.url()) || request.url().startsWith(site.url) || foreign.push(request.url()));
    const player = await Player.visit(context, `${site.url}?seed=1`);
    const { page } = player;
    const play = (name, steps) => t.test(name, async () => {
        await player.click(name);
        await steps();
        await page.evaluate(() => (location.hash = ""));
        await player.find("Statistics").waitFor();
    });

    await play("Wordle", async () => {
        await player.dismissRules();
        await player.type("crane\n");
        await player.hears(/^C \w+, R \w+, A \w+, N \w+, E \w+$/);
        for (const key of [..."MOIST", "Enter"]) await player.click(key);
        await player.reads(/Row 2, tile 5: T \w+/);
        await player.click("Coach");
        await player.click("How many words are left?");
        await player.click("Figures");
        await player.reads(/Skill: \d+/);
    });

    await play("Chess", async () => {
        await player.dismissWelcome();
        await player.click("e2");
        await player.click("e4");
        await player.find(/^(Pawn|Knight) to [a-h][56]$/).waitFor();
        await player.type("Nf3\n");
        await player.hears("Knight to f3");
        await page.keyboard.press("Control+c");
        assert.match(await page.evaluate(() => navigator.clipboard.readText()), /1\. e4 \S+ 2\. Nf3/);

        await page.evaluate((text) => navigator.clipboard.writeText(text), SCHOLARS_MATE);
        await page.keyboard.press("Control+v");
        await player.hears(/Knight to f6\. Blunder/);
        assert.equal(await player.find(/^Madang/).count(), 0, "there is no choice of engine");
        const download = page.waitForEvent("download");
        await page.keyboard.press("Control+s");
        assert.match(readFileSync(await (await download).path(), "utf8"), /Qxf7#/);
    });

    await play("Number Baseball", async () => {
        await player.find("Pitch").waitFor();
        await player.type("123\n");
        await player.hears(/1 2 3: /);
        for (const key of ["4", "5", "6", "Pitch"]) await player.click(key);
        await player.hears(/4 5 6: /);
    });

    await play("Muk-jji-ppa", async () => {
        await player.click("Rock");
        await player.hears(/^1\. /);
        await player.type("p");
        await player.hears(/^2\. /);
    });

    await play("String Calculator", async () => {
        await player.find("Equals").waitFor();
        await player.type("10,20");
        for (const key of ["Colon", "3", "Equals"]) await player.click(key);
        await player.hears("= 33");
    });

    assert.deepEqual(player.errors, []);
    assert.deepEqual(foreign, []);
});

// A review searches a fixed number of nodes, so one evaluation that differed would change its scores.
test("the engine scores a game as it does natively", async (t) => {
    // Both kings change sides of the board, and pieces leave it until it is an ending.
    const game = `1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Bg4 6. d4 exd4 7. Qxd4 Qxd4 8. Nxd4 O-O-O
        9. Be3 Bc5 10. Nxc6 Bxe3 11. Nxd8 Kxd8 12. fxe3 Ke7 13. Rxf7+ Kxf7 *`;
    const scoresIn = (/** @type {string} */ pgn) => [...pgn.matchAll(/%eval\s+([^\]]+)/g)].map(([, score]) => score);
    const native = execFileSync(join(ROOT, "build/madang"), ["chess", "review", "-", "--data-dir", scratch(t)], { input: game, encoding: "utf8" });
    assert.ok(new Set(scoresIn(native)).size > 15, native);

    const player = await Player.visit(await openBrowser(t), `${(await host(t)).url}#chess`);
    await player.dismissWelcome();
    await player.page.evaluate((text) => navigator.clipboard.writeText(text), game);
    await player.page.keyboard.press("Control+v");
    await player.hears("The review is done.");
    const download = player.page.waitForEvent("download");
    await player.page.keyboard.press("Control+s");
    assert.deepEqual(scoresIn(readFileSync(await (await download).path(), "utf8")), scoresIn(native));
});

test("the page", async (t) => {
    const site = await host(t);
    const context = await openBrowser(t, { locale: "ko-KR", colorScheme: "dark", deviceScaleFactor: 1.5 });
    const player = await Player.visit(context, site.url);
    const { page } = player;

    await t.test("follows the system's language, theme and pixel ratio", async () => {
        await player.find("설정").waitFor();
        const background = () => page.locator("html").evaluate((html) => html.style.background);
        assert.equal(await background(), "rgb(24, 22, 20)");
        await page.emulateMedia({ colorScheme: "light" });
        await player.settled();
        assert.equal(await background(), "rgb(246, 242, 234)");
        assert.deepEqual(await page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ { width, height }) => [width, height]), [1680, 1140]);
    });

    await t.test("has links, Back and Forward", async () => {
        await player.click("설정");
        await page.waitForURL(/#settings$/);
        assert.doesNotMatch(await player.reading(), /외부 엔진/);
        await page.goBack();
        await player.find("체스").waitFor();
        await page.goForward();
        await player.find("정보").waitFor();
        await page.goto(`${site.url}index.html?lang=en&theme=dark#chess`);
        await player.dismissWelcome();
        await player.find("Undo").waitFor();
    });

    await t.test("opens a dropped file", async () => {
        await page.evaluate((text) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "기보.pgn"));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }, SCHOLARS_MATE);
        await player.find("Queen takes on f7").waitFor();
    });

    await t.test("takes Hangul from an input method", async () => {
        await player.click("More");
        await player.click("Comment…");
        await page.locator("#field:focus").waitFor({ state: "attached" });
        const input = await context.newCDPSession(page);
        const compose = (text) => input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
        for (const stages of ["ㅈ조좋", "ㅇ으은", " ", "ㅅ수", "."]) {
            if (stages.length === 1) await player.type(stages);
            if (stages.length === 1) continue;
            for (const stage of stages) await compose(stage);
            await input.send("Input.insertText", { text: stages.at(-1) });
        }
        for (const stage of "ㄸ또똠") await compose(stage);
        await player.click("OK");
        await player.reads("좋은 수.똠");
    });

    await t.test("draws nothing at rest", async () => {
        await page.evaluate(() => (location.hash = ""));
        await player.find("Statistics").waitFor();
        await player.settled();
        await page.waitForTimeout(1000);
        const callbacks = await page.evaluate(async () => {
            const { setTimeout: wait, requestAnimationFrame: nextFrame } = globalThis;
            let count = 0;
            Object.assign(globalThis, { setTimeout: (callback, delay) => (++count, wait(callback, delay)) });
            globalThis.requestAnimationFrame = (callback) => (++count, nextFrame(callback));
            await new Promise((resolve) => wait(resolve, 1500));
            return count;
        });
        assert.equal(callbacks, 0);
    });

    assert.deepEqual(player.errors, []);
});
