// Stock ntfy on this machine.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request as ask } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { listen, ROOT, scratch, until } from "./support.js";

/** @typedef {import("./support.js").Run} Run */

/** As `./run relay` starts it. @param {Run} t */
export async function startRelay(t) {
    const probe = createServer();
    const port = await listen({ after() {} }, probe);
    await once(probe.close(), "close");
    const url = `http://127.0.0.1:${port}`;
    let folder = scratch(t);
    /** @type {import("node:child_process").ChildProcess} */
    let server;
    const start = async ({ forgets = false } = {}) => {
        if (forgets) folder = scratch(t);
        server = spawn(join(ROOT, "run"), ["relay"],
            { env: { ...process.env, PORT: String(port), MADANG_RELAY_DIR: folder }, stdio: "ignore" });
        await until("the relay", () => fetch(`${url}/v1/health`).then(({ ok }) => ok, () => false));
    };
    const kill = () => server.kill("SIGKILL") && once(server, "exit");
    t.after(kill);
    await start();
    return { url, start, kill };
}

/** The same behind a line on which every other message meets the next of the `mishaps` that are left.
 * @param {Run} t */
export async function startStormyRelay(t) {
    const relay = await startRelay(t);
    const mishaps = ["lost", "repeated", "late", "altered", "429"];
    const headers = { "Access-Control-Allow-Origin": "*" };
    let posts = 0;
    /** @type {string[]} */
    let late = [];
    const line = createServer(async (request, response) => {
        const url = relay.url + request.url;
        if (request.method !== "POST") {
            const call = ask(url, (answer) => {
                answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode ?? 502, headers));
            });
            response.on("close", () => call.destroy());
            return call.on("error", () => response.destroy()).end();
        }
        const sealed = await text(request);
        const mishap = ++posts % 2 === 0 ? mishaps.shift() : undefined;
        if (mishap === "429") return response.writeHead(429, headers).end();
        const bodies = { lost: [], late: [], repeated: [sealed, sealed], altered: [`AAAA${sealed.slice(4)}`] }[mishap] ??
            [sealed, ...late.splice(0)];
        if (mishap === "late") late = [sealed];
        try {
            for (const body of bodies) await fetch(url, { method: "POST", body });
            return response.writeHead(200, headers).end('{"id":"0","event":"message"}');
        } catch {
            return response.destroy();
        }
    });
    return { ...relay, url: `http://127.0.0.1:${await listen(t, line)}`, mishaps };
}

/** In the dialog that asks for one. @param {import("./support.js").Player} player @param {string} url */
export async function chooseRelay(player, url) {
    await player.activate(/My own/);
    // Without the field, Enter would choose the public relay.
    await player.page.getByLabel("The relay's address").and(player.page.locator("#field:focus")).waitFor({ state: "attached" });
    await player.type(`${url}\n`);
}
