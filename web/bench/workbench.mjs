// The workbench against its targets: see docs/workbench.md. Each part opens the page afresh, and traces its main thread.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { max, sum } from "d3-array";
import { openLink, press } from "../tests/site.mjs";
import { flags, mainThreadTasks, pageWithWorkers, tenths, withSite } from "./bench.mjs";

const options = flags({ workers: 2, replicates: 20, parts: "choices,audit,larva,import" });
const rows = {};

function record(what, value, unit, limit) {
	rows[what] = { value: tenths(value), unit, limit, met: limit === undefined ? "" : value <= limit };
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
	await lap(`${value}: taught`, isTaught);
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
		for (const value of ["worm", "pong", "compass", "arena"]) await choose(page, value);
	},
	async audit(page, figure) {
		const lap = stopwatch(page);
		await press(figure, "Audit it");
		const dotted = () => [...document.querySelectorAll("[data-rung]")].every((rung) => rung.querySelector("circle"));
		await lap("audit: a dot on every rung", dotted, 5);
		await lap("audit: verdict", () => document.querySelector("[data-concluded]"), 120);
	},
	async larva(page) {
		await choose(page, "larva");
		const countFrames = async (ms) => {
			let frames = 0;
			for (const end = performance.now() + ms; performance.now() < end; frames++)
				await new Promise(requestAnimationFrame);
			return frames;
		};
		record("larva: frames in play", (await page.evaluate(countFrames, 4000)) / 4, "a second");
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
		const tasks = await mainThreadTasks(site, page, () => parts[part](page, figure));
		record(`${part}: longest task`, max(tasks, ({ dur }) => dur) / 1000, "ms", 50);
		record(`${part}: longest task's CPU`, max(tasks, ({ tdur }) => tdur) / 1000, "ms", 50);
		record(`${part}: main thread's CPU`, sum(tasks, ({ tdur }) => tdur) / 1e6, "s");
		await page.context().close();
	}
}).finally(() => rmSync(folder, { recursive: true }));
console.table(rows);
process.exitCode = Object.values(rows).some(({ met }) => met === false) ? 1 : 0;
