// The main path in WebKitGTK, Safari's engine, over plain WebDriver. Playwright would need its own build.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { long } from "./harness.mjs";
import { followMainPath } from "./main-path.mjs";
import { openSite, until } from "./site.mjs";

const installed = spawnSync("sh", ["-c", "command -v WebKitWebDriver && command -v Xvfb"]).status === 0;
const options = { timeout: 300_000, skip: long.skip || (!installed && "needs WebKitWebDriver and Xvfb on PATH") };

async function freePort() {
	const server = createServer().listen(0, "127.0.0.1");
	await once(server, "listening");
	const { port } = server.address();
	await once(server.close(), "close");
	return port;
}

async function launchWebKit() {
	const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1600x24"]);
	process.once("exit", () => screen.kill());
	const [[display], port] = await Promise.all([once(createInterface(screen.stdout), "line"), freePort()]);
	// With no graphics card, compositing would take most of a processor, and so would optimising each module.
	const env = { ...process.env, DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1", JSC_useOMGJIT: "0" };
	const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
	process.once("exit", () => driver.kill());
	const origin = `http://127.0.0.1:${port}`;
	await until(() => fetch(`${origin}/status`).catch(() => null));

	const send = async (path, body, method = "POST") => {
		const response = await fetch(`${origin}/session${path}`, { method, body: JSON.stringify(body) });
		const { value } = await response.json();
		if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
		return value;
	};
	const { sessionId } = await send("", { capabilities: {} });
	const command = (name, body) => send(`/${sessionId}/${name}`, body);
	return {
		goto: (url) => command("url", { url }),
		evaluate: (read, argument) =>
			command("execute/sync", { script: `return (${read})(arguments[0])`, args: [argument] }),
		async click(xpath) {
			const element = await command("element", { using: "xpath", value: xpath });
			// The driver's own scrolling can leave it out of reach.
			await command("execute/sync", { script: "arguments[0].scrollIntoView({ block: 'center' })", args: [element] });
			await command(`element/${Object.values(element)}/click`, {});
		},
		async close() {
			await send(`/${sessionId}`, undefined, "DELETE");
			driver.kill();
			screen.kill();
		},
	};
}

test("WebKit plays both games, trains, tests and reruns to the same numbers", options, async (t) => {
	const site = await openSite(launchWebKit);
	t.after(() => site.close());
	await followMainPath(site.browser, site.url);
});
