import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { figureTest, numberIn, openLink, pageTest, press, readout, root, until, upload } from "./harness.mjs";
import { circuitPath, evaluate, folder, labFly, trace } from "./lab.mjs";

const paused = { reducedMotion: "reduce" };
const { cells } = JSON.parse(readFileSync(circuitPath, "utf8"));
const text = (figure, name) => figure.locator(`[data-readout=${name}]`).textContent();

async function typeCourse(figure, course) {
	await figure.getByLabel("Course", { exact: true }).fill(String(course));
	await figure.page().keyboard.press("Enter");
}

figureTest(
	"fly-live",
	"each tick shows the senses, activity and votes of lab's trace",
	async ({ figure, page }) => {
		await typeCourse(figure, 2100007);
		const circuit = figure.getByRole("application", { name: "The circuit" });
		await circuit.press("ArrowRight");
		await circuit.press("ArrowLeft");
		const cell = cells.at(-1);
		assert.deepEqual([await text(figure, "bodyId"), await text(figure, "type")], [String(cell.bodyId), cell.type]);
		assert.ok((await text(figure, "transmitter")).startsWith(cell.nt));

		for (const row of trace(2100007, "--senses", "classic").slice(0, 3)) {
			assert.equal(await readout(figure, "steps"), Number(row.tick));
			assert.ok(Math.abs((await readout(figure, "activity")) - row[`h_${cell.bodyId}`]) <= 0.005);
			assert.ok(Math.abs((await readout(figure, "score-left")) - row.score_left) <= 0.05);
			assert.ok(Math.abs((await text(figure, "threat-up")) - row.threat_up) <= 0.005);
			assert.match(await figure.locator("[aria-current]").textContent(), new RegExp(row.action));
			await press(figure, "Step");
		}
		await press(figure, "Copy link");
		assert.equal(new URL(page.url()).searchParams.get("course"), "2100007");
	},
	{ ...paused, query: { senses: "classic" } },
);

figureTest(
	"fly-live",
	"a baseline ends as lab scores it, and the tour and its link move on",
	async ({ figure }) => {
		const { mean_score, cleared } = evaluate("--controller", "random", "--from", 55, "--courses", 1);
		await figure.getByLabel("Controller").selectOption("random");
		await typeCourse(figure, 55);
		await figure.getByRole("button", { name: "Step", exact: true }).evaluate(
			(step, root) => {
				while (root.querySelector("[data-readout=status]").textContent.startsWith("playing")) step.click();
			},
			await figure.elementHandle(),
		);
		assert.equal(await readout(figure, "score"), mean_score);
		assert.equal(await text(figure, "tally"), `${cleared} of 1`);
		await press(figure, "Step");
		assert.equal(await figure.getByLabel("Course", { exact: true }).inputValue(), "56");
	},
	paused,
);

figureTest(
	"fly-live",
	"keys take over mid-course only while the maze has focus, and so does touch",
	async ({ figure, page }) => {
		const before = await readout(figure, "steps");
		await page.keyboard.press("w");
		assert.equal(await figure.getByLabel("Controller").inputValue(), "trained");
		await figure.getByRole("application", { name: "The maze" }).press("w");
		assert.equal(await figure.getByLabel("Controller").inputValue(), "manual");
		assert.equal(await readout(figure, "steps"), before + 1);
		await typeCourse(figure, 1);
		for (const direction of ["up", "right", "down", "left"]) {
			await figure.getByRole("button", { name: `Go ${direction}` }).tap();
			assert.match(await figure.locator("[aria-current]").textContent(), new RegExp(direction));
		}
		assert.equal(await readout(figure, "steps"), 4);
	},
	{ ...paused, hasTouch: true, viewport: { width: 360, height: 740 } },
);

figureTest(
	"fly-live",
	"silencing a sense and a type gives lab's clear rates",
	async ({ figure }) => {
		const { type } = cells.at(-1);
		await press(figure, "prey");
		await press(figure, "Silence its type");
		await figure.locator(".fly-live-verdict", { hasText: new RegExp(`prey, ${type}: .*interval`) }).waitFor();
		const rates = (await figure.locator(".kit-figure").allTextContents()).map(numberIn);
		const cleared = (silence) => evaluate("--courses", 1000, "--silence", silence).cleared / 10;
		assert.deepEqual(rates, [cleared(""), cleared(`prey+${type}`)]);
		await press(figure, "Restore all");
		assert.equal(await figure.locator("[aria-pressed=true]").count(), 0);
	},
	{ ...paused, query: { cell: cells.at(-1).bodyId } },
);

pageTest(
	"fly-live: follows a fly from the shelf, even one with no circuit, and a link carries it",
	async ({ page, stranger }) => {
		const path = join(folder, "bare.json");
		labFly("train", "--wiring", "none", "--decisions", 100000, "--out", path);
		await page.goto("print.html");
		const ready = async (id) => {
			await page.locator(`figure#${id}`).scrollIntoViewIfNeeded();
			await page.locator(`figure#${id}[data-state=ready]`).dispatchEvent("pointerup"); // so that it is not put away
			return page.locator(`figure#${id}`);
		};
		const figure = await ready("fly-live");
		await upload(await ready("training"), "bare.json", readFileSync(path));
		await until(
			async () => (await figure.getByLabel("Fly", { exact: true }).locator(":checked").textContent()) === "Yours: bare",
		);
		await figure.getByRole("img", { name: "This fly has no circuit" }).waitFor();
		await typeCourse(figure, 9);
		assert.ok(Math.abs((await readout(figure, "score-up")) - trace(9, "--checkpoint", path)[0].score_up) <= 0.05);

		// A fly is known by its id, whatever its name and whoever shares that.
		const chosen = (of) => of.getByLabel("Fly", { exact: true }).locator(":checked").textContent();
		const training = await ready("training");
		await upload(training, "bare.json", readFileSync(`${root}/public/checkpoints/synthetic-classic.json`));
		await until(async () => (await chosen(figure)) === "Yours: bare (2)");
		await training.getByLabel("Name", { exact: true }).first().fill("gated");
		await page.keyboard.press("Enter");
		await until(async () => (await chosen(figure)) === "Yours: gated");
		await training.getByText("Playing: gated").waitFor();

		await typeCourse(figure, 10);
		await press(figure, "Copy link");
		const received = await openLink(await stranger(), page.url().replace("#", "&alone#"));
		assert.equal(await chosen(received), "The link’s fly");
		await typeCourse(received, 11);
		await typeCourse(figure, 11);
		assert.equal(await text(received, "score-up"), await text(figure, "score-up"));
	},
	paused,
);

figureTest(
	"fly-live",
	"at top speed, a baseline takes over from a person whose course has long ended",
	async ({ figure, page }) => {
		await figure.getByLabel("Speed").selectOption("Infinity");
		await figure.getByLabel("Controller").selectOption("manual");
		// Growing by half each frame, the steps asked of the idle maze would pass 10¹⁰.
		await page.evaluate(async () => {
			for (let frame = 0; frame < 90; frame++) await new Promise(requestAnimationFrame);
		});
		await figure.getByLabel("Controller").selectOption("greedy");
		await until(async () => (await readout(figure, "course")) > 3_100_005);
		assert.equal(await figure.locator(".kit-notice").textContent(), "");
	},
);
