// Whole pages with their figures live: steady heights, no sideways scrolling, and nothing serious for axe.
import assert from "node:assert/strict";
import axe from "axe-core";
import { long, pageTest } from "./harness.mjs";

const widths = [360, 600, 768, 1024, 1280, 1920];
/** Pixels by which a live figure may differ from its still: a chart's key can wrap at the real width. */
const heightTolerance = 40;

const setLevel = (page, level) => page.evaluate((to) => Object.assign(document.documentElement.dataset, to), { level });

async function startFigures(page, most = Number.POSITIVE_INFINITY) {
	for (const figure of (await page.locator("figure[data-figure]:visible").all()).slice(0, most)) {
		await figure.evaluate((element) => element.scrollIntoView());
		await figure.and(page.locator("[data-state=ready], [data-state=failed]")).waitFor({ timeout: 60_000 });
		// A figure that has been used is not put away.
		await figure.dispatchEvent("pointerup");
		assert.deepEqual(await figure.locator(".kit-failure").allInnerTexts(), []);
	}
}

function stageHeights() {
	const stages = [...document.querySelectorAll(".figure-stage")];
	return stages.map((stage) => [stage.parentElement.id, stage.offsetHeight]);
}

async function assertNoSidewaysScroll(page, levels) {
	for (const width of widths) {
		await page.setViewportSize({ width, height: 900 });
		for (const level of levels) {
			await setLevel(page, level);
			const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
			assert.ok(excess <= 0, `${excess} px too wide at ${width} px, ${level}`);
		}
	}
}

async function assertAccessible(page) {
	await page.evaluate(axe.source);
	// Typeset maths is thousands of spans that screen readers skip for its MathML.
	const { violations } = await page.evaluate(() => axe.run({ exclude: [".katex"] }, { resultTypes: ["violations"] }));
	const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
	assert.deepEqual(
		serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
		[],
	);
}

pageTest(
	"the article, with every figure started",
	async ({ page, t }) => {
		const engineRequest = new Promise((resolve) => page.route("**/engine-live-*.wasm", resolve));
		await page.goto("print.html?level=graduate");
		await page.evaluate(() => document.fonts.ready);
		const stills = new Map(await page.evaluate(stageHeights));
		await (await engineRequest).continue();
		// Parts unfold as the text that mentions them is scrolled past.
		await page.locator("a.part").evaluateAll((mentions) => mentions.map((mention) => mention.remove()));
		await startFigures(page);

		await t.test("figures keep the height of their stills", async () => {
			const changes = (await page.evaluate(stageHeights)).map(([id, height]) => [id, height - stills.get(id)]);
			assert.deepEqual(
				changes.filter(([, change]) => Math.abs(change) > heightTolerance),
				[],
			);
		});
		await t.test("axe finds nothing serious at Graduate in the light theme", () => assertAccessible(page));
		await setLevel(page, "easy");
		await page.emulateMedia({ colorScheme: "dark" });
		// Some colours fade from one theme to the other.
		await page.waitForFunction(() => document.getAnimations().length === 0);
		await t.test("axe finds nothing serious at Easy in the dark theme", () => assertAccessible(page));
		await t.test("nothing scrolls sideways", () => assertNoSidewaysScroll(page, ["easy", "medium", "graduate"]));
	},
	{ ...long, reducedMotion: "reduce" },
);

for (const name of ["index", "more-fly", "workbench", "lesson", "results", "study-dish-controls"]) {
	pageTest(
		`${name}.html is accessible and never scrolls sideways`,
		async ({ page }) => {
			await page.goto(`${name}.html`);
			await startFigures(page, 1);
			await assertAccessible(page);
			await assertNoSidewaysScroll(page, ["medium"]);
		},
		{ reducedMotion: "reduce" },
	);
}
