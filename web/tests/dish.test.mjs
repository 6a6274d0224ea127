import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { figureTest, numberIn, press, readout, root, saved, until, upload } from "./harness.mjs";

const calm = { reducedMotion: "reduce" };
const topSpeed = (figure) => figure.getByLabel("Speed", { exact: true }).selectOption("Infinity");
const published = (name) => JSON.parse(readFileSync(`${root}/public/results/${name}.json`, "utf8"));
const rowsOf = (csv) => String(csv).trim().split(/\r?\n/);

async function step(figure, times) {
	await figure.getByRole("button", { name: "Step", exact: true }).evaluate((button, n) => {
		for (let i = 0; i < n; i++) button.click();
	}, times);
}

figureTest("dish-live", "a fresh culture's kill rate rises, and noise erases a row", async ({ figure, page }) => {
	await topSpeed(figure);
	await until(async () => (await readout(figure, "kills")) > 250);
	await press(figure, "Pause");
	await figure.getByLabel("Save this chart").first().click();
	const [, first] = rowsOf(await saved(figure, "CSV"));
	assert.ok(Number(first.split(",")[2]) < 50 && (await readout(figure, "score")) > 80);

	const cell = figure.locator("button[data-cell=C-Fire]");
	const chance = async () => numberIn(await cell.locator("span").last().textContent());
	assert.ok((await chance()) > 90);
	await figure.getByRole("radiogroup", { name: "Brush" }).getByLabel("Noise").check();
	await figure.locator("button[data-cell=C-Left]").focus();
	for (const key of ["ArrowRight", "Enter", "Enter", "Enter"]) await page.keyboard.press(key);
	assert.ok((await chance()) < 70);
});

figureTest("pong", "the culture comes to return most balls", async ({ figure }) => {
	await topSpeed(figure);
	await until(async () => (await readout(figure, "returns")) > 150);
	await press(figure, "Pause");
	assert.ok((await readout(figure, "returns")) > 3 * (await readout(figure, "misses")));
});

figureTest("simplex", "presets, a drag and the keys give Go's entropy", async ({ figure, page }) => {
	await press(figure, "Nearly sure");
	assert.equal(await readout(figure, "entropy"), 0.16);
	await press(figure, "Even odds");
	assert.equal(await readout(figure, "entropy"), 1.58);
	await figure.getByRole("application").press("Shift+ArrowUp");
	assert.equal(await readout(figure, "fire"), 45);
	const box = await figure.getByRole("application").boundingBox();
	await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
	await page.mouse.down();
	await page.mouse.move(box.x + box.width / 2, box.y + box.height + 20);
	assert.equal(await readout(figure, "entropy"), 1);
});

figureTest(
	"surprise",
	"the pattern is learned down to the clip, and noise keeps its entropy",
	async ({ figure }) => {
		assert.equal(await readout(figure, "pattern-kl"), 0.03);
		assert.equal(await readout(figure, "noise-entropy"), 1);
		await figure.getByRole("slider", { name: "Noise density ρ" }).fill("0.1");
		assert.equal(await readout(figure, "noise-entropy"), 0.47);
	},
	calm,
);

figureTest(
	"stdp",
	"the pattern adds a fifth of the tag, whose sign follows the order of spikes",
	async ({ figure }) => {
		const tag = await readout(figure, "tag-A");
		assert.ok(tag > 1);
		await press(figure, "Send pattern");
		assert.ok(Math.abs((await readout(figure, "weight-A")) - 1 - tag / 5) < 0.011);
		for (let i = 0; i < 4; i++) await figure.getByRole("application").press("ArrowLeft");
		assert.equal(await figure.locator("[data-setting=delay] input").inputValue(), "-10");
		await press(figure, "Start again");
		assert.ok((await readout(figure, "tag-A")) < -1);
	},
	calm,
);

figureTest("one-state", "patterns build a bad habit, and play replaces it", async ({ figure }) => {
	for (let i = 0; i < 6; i++) await press(figure, "Pattern after Left");
	assert.ok((await readout(figure, "left")) > 90);
	await figure.getByText("A bad habit").waitFor();
	await step(figure, 200);
	assert.ok((await readout(figure, "fire")) > 90);
});

figureTest("dirichlet", "patterns add to a tally and noise shrinks it", async ({ figure }) => {
	for (let i = 0; i < 4; i++) await press(figure, "Pattern after Fire");
	assert.equal(await readout(figure, "plasticity"), 0.125);
	await press(figure, "Send noise");
	assert.equal(await readout(figure, "alpha-fire"), 3.6);
});

figureTest("density", "the chart puts each density's kills at its entropy", async ({ figure }) => {
	const { summary } = published("dish-density").conditions.find(({ x }) => x === 0.9);
	await figure.getByLabel("Save this chart").click();
	const means = rowsOf(await saved(figure, "CSV")).map((row) => row.split(","));
	const point = means.find(([name, x]) => name === "dense noise" && Math.abs(x - 0.469) < 0.001);
	assert.ok(Math.abs(point[2] - summary.kills.mean) < 1e-6);
});

figureTest("dish-results", "it draws every culture, or those of one mode", async ({ figure }) => {
	const { conditions } = published("dish-feedback");
	const cultures = figure.locator(".kit-chart").first().locator(".kit-faint");
	assert.equal(await cultures.count(), conditions.flatMap(({ replicates }) => replicates).length);
	await figure.getByLabel("Cultures shown").selectOption("Both");
	const { replicates } = conditions.find(({ name }) => name === "both");
	assert.equal(await cultures.count(), replicates.length);
	const mean = replicates.reduce((sum, { series }) => sum + series.kills.at(-1)[1], 0) / replicates.length;
	const summary = await figure.locator(".kit-chart [role=img]").first().getAttribute("aria-label");
	assert.equal(numberIn(summary.split("Both ends at")[1]), Number(mean.toPrecision(3)));
});

