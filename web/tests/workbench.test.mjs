// The workbench, used as a reader would use it, and out of order.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { figureTest, long, openFigure, openLink, pageTest, press, readout, saved, until } from "./harness.mjs";
import { circuitPath, folder, lab } from "./lab.mjs";

const small = { gains: 0.7, courses: 16, replicates: 2 };
const calm = { reducedMotion: "reduce" };

const taught = (figure) => until(async () => (await figure.locator("[data-finished]").count()) === 2, 150_000);
const concluded = (figure) => figure.locator("[data-concluded]").waitFor({ timeout: 150_000 });
const dots = (figure) => figure.locator(".bench-ladder circle").count();
const shelf = (figure) => figure.locator(".shelf-list li");
const cellSummary = (figure) => figure.locator("summary", { hasText: "Choose cells" });
const reopen = async (page) => {
	await page.waitForTimeout(400); // the address follows the settings
	return openLink(page, page.url());
};

function drop(figure, files) {
	const given = Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) }));
	return figure.locator("input[type=file]").setInputFiles(given);
}

/** The result of the page's own command, on a circuit's file. */
async function labsResult(figure, circuit) {
	const [, ...words] = (await figure.locator(".bench-audit code").textContent()).split(" ");
	const out = join(folder, "audit.json");
	words[words.indexOf("--circuit") + 1] = circuit;
	lab(...words, "--out", out);
	return JSON.parse(readFileSync(out));
}

pageTest(
	"workbench: it opens playing, and an audit that is stopped, reloaded and interrupted ends as lab's does",
	async ({ page, stranger }) => {
		// Many workers would finish so small an audit in one round, before it could be stopped.
		await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
		const figure = await openFigure(page, "workbench", { ...small, replicates: 4, rival: "none" });
		await figure.getByText(/course \d+ · move [1-9]/).waitFor({ timeout: 90_000 });
		await press(figure, "Pause");
		await press(figure, "Audit it");
		await until(() => dots(figure), 150_000);
		await press(figure, "Stop");
		await shelf(figure)
			.getByText(/\d+ of 24 brains tested/)
			.waitFor();
		const stoppedAt = await dots(figure);

		await reopen(page);
		await press(figure, "Pause");
		await figure.getByRole("button", { name: "Resume" }).waitFor({ timeout: 90_000 });
		assert.equal(await dots(figure), stoppedAt);
		await press(figure, "Resume");
		await figure.locator("[value=pong]").check();
		await figure.getByText("was stopped by that change").waitFor();
		assert.equal(await dots(figure), 0);
		await press(shelf(figure), "Open");
		await press(figure, "Resume");
		await concluded(figure);
		assert.equal(await shelf(figure).count(), 1);

		const result = JSON.parse(await saved(figure, "JSON"));
		assert.deepEqual(result.conditions, (await labsResult(figure, circuitPath)).conditions);
		assert.equal(await figure.locator("[data-concluded]").textContent(), result.conclusion);
		assert.equal(await figure.locator("[data-verdict]").count(), 5);
		assert.equal(
			String(await saved(figure, "CSV"))
				.trim()
				.split("\n").length,
			25,
		);
		assert.match(String(await saved(figure, "SVG")), /<svg[^>]+xmlns/);

		await press(figure, "Copy link");
		const received = await openLink(await stranger(), page.url());
		await concluded(received);
		assert.deepEqual(JSON.parse(await saved(received, "JSON")), result);
	},
	long,
);

const markup = "<img src=x>";
const cellNames = Array.from({ length: 40 }, (_, i) => `n${i}`);
const edges = cellNames.flatMap((name, i) =>
	[7, 13, 20].map((hop) => `${name},n${(i + hop) % 40},${1 + ((i * hop) % 5)}`),
);
const ownFiles = {
	[`${markup}.csv.gz`]: gzipSync(["pre,post,weight", ...edges].join("\n")),
	"cells.tsv": ["id\ttype", ...cellNames.map((name, i) => `${name}\t${i < 20 ? markup : "leg"}`)].join("\n"),
};

