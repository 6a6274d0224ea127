// Reads the site as a phone would, page by page and a screen at a time, and reports each page's length and
// elements, and the renderer's private memory. Nothing here is timed: load.mjs has the first movement.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { max, sum } from "d3-array";
import { articlePages, mainLine, root } from "../tests/site.mjs";
import { flags, phone, tenths, withSite } from "./bench.mjs";

const { dwell, pages, back } = flags({ dwell: 0.5, pages: articlePages.join(","), back: true });
/** A reader's browser keeps recent pages alive for the Back button, which Playwright's does not unless asked. */
const browserOptions = { ignoreDefaultArgs: back === "true" ? ["--disable-back-forward-cache"] : [] };
const levels = ["easy", "medium", "graduate"];

/** The largest renderer's private footprint, as Chromium's task manager counts it on Linux. */
async function privateMegabytes(system) {
	const { processInfo } = await system.send("SystemInfo.getProcessInfo");
	const footprint = ({ id }) =>
		sum(readFileSync(`/proc/${id}/status`, "utf8").matchAll(/(?:RssAnon|VmSwap):\s*(\d+)/g), ([, kB]) => kB / 1024);
	return max(processInfo.filter(({ type }) => type === "renderer").map(footprint));
}

function screensAt(level) {
	document.documentElement.dataset.level = level;
	return document.documentElement.scrollHeight / innerHeight;
}

/** Scrolls to the end, letting figures start on the way, and gives the most elements and memory that it saw. */
async function read(page, system) {
	const most = { elements: 0, "private MB": 0 };
	const scrollOn = () => {
		const before = scrollY;
		scrollBy({ top: innerHeight, behavior: "instant" });
		return scrollY > before;
	};
	do {
		await page.waitForTimeout(1000 * dwell);
		await page.waitForFunction(() => !document.querySelector("[data-state=loading]"), null, { timeout: 120_000 });
		most.elements = Math.max(most.elements, await page.evaluate(() => document.querySelectorAll("*").length));
		most["private MB"] = Math.max(most["private MB"], Math.round(await privateMegabytes(system)));
	} while (await page.evaluate(scrollOn));
	return most;
}

await withSite(async (site) => {
	const system = await site.browser.newBrowserCDPSession();
	const page = await (await site.newContext(phone)).newPage();
	const rows = {};
	for (const name of pages.split(",")) {
		await page.goto(name);
		rows[name] = await read(page, system);
		for (const level of levels) rows[name][level] = tenths(await page.evaluate(screensAt, level));
	}
	const total = (level) => [level, tenths(sum(mainLine, (name) => rows[name]?.[level]))];
	const most = (column) => [column, max(Object.values(rows), (row) => row[column])];
	const columns = ["elements", "private MB", ...levels];
	console.log("The last three columns are screens of 390 by 844, at each level.");
	console.table({
		...rows,
		most: Object.fromEntries(columns.map(most)),
		"main line": Object.fromEntries(levels.map(total)),
	});
	// Read this quickly, much of a peak is earlier pages that are still to be collected.
	await (await page.context().newCDPSession(page)).send("HeapProfiler.collectGarbage");
	await page.waitForTimeout(2000);
	console.log(`Private memory at the end, after a collection: ${Math.round(await privateMegabytes(system))} MB`);
	const first = readdirSync(join(root, "dist/assets")).find((name) => /^engine-live-.*\.wasm$/.test(name));
	const bytes = gzipSync(readFileSync(join(root, "dist/assets", first)), { level: 9 }).length;
	console.log(`WebAssembly before the first figure moves: ${(bytes / 1e6).toFixed(3)} MB gzipped`);
}, browserOptions);
