// Time to a good fly: trains from zero in the page on two workers, then scores each champion off the
// clock on 1,000 held-out courses with bin/lab. A champion counts from when it reached the shelf.
// Workers start when the pointer enters the panel, --pause ms before Train: 0 times a cold start.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "d3-array";
import { openFigure, press, root } from "../tests/site.mjs";
import { flags, pageWithWorkers, withSite } from "./bench.mjs";

const { seeds, methods, circuit, pause } = flags({ seeds: 5, methods: "imitate,pg,cem", circuit: "", pause: 1500 });
const targets = {
	imitate: { 50: 1 },
	pg: { 17.8: 15, 50: 90 },
	cem: { 17.8: 30, 35: 120 },
};

function noteChampions() {
	const { put } = IDBObjectStore.prototype;
	window.champions = new Map();
	addEventListener("click", ({ timeStamp }) => Object.assign(window, { began: timeStamp }));
	IDBObjectStore.prototype.put = function (fly, ...rest) {
		const file = new TextDecoder().decode(fly.checkpoint);
		const key = JSON.parse(file).training.champion.round;
		if (!champions.has(key)) champions.set(key, { file, seconds: (performance.now() - began) / 1000 });
		window.finished = !fly.unfinished;
		return put.call(this, fly, ...rest);
	};
}

function percentCleared(checkpoint) {
	const path = join(root, ".cache/champion.json");
	writeFileSync(path, checkpoint);
	const options = ["--checkpoint", path, "--courses", "1000", "--json", ...(circuit ? ["--circuit", circuit] : [])];
	const output = execFileSync("bin/lab", ["fly", "eval", ...options], { cwd: root, stdio: "pipe" });
	return JSON.parse(output).cleared / 10;
}

async function champions(site, method, seed) {
	const page = await pageWithWorkers(site, 2);
	await page.addInitScript(noteChampions);
	const figure = await openFigure(page, "training", { method, seed });
	await figure.getByLabel("Method").hover();
	await page.waitForTimeout(Number(pause));
	await press(figure, "Train");
	// Imitation can end before Stop is ever seen, so wait for what the shelf is given. A slow run is still timed.
	const limit = 1000 * Math.max(30, ...Object.values(targets[method]));
	await page.waitForFunction((limit) => window.finished || performance.now() - began > limit, limit, {
		polling: 200,
		timeout: 0,
	});
	const found = await page.evaluate(() => [...window.champions.values()]);
	await page.context().close();
	return found.map(({ file, seconds }) => ({ seconds, cleared: percentCleared(file) }));
}

mkdirSync(join(root, ".cache"), { recursive: true });
await withSite(async (site) => {
	const rows = [];
	for (const method of methods.split(",")) {
		const runs = [];
		for (let seed = 1; seed <= seeds; seed++) runs.push(await champions(site, method, seed));
		for (const [percent, target] of Object.entries(targets[method])) {
			const times = runs.map((run) => run.find(({ cleared }) => cleared > percent)?.seconds ?? Number.MAX_VALUE);
			const show = (seconds) => (seconds > 1e9 ? "never" : seconds.toFixed(2));
			rows.push({
				method,
				passes: `${percent}%`,
				"median s": show(median(times)),
				"target s": target,
				seeds: times.map(show).join(" "),
			});
		}
	}
	console.table(rows);
});
