// What the kit gives every figure, shown on one that moves.
import assert from "node:assert/strict";
import { figureTest, numberIn, openFigure, pageTest, press, saved, until } from "./harness.mjs";
import { aloneAddress } from "./site.mjs";

const moving = "dish-live";
const steps = async (figure) => numberIn(await figure.locator(".kit-bar .kit-count").first().textContent());
const picture = (figure) =>
	figure
		.locator("canvas")
		.first()
		.evaluate((canvas) => canvas.toDataURL());

async function stepFromStart(figure, times) {
	await press(figure, "Step");
	await press(figure, "Start again");
	for (let i = 0; i < times; i++) await press(figure, "Step");
}

figureTest(moving, "pauses, steps, and goes faster at top speed", async ({ figure }) => {
	await until(() => steps(figure));
	await stepFromStart(figure, 3);
	await figure.page().waitForTimeout(150);
	assert.equal(await steps(figure), 3);
	await figure.getByRole("combobox", { name: "Speed" }).selectOption("Infinity");
	await press(figure, "Play");
	const counter = figure.locator(".kit-bar .kit-count").first();
	const stepsInAFrame = async (element) => {
		const read = () => Number(element.textContent.replace(/\D/g, ""));
		const before = read();
		await new Promise(requestAnimationFrame);
		return read() - before;
	};
	await until(async () => (await counter.evaluate(stepsInAFrame)) > 20);
});

figureTest(
	moving,
	"starts paused under reduced motion",
	async ({ figure }) => {
		const first = await steps(figure);
		await figure.page().waitForTimeout(300);
		assert.equal(await steps(figure), first);
		assert.ok(await figure.getByRole("button", { name: "Play" }).isVisible());
	},
	{ reducedMotion: "reduce" },
);

figureTest(
	moving,
	"a copied link replays the same run, and Reset forgets it",
	async ({ figure, page }) => {
		const usual = await picture(figure);
		await figure
			.locator("details:has([data-setting=seed])")
			.evaluateAll((folds) => folds.map((fold) => Object.assign(fold, { open: true })));
		await figure.locator("[data-setting=seed] input").fill("77");
		await page.keyboard.press("Enter");
		const reseeded = await picture(figure);
		assert.notEqual(reseeded, usual);
		await press(figure, "Copy link");
		const query = Object.fromEntries(new URL(page.url()).searchParams);
		assert.equal(query.seed, "77");
		assert.ok(Number(query.revision) > 0);
		await openFigure(page, moving, query);
		assert.equal(await picture(figure), reseeded);
		await press(figure, "Reset");
		assert.equal(await picture(figure), usual);
	},
	{ reducedMotion: "reduce" },
);

pageTest("figures mount as they come near, and ask for no frames out of view", async ({ page }) => {
	await page.addInitScript(() => {
		const request = requestAnimationFrame;
		window.framesAsked = 0;
		window.requestAnimationFrame = (callback) => {
			window.framesAsked++;
			return request(callback);
		};
	});
	await page.goto(`print.html#${moving}`);
	await until(() => steps(page.locator(`#${moving}[data-state=ready]`)));
	assert.equal(await page.locator("figure[data-figure]").last().getAttribute("data-state"), null);
	await page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: "instant" }));
	await until(async () => {
		const before = await page.evaluate(() => window.framesAsked);
		await page.waitForTimeout(400);
		return before === (await page.evaluate(() => window.framesAsked));
	}, 20_000);
});

figureTest(moving, "a chart saves as SVG, PNG and CSV", async ({ figure }) => {
	const chart = figure.locator(".kit-chart:visible").first();
	await chart.getByLabel("Save this chart").click();
	const drawing = String(await saved(chart, "SVG"));
	assert.match(drawing, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
	assert.doesNotMatch(drawing, /var\(|currentcolor/i);
	assert.equal(String((await saved(chart, "PNG")).subarray(1, 4)), "PNG");
	assert.match(String(await saved(chart, "CSV")), /^series,/);
});

figureTest(moving, "opened alone, it fills the window and nothing else shows", async ({ figure, page }) => {
	const { width } = await figure.boundingBox();
	assert.ok(width > 0.9 * page.viewportSize().width);
	assert.equal(await page.locator("h1:visible").count(), 0);
});

async function savedChart(figure, format) {
	const chart = figure.locator(".kit-chart:visible").first();
	await chart.getByLabel("Save this chart").click();
	return String(await saved(chart, format));
}

for (const id of ["density", "variants"]) {
	figureTest(id, "the chart's CSV keeps its groups", async ({ figure }) => {
		const [header, ...rows] = (await savedChart(figure, "CSV")).trim().split(/\r?\n/);
		assert.match(header, /,group$/);
		const named = new Set(rows.map((row) => row.match(/(?:"[^"]*"|[^,]*)$/)[0]));
		if (id === "density") assert.deepEqual([...named].sort(), ["dense noise", "sparse noise"]);
		else assert.ok(named.size > 1, [...named].join());
	});
}

figureTest(
	"density",
	"a long title fits a picture saved on a phone",
	async ({ figure, page }) => {
		await page.setContent(await savedChart(figure, "SVG"));
		const { x, width } = await page.locator("svg").boundingBox();
		const lines = await page.locator("svg > text").all();
		const words = await Promise.all(lines.map((line) => line.textContent()));
		assert.equal(words.join(" "), "Final kills a minute, against the entropy of the noise H(ρ)");
		for (const line of lines) {
			const box = await line.boundingBox();
			assert.ok(box.x + box.width <= x + width, `${box.width} in ${width}`);
		}
	},
	{ viewport: { width: 360, height: 740 } },
);

for (const [lack, remove] of Object.entries({
	WebAssembly: () => delete window.WebAssembly,
	SIMD: () => Object.assign(WebAssembly, { validate: () => false }),
})) {
	pageTest(`without ${lack}, a figure shows its still and says why`, async ({ page }) => {
		await page.addInitScript(remove);
		await page.goto(aloneAddress(moving));
		const figure = page.locator(`#${moving}`);
		assert.match(await figure.locator(".figure-offline:visible").innerText(), /still picture.*no WebAssembly/);
		const canvas = figure.locator(".figure-still canvas").first();
		assert.match(await canvas.evaluate((still) => getComputedStyle(still).backgroundImage), /still-\w+\.png/);
		assert.equal(await figure.getAttribute("data-state"), null);
	});
}
