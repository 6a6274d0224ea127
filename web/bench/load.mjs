// A first visit on a phone, at 10 Mbit/s with a 4x slower CPU, served gzipped. Text should paint within 1 s and
// the first figure move within 3 s.
import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { median } from "d3-array";
import { flags, phone, withSite } from "./bench.mjs";

const { visits } = flags({ visits: 5 });
const connection = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 2e6 / 8 };

/** Stands in front of the site's server and compresses what it sends, once. */
async function compressing(origin) {
	const answers = new Map();
	const compress = async (path) => {
		const answer = await fetch(new URL(origin).origin + path);
		const headers = { "content-type": answer.headers.get("content-type"), "content-encoding": "gzip" };
		return { status: answer.status, headers, body: gzipSync(await answer.arrayBuffer()) };
	};
	const server = createServer(async ({ url }, response) => {
		if (!answers.has(url)) answers.set(url, compress(url));
		const { status, headers, body } = await answers.get(url);
		response.writeHead(status, headers).end(body);
	});
	await once(server.listen(0, "127.0.0.1").unref(), "listening");
	return Object.assign(new URL(origin), { port: server.address().port }).href;
}

async function visit(site, url) {
	const context = await site.newContext({ ...phone, serviceWorkers: "allow" });
	const page = await context.newPage();
	const devtools = await context.newCDPSession(page);
	await devtools.send("Network.enable");
	await devtools.send("Network.emulateNetworkConditions", connection);
	await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
	await page.goto(url, { waitUntil: "commit" });
	const hasMoved = () =>
		/[1-9]/.test(document.querySelector("#opening[data-state=ready] .kit-count")?.textContent ?? "") &&
		performance.now();
	const moved = await (await page.waitForFunction(hasMoved, null, { timeout: 60_000 })).jsonValue();
	const painted = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
	await context.close();
	return { painted, moved };
}

await withSite(async (site) => {
	const url = await compressing(site.url);
	await visit(site, url); // fills the server's cache
	const times = [];
	while (times.length < visits) times.push(await visit(site, url));
	const row = (name, target) => ({ "median ms": Math.round(median(times, (time) => time[name])), "target ms": target });
	console.table({ "text paints": row("painted", 1000), "first figure moves": row("moved", 3000) });
});
