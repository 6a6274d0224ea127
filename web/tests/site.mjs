// The built site in a real browser: served from a sub-path, under its content security policy.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { launchForTests } from "./browser.mjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The service worker is blocked unless asked for, since it would hide requests from page.route. */
const usualContext = { viewport: { width: 1280, height: 900 }, serviceWorkers: "block" };

export async function openSite(launchBrowser = launchForTests) {
	const flags = ["--dir", "dist", "--addr", "127.0.0.1:0", "--prefix", "/sub/path/"];
	const server = spawn("bin/site", ["serve", ...flags], { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
	process.once("exit", () => server.kill());
	const [[line], browser] = await Promise.all([once(createInterface(server.stdout), "line"), launchBrowser()]);
	const url = line.match(/http\S+/)[0];
	return {
		url,
		browser,
		newContext: (options) => browser.newContext({ ...usualContext, baseURL: url, ...options }),
		async close() {
			await browser.close();
			server.kill();
		},
	};
}

const built = (page) => readFileSync(join(root, "dist", page), "utf8");

/** Whether the site was built on the measured fly, rather than on the synthetic stand-in. */
export const onMeasuredCircuit = built("index.html").includes('"circuitKind":"measured"');

function pagesFrom(page) {
	const next = built(page).match(/<link rel="next" href="(.+?)"/)?.[1];
	return next ? [page, ...pagesFrom(next)] : [page];
}

/** The home page and the chapters, in order; and the same followed by the appendices. */
export const mainLine = pagesFrom("index.html");
export const articlePages = [
	...new Set([...mainLine, ...built("index.html").matchAll(/(?<=<li data-number="\w+"><a href=")[^"]+/g)].map(String)),
];

/** Every figure of the built site, with the page that holds it and the module that builds it. print.html has copies. */
export const siteFigures = readdirSync(join(root, "dist"))
	.filter((name) => name.endsWith(".html") && name !== "print.html")
	.flatMap((page) => {
		const tags = built(page).matchAll(/<figure id="(.+?)".*? data-figure="(.+?)"/g);
		return [...tags].map(([, id, module]) => ({ page, id, module }));
	});

export function pageOf(id) {
	const figure = siteFigures.find((candidate) => candidate.id === id);
	if (!figure) throw new Error(`the built site has no figure called ${id}`);
	return figure.page;
}

/** The address of one figure alone, with settings or a level as in a link. */
export function aloneAddress(id, query = {}) {
	return `${pageOf(id)}?${new URLSearchParams({ figure: id, ...query })}&alone`;
}

/** Opens one figure alone, and waits for its first frame. */
export function openFigure(page, id, query) {
	return openLink(page, aloneAddress(id, query));
}

/** Opens a link to a figure, and waits for its first frame. */
export async function openLink(page, address) {
	await page.goto(address);
	const figure = page.locator(`figure#${new URL(address, "http://localhost").searchParams.get("figure")}`);
	await figure.and(page.locator("[data-state=ready], [data-state=failed]")).waitFor({ timeout: 60_000 });
	const failure = figure.locator(".kit-failure");
	if (await failure.count()) throw new Error(await failure.innerText());
	return figure;
}

/** Polls until `read` gives something truthy, and returns it. */
export async function until(read, timeoutMs = 60_000) {
	for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; ) {
		const value = await read();
		if (value) return value;
		await new Promise((resolve) => setTimeout(resolve, 50));
	}
	throw new Error(`timed out waiting for ${read}`);
}

/** The first number in a piece of text, as the page writes numbers. */
export function numberIn(text) {
	return Number(
		text
			.replaceAll(",", "")
			.replace("−", "-")
			.match(/-?\d+(\.\d+)?/)?.[0],
	);
}

export async function readout(figure, name) {
	return numberIn(await figure.locator(`[data-readout=${name}]`).first().textContent());
}

export function press(figure, name) {
	return figure.getByRole("button", { name, exact: true }).first().click();
}

/** Presses a button and returns the bytes of the file that it saves. */
export async function saved(figure, name) {
	const [download] = await Promise.all([figure.page().waitForEvent("download"), press(figure, name)]);
	return Buffer.concat(await (await download.createReadStream()).toArray());
}

export function upload(figure, name, content) {
	const file = { name, mimeType: "application/json", buffer: Buffer.from(content) };
	return figure.locator("input[type=file]").first().setInputFiles(file);
}
