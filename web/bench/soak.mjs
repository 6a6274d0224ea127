// Goes round all the figures, on one page, at top speed, training and rerunning, and samples memory after each
// round. It should be flat once the first round has mounted everything.
import { execFileSync } from "node:child_process";
import { sum } from "d3-array";
import { flags, tenths, withSite, workHard } from "./bench.mjs";

const { minutes, dwell } = flags({ minutes: 30, dwell: 3 });
const megabytes = (bytes) => tenths(bytes / 2 ** 20);

function keepEngineMemory() {
	const { instantiate } = WebAssembly;
	WebAssembly.instantiate = async (...args) => {
		const instance = await instantiate(...args);
		window.engineMemories = [...(window.engineMemories ?? []), instance.exports.mem];
		return instance;
	};
}

async function sample({ browser }, page) {
	const [devtools, system] = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];
	await devtools.send("HeapProfiler.collectGarbage");
	const { processInfo } = await system.send("SystemInfo.getProcessInfo");
	const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
	const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", renderers.join(",")], { encoding: "utf8" });
	return {
		"script heap MB": megabytes((await devtools.send("Runtime.getHeapUsage")).usedSize),
		"engine MB": megabytes(sum(await page.evaluate(() => engineMemories.map(({ buffer }) => buffer.byteLength)))),
		"page and workers MB": megabytes(1024 * sum(kilobytes.split("\n"), Number)),
		nodes: (await devtools.send("Memory.getDOMCounters")).nodes,
	};
}

await withSite(async (site) => {
	const page = await (await site.newContext()).newPage();
	await page.addInitScript(keepEngineMemory);
	await page.goto("print.html?level=graduate");
	const rows = [];
	const began = Date.now();
	do {
		for (const figure of await page.locator("figure[data-figure]:visible").all()) {
			await figure.scrollIntoViewIfNeeded();
			await figure.and(page.locator("[data-state=ready]")).waitFor();
			await workHard(figure);
			await page.waitForTimeout(1000 * dwell);
			// Training is left to go on; other runs would pile up. One may end by itself at any moment.
			if ((await figure.getAttribute("id")) === "training") continue;
			await figure.getByRole("button", { name: "Stop" }).evaluateAll((stops) => stops[0]?.click());
		}
		rows.push({ minute: tenths((Date.now() - began) / 60_000), ...(await sample(site, page)) });
	} while (Date.now() - began < 60_000 * minutes);
	console.table(rows);
});