figureTest(
	"workbench",
	"a reader's files are previewed, played, audited and kept, and their names stay text",
	async ({ figure, page, stranger }) => {
		await drop(figure, ownFiles);
		const preview = figure.locator(".bench-import");
		await preview.getByText("40 cells and 120 connections").waitFor({ timeout: 90_000 });
		assert.match(await preview.innerText(), /pre\s+sender[\s\S]+What was assumed/);
		await press(figure, "Use this brain");
		await figure.getByText("can play once it has some cells").waitFor({ timeout: 90_000 });
		await press(figure, `Feed ${markup}`);
		await cellSummary(figure).getByText("20 fed, 0 read").waitFor();
		await figure.getByLabel("Find cells").fill("LE");
		await press(figure, "Read only these");
		await cellSummary(figure).getByText("20 fed, 20 read. The senses reach every cell").waitFor();
		await taught(figure);
		await press(figure, "Keep this brain");
		await press(figure, "Audit");
		await concluded(figure);
		const score = await readout(figure, "measured");

		await reopen(page);
		await concluded(figure);
		await taught(figure);
		assert.equal(await readout(figure, "measured"), score);
		assert.equal(await shelf(figure).count(), 3);
		assert.match(await figure.locator("[data-rung=shuffled-signs]").textContent(), /Skipped: every cell has the same/);
		const report = String(await saved(figure, "Report"));
		assert.ok(report.includes("&lt;img src=x&gt;") && !report.includes(markup));
		assert.equal(await figure.locator("img").count(), 0);

		const [circuit, checkpoint] = ["circuit.json", "brain.json"].map((name) => join(folder, name));
		writeFileSync(circuit, await saved(figure, "Save its circuit"));
		writeFileSync(checkpoint, await saved(figure, "Save checkpoint"));
		assert.deepEqual(
			JSON.parse(await saved(figure, "JSON")).conditions,
			(await labsResult(figure, circuit)).conditions,
		);
		lab("fly", "eval", "--circuit", circuit, "--checkpoint", checkpoint, "--courses", 4);

		await press(figure, "Copy link");
		await figure.getByText("It leaves out your own circuit").waitFor();
		const received = await openLink(await stranger(), page.url());
		await received.getByText("That circuit is not in this browser").waitFor();
		await cellSummary(received).getByText("80 fed").waitFor({ timeout: 90_000 });
	},
	{ ...calm, query: small },
);

figureTest(
	"workbench",
	"a wrong file or query names its fault and changes nothing",
	async ({ figure }) => {
		await taught(figure);
		const before = await readout(figure, "measured");
		const whole = gzipSync(["pre,post,weight", ...edges].join("\n"));
		for (const [name, content, fault] of [
			["empty.csv", "", /the file is empty/],
			["cut.csv.gz", whole.subarray(0, whole.length - 60), /cut short or damaged/],
			["edges.parquet", "PAR1\0\0", /Parquet file.+connectome import edges\.parquet --out circuit\.json/s],
			["huge.csv", Buffer.alloc(50_000_001), /up to 50 MB.+connectome import huge\.csv --strongest/s],
			["odd.csv", "talker,hearer\nx,y\ny,z\nz,x", /--pre/],
		]) {
			const path = join(folder, name);
			writeFileSync(path, content);
			await figure.locator("input[type=file]").setInputFiles(path);
			await figure.getByText(`“${name}” could not be read`).waitFor({ timeout: 90_000 });
			assert.match(await figure.locator(".bench-import").innerText(), fault);
		}
		await figure.getByLabel("Sender column").fill("talker");
		await figure.getByLabel("Receiver column").fill("hearer");
		await figure.getByLabel("Receiver column").press("Enter");
		await figure.getByText("3 cells and 3 connections").waitFor();
		await press(figure, "Close");

		await cellSummary(figure).click();
		await figure.getByLabel("Fed", { exact: true }).fill("id=nobody");
		await figure.getByLabel("Fed", { exact: true }).press("Enter");
		await figure.getByText('no cell has id "nobody"').waitFor();
		await taught(figure);
		assert.equal(await readout(figure, "measured"), before);
		assert.equal(await shelf(figure).count(), 0);
	},
	{ ...calm, query: small },
);

pageTest(
	"workbench: after one visit every ready brain plays offline",
	async ({ page, context }) => {
		const figure = await openFigure(page, "workbench", { ...small, rival: "none" });
		const files = await page.evaluate(() =>
			JSON.parse(document.getElementById("manifest").textContent).circuits.filter((c) => c.file && c.name !== "fly"),
		);
		const areKept = (circuits) => Promise.all(circuits.map(({ file }) => caches.match(file).then(Boolean)));
		await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
		await until(async () => (await page.evaluate(areKept, files)).every(Boolean));
		await context.route("**", (route) => route.abort());
		await context.setOffline(true);
		await reopen(page);
		await figure.locator("[data-setting=circuit] input").last().check();
		await taught(figure);
		assert.equal(await figure.locator(".kit-notice").textContent(), "");
	},
	{ ...calm, ...long, serviceWorkers: "allow" },
);
