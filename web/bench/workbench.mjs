// The workbench against its targets: see docs/workbench.md. Each part opens the page afresh.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { max } from "d3-array";
import { openLink, press } from "../tests/site.mjs";
import { flags, mainThreadTasks, pageWithWorkers, tenths, withSite } from "./bench.mjs";

const options = flags({ workers: 2, replicates: 20, parts: "choices,audit,larva,import" });

function record(what, value, unit, limit) {
	const verdict = limit === undefined ? "" : `${value <= limit ? "within" : "OVER"} ${limit} ${unit}`;
	console.log(`${what.padEnd(40)}${`${tenths(value)} ${unit}`.padEnd(16)}${verdict}`);
	if (value > limit) process.exitCode = 1;
}

/** Runs in the page. Browsers report only the tasks of 50 ms or more, which is far lighter than a trace. */
function watchLongTasks() {
	globalThis.longTasks = [];
	const note = (list) => globalThis.longTasks.push(...list.getEntries().map(({ duration }) => duration));
	new PerformanceObserver(note).observe({ type: "longtask" });
}

/** Waits for a condition of the page, polling too seldom to add to its load. */
function when(page, condition) {
	return page.waitForFunction(condition, null, { polling: 50, timeout: 0 });
}

/** Starts a clock, and gives the function that records its time at a condition. */
function stopwatch(page) {
	const began = performance.now();
	return async (what, condition, limit) => {
		await when(page, condition);
		record(what, (performance.now() - began) / 1000, "s", limit);
	};
}

const isPlaying = () => document.querySelector(".bench-screens:not(.bench-waiting)");
const isTaught = () => document.querySelectorAll("[data-finished]").length === 2;

async function choose(page, value) {
	const lap = stopwatch(page);
	await page.locator(`[value=${value}]`).evaluate((radio) => radio.click());
	await lap(`${value}: playing`, isPlaying, 2);
	return lap;
}

/** 10 MB of rows among 3,000 cells with FlyWire's long ids. */
function writeEdgeList(path) {
	const id = (cell) => 720575940600000000n + BigInt(cell) * 7919n;
	let text = "pre_root_id,post_root_id,syn_count\n";
	for (let i = 0; text.length < 10_000_000; i++) {
		text += `${id(i % 3000)},${id((i * 31 + Math.floor(i / 3000) * 17) % 3000)},${1 + (i % 23)}\n`;
	}
	writeFileSync(path, text);
}

const parts = {
	async choices(page) {
		for (const value of ["worm", "pong", "compass", "arena"]) {
			const lap = await choose(page, value);
			await lap(`${value}: taught`, isTaught);
		}
	},
	async audit(page, figure) {
		const lap = stopwatch(page);
		await press(figure, "Audit it");
		const dotted = () => [...document.querySelectorAll("[data-rung]")].every((rung) => rung.querySelector("circle"));
		await lap("audit: a dot on every rung", dotted, 5);
		await lap("audit: verdict", () => document.querySelector("[data-concluded]"), 120);
	},
	async larva(page, _, site) {
		const countFrames = async (ms) => {
			const end = performance.now() + ms;
			let frames = 0;
			for (; performance.now() < end; frames++) await new Promise(requestAnimationFrame);
			return frames;
		};
		const tasks = await mainThreadTasks(site, page, async () => {
			await choose(page, "larva");
			record("larva: frames in play", (await page.evaluate(countFrames, 4000)) / 4, "a second");
		});
		record("larva: longest task, in CPU time", max(tasks, ({ tdur }) => tdur) / 1000, "ms", 50);
	},
	async import(page, figure) {
		const path = join(folder, "edges.csv");
		const lap = stopwatch(page);
		await figure.locator("input[type=file]").setInputFiles(path);
		await lap("10 MB: previewed", () => document.querySelector(".bench-columns"), 3);
		const lapOfUse = stopwatch(page);
		await press(figure, "Use this brain");
		await lapOfUse("10 MB: drawn", () => document.querySelector(".bench-refusal:not([hidden])"));
	},
};

const folder = mkdtempSync(join(tmpdir(), "workbench-"));
writeEdgeList(join(folder, "edges.csv"));
await withSite(async (site) => {
	for (const part of options.parts.split(",")) {
		const page = await pageWithWorkers(site, Number(options.workers));
		const lap = stopwatch(page);
		const figure = await openLink(page, `workbench.html?figure=workbench&replicates=${options.replicates}`);
		await lap("opening: playing", isPlaying);
		await lap("opening: taught", isTaught);
		await page.evaluate(watchLongTasks);
		await parts[part](page, figure, site);
		const long = await page.evaluate(() => globalThis.longTasks);
		record(`${part}: tasks over 50 ms${long.length > 0 ? `, to ${max(long)} ms` : ""}`, long.length, "tasks", 0);
		await page.context().close();
	}
}).finally(() => rmSync(folder, { recursive: true }));
