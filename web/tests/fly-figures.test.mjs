import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { figureTest, numberIn, press, readout, until } from "./harness.mjs";
import { circuitPath, evaluate, folder, labFly, trace } from "./lab.mjs";

const paused = { reducedMotion: "reduce" };
const directions = ["up", "right", "down", "left"];
const text = (figure, name) => figure.locator(`[data-readout=${name}]`).textContent();
const choose = (figure, words) => figure.getByRole("radio", { name: words }).check();

/** Presses Step until the figure's counter reads so. */
function stepTo(figure, count) {
	return figure.getByRole("button", { name: "Step", exact: true }).evaluate((step, wanted) => {
		while (step.parentElement.querySelector(".kit-count").textContent !== wanted) step.click();
	}, count);
}

function assertNear(actual, expected, tolerance) {
	assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

figureTest("opening", "both play at once, and the new culture learns", async ({ figure }) => {
	assert.ok((await readout(figure, "kills")) < 40);
	const pellets = await readout(figure, "status");
	await figure.getByLabel("Speed").selectOption("4");
	await until(async () => (await readout(figure, "kills")) > 70);
	assert.notEqual(await readout(figure, "status"), pellets);
});

figureTest("senses", "the senses follow pieces moved by pointer and keyboard", async ({ figure, page }) => {
	// Looming is 2 / (g + 1), for a ghost g steps beyond the neighbouring cell.
	assert.equal(await text(figure, "threat-right"), ".67");
	await figure.getByRole("application", { name: "The first ghost" }).press("ArrowRight");
	assert.equal(await text(figure, "threat-right"), ".50");
	await choose(figure, "Classic");
	assert.deepEqual([await text(figure, "threat-right"), await text(figure, "gate-right")], ["1", "4"]);

	const board = await figure.locator("canvas").boundingBox();
	await figure.getByRole("application", { name: "The fly" }).hover();
	await page.mouse.down();
	await page.mouse.move(board.x + (board.width * 1.5) / 13, board.y + (board.height * 1.5) / 11);
	await page.mouse.up();
	const walls = await Promise.all(directions.map((direction) => text(figure, `wall-${direction}`)));
	assert.deepEqual(walls, ["0", "1", "1", "0"]);
});

figureTest(
	"dynamics",
	"a poked cell follows the update rule, and its targets stir next",
	async ({ figure }) => {
		await figure.getByRole("application", { name: "The circuit" }).press("ArrowRight");
		await choose(figure, "Down");
		await stepTo(figure, "update 1");
		assertNear(await readout(figure, "poked"), 0.7 * Math.tanh(-1), 0.001);
		assert.deepEqual([await readout(figure, "above"), await readout(figure, "below")], [0, 1]);
		await press(figure, "Step");
		assert.ok((await readout(figure, "above")) + (await readout(figure, "below")) > 1);
	},
	{ ...paused, query: { cell: JSON.parse(readFileSync(circuitPath, "utf8")).cells[20].bodyId } },
);

figureTest("votes", "the scores are a real decision's, and the chances their softmax", async ({ figure }) => {
	const read = (what) => Promise.all(directions.map((direction) => readout(figure, `${what}-${direction}`)));
	await press(figure, "Another decision");
	const tick = numberIn(await figure.locator("canvas").getAttribute("aria-label"));
	const row = trace(3100002)[tick];
	const scores = directions.map((direction) => Number(row[`score_${direction}`]));
	const shown = await read("score");
	for (const d of [1, 2, 3]) assertNear(shown[d] - shown[0], scores[d] - scores[0], 0.1);

	await figure.getByLabel("Temperature").fill("9"); // the stop for 2
	const odds = scores.map((score) => Math.exp(score / 2));
	const total = odds.reduce((sum, each) => sum + each);
	for (const [d, chance] of (await read("chance")).entries()) assertNear(chance, (100 * odds[d]) / total, 0.51);

	await figure.getByLabel("Score for up").press("End");
	await figure.getByLabel("Temperature").fill("0");
	assert.deepEqual(await read("chance"), [100, 0, 0, 0]);
});

figureTest(
	"cem-toy",
	"whitening reaches the floor of the valley, and changes nothing for unrelated inputs",
	async ({ figure }) => {
		await stepTo(figure, "generation 20");
		assert.ok((await readout(figure, "whitened")) < 0.01);
		assert.ok((await readout(figure, "plain")) > 0.05);
		await figure.getByLabel("How alike the inputs are").fill("0");
		assert.equal(await text(figure, "plain"), await text(figure, "whitened"));

		await press(figure, "Step");
		await figure.getByRole("application", { name: "Where the search starts" }).first().press("Shift+ArrowDown");
		assertNear(await readout(figure, "plain"), (-2.2 - 1.5) ** 2 + (0.5 + 1.5) ** 2, 0.05);
	},
	paused,
);

figureTest(
	"scramble",
	"frozen and retrained clear rates are lab's",
	async ({ figure }) => {
		await figure.getByRole("switch", { name: "Scramble the wiring" }).check();
		await press(figure, "Retrain on this wiring");
		const [path, wiring] = [join(folder, "retrained.json"), ["--wiring", "rewired", "--wiring-seed", 2]];
		labFly("train", ...wiring, "--seed", 2, "--decisions", 300000, "--out", path);
		const cleared = (...args) => evaluate("--courses", 1000, ...args).cleared / 10;
		const expected = [cleared(), cleared(...wiring), cleared("--checkpoint", path)];
		for (const name of ["frozen", "retrained"]) await until(async () => /interval/.test(await text(figure, name)));
		const [intact, frozen, , retrained] = (await figure.locator(".kit-figure").allTextContents()).map(numberIn);
		assert.deepEqual([intact, frozen, retrained], expected);
	},
	{ ...paused, query: { seed: 2, decisions: 300000 } },
);

figureTest(
	"scramble",
	"a link can ask for the retrained readout, and a retraining stopped early gives no result",
	async ({ figure }) => {
		await press(figure, "Stop");
		await until(async () => /no result/.test(await text(figure, "retrained")));
		assert.deepEqual((await figure.locator(".kit-figure").allTextContents()).slice(2), ["–", "–"]);
		assert.ok(await figure.getByRole("radio", { name: "Frozen" }).isChecked());
	},
	{ ...paused, query: { readout: "retrained", decisions: 16_000_000 } },
);