figureTest(
	"sandbox",
	"a saved or replaced culture continues exactly, and a bad file changes nothing",
	async ({ figure }) => {
		await figure.locator("[data-site=L1] text").click();
		await figure.locator("[data-site=Fire]").press("3");
		await figure.getByText("Save, load and export").click();
		const file = await saved(figure, "Save culture");
		assert.equal(JSON.parse(file).settings.tampering.lesions, "L1+Fire:3");
		await step(figure, 50);
		const later = await saved(figure, "Save culture");
		assert.notDeepEqual(later, file);

		await upload(figure, "cut.json", file.subarray(0, 900));
		await figure.getByText("“cut.json” was not opened").waitFor();
		assert.deepEqual(await saved(figure, "Save culture"), later);

		await figure.getByLabel("Experiment").selectOption("Pong");
		await upload(figure, "mine.json", file);
		await figure.getByText("continues from where").waitFor();
		await step(figure, 50);
		assert.deepEqual(await saved(figure, "Save culture"), later);

		assert.equal(rowsOf(await saved(figure, "Weights (CSV)")).length, 1 + 70 * 30);
		assert.match(rowsOf(await saved(figure, "Metrics (CSV)"))[0], /seed,minute,kills_per_min/);
		for (const name of ["Spikes, last 3 s (CSV)", "Spikes, next 30 s (CSV)"]) {
			const spikes = rowsOf(await saved(figure, name));
			assert.ok(spikes.length > 500 && !spikes.some((row) => /,L1,|,Fire,3$/.test(row)));
		}

		await press(figure, "Start again");
		assert.notDeepEqual(await saved(figure, "Save culture"), later);
		await figure.getByLabel("Earlier cultures").selectOption({ index: 1 });
		assert.deepEqual(await saved(figure, "Save culture"), later);
	},
	calm,
);

figureTest(
	"sandbox",
	"side by side and over 32 cultures, swapped bursts lose to the reference",
	async ({ figure }) => {
		await figure.getByLabel("Experiment").selectOption("Swapped bursts");
		const scores = async () => (await figure.locator("[data-readout=score]").allTextContents()).map(numberIn);
		const [yours, reference] = await scores();
		assert.ok(yours < 20 && reference > 60);
		await press(figure, "Run 32 cultures");
		await figure.getByText(/less than the reference .* over 32 shared seeds/).waitFor({ timeout: 60_000 });
		const [header, ...rows] = rowsOf(await saved(figure, "Each culture (CSV)")).map((row) => row.split(","));
		const cells = (row) =>
			["settings", "minutes", "game", "swapBursts"].map((name) => row[header.indexOf(name)]).join();
		assert.deepEqual(
			[rows.length, cells(rows[0]), cells(rows[63])],
			[64, "yours,2,arena,true", "reference,2,arena,false"],
		);
		await press(figure, "Make these the reference");
		assert.deepEqual(await scores(), [yours, yours]);
	},
	{ ...calm, query: { minutes: 2 } },
);

figureTest(
	"sandbox",
	"a trained or loaded culture keeps its skill and its curves, with its twin beside it",
	async ({ figure }) => {
		const shown = (name) => figure.locator(`.sandbox-arm:visible [data-readout=${name}]`).allTextContents();
		await figure.getByText("Save, load and export").click();
		const [[score], [played]] = [await shown("score"), await shown("played")];
		const [file, curves] = [await saved(figure, "Save culture"), await saved(figure, "Metrics (CSV)")];
		assert.ok(numberIn(score) > 60 && rowsOf(curves).length > 10);
		for (const loaded of [false, true]) {
			if (loaded) {
				await figure.getByLabel("Experiment").selectOption("Pong");
				await upload(figure, "mine.json", file);
				await figure.getByText("continues from where").waitFor();
			}
			await figure.getByLabel("Compare side by side").check();
			await figure.getByText(`Twin since ${played}`).waitFor();
			await press(figure, "Make these the reference");
			assert.deepEqual([...(await shown("score")), ...(await shown("played"))], [score, score, played, played]);
			await figure.getByLabel("Compare side by side").uncheck();
			assert.deepEqual([await shown("score"), await saved(figure, "Metrics (CSV)")], [[score], curves]);
		}
		await press(figure, "Copy link");
		await figure.getByText("the loaded culture").waitFor();

		await figure.locator("[data-site=C] text").first().click();
		await figure.getByLabel("Compare side by side").check();
		await step(figure, 400);
		const [blinded, intact] = (await shown("score")).map(numberIn);
		assert.ok(blinded < intact - 20, `${blinded} against ${intact}`);
	},
	calm,
);

figureTest(
	"sandbox",
	"a batch that is stopped, or cut short by a restart, is never called final",
	async ({ figure }) => {
		for (const interruption of ["Start again", "Stop"]) {
			await press(figure, "Run 32 cultures");
			await figure.getByText("Scores so far").first().waitFor();
			await press(figure, interruption);
			await figure.getByText(/^Stopped after \d+ of 64 cultures/).waitFor();
			assert.equal(await figure.getByText("Final scores").count(), 0);
		}
	},
	{ ...calm, query: { minutes: 60, compare: true, density: 0.1 } },
);
