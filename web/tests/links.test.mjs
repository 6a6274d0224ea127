// A link shows what its sender saw.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { group } from "d3-array";
import { changeEveryControl, whatIsShown } from "./controls.mjs";
import { figureTest, long, numberIn, openFigure, openLink, pageTest, press, siteFigures, until } from "./harness.mjs";
import { onMeasuredCircuit } from "./site.mjs";

const paused = { reducedMotion: "reduce" };

async function copiedLink(figure) {
	await press(figure, "Copy link");
	return figure.page().url();
}

/** The sandbox's list of replaced cultures is the reader's own past, which no link is meant to carry. */
function dropHistory(figure) {
	const lists = figure.locator(".kit-field", { hasText: "Earlier cultures" });
	return lists.evaluateAll((fields) => fields.map((field) => field.remove()));
}

/** Gives charts that put off their redraws a moment to agree. */
async function assertAlike(received, sent) {
	await Promise.all([received, sent].map(dropHistory));
	for (const figure of [received, sent]) await figure.getByText("playing…").waitFor({ state: "detached" });
	const both = () => Promise.all([received, sent].map((figure) => figure.evaluate(whatIsShown)));
	await until(async () => isDeepStrictEqual(...(await both())), 5000).catch(() => undefined);
	assert.deepEqual(...(await both()));
}

// One figure for each module, since all studies share theirs. The home page's are cut down, so they come last.
const fullestFirst = siteFigures.toSorted((a, b) => (a.page === "index.html") - (b.page === "index.html"));
for (const [{ id }] of group(fullestFirst, ({ module }) => module).values()) {
	// Two browsers are never equally far through its training. workbench.test.mjs tests its link.
	if (id === "workbench") continue;
	// It has no settings, and its clock-timed play cannot be replayed, so its link starts it afresh.
	if (id === "opening") continue;
	figureTest(
		id,
		"after a change to every control, a link opens the same in another browser",
		async ({ figure, stranger }) => {
			await dropHistory(figure);
			const before = await figure.evaluate(whatIsShown);
			await figure.evaluate(changeEveryControl);
			// Two browsers are never equally far through a retraining. fly-figures.test.mjs tests its link.
			if (id === "scramble") {
				await press(figure, "Stop");
				await press(figure, "Another seed");
			}
			assert.notDeepEqual(await figure.evaluate(whatIsShown), before);
			await assertAlike(await openLink(await stranger(), await copiedLink(figure)), figure);
		},
		{ ...paused, ...long, query: { level: "graduate" } },
	);
}

figureTest("dish-live", "a dish trained and then left alone opens trained", async ({ figure, stranger }) => {
	const steps = async () => numberIn(await figure.locator(".kit-count").first().textContent());
	await figure.getByRole("combobox", { name: "Speed" }).selectOption("Infinity");
	await until(async () => (await steps()) > 10_000);
	await figure.locator("[data-setting=feedback] [value=none]").check();
	await press(figure, "Pause");
	const link = await copiedLink(figure);
	assert.match(link, /moves=\d+\.feedback\.none/);
	await assertAlike(await openLink(await stranger(), link), figure);
});

pageTest(
	"links written by the first release open as they did then",
	async ({ page }) => {
		const released = JSON.parse(readFileSync(new URL("fixtures/links-v1.json", import.meta.url)));
		for (const { link, ...then } of released) {
			if (link.includes("LC4") && !onMeasuredCircuit) continue; // the stand-in has no such cells
			const figure = await openLink(page, link);
			const now = await figure.evaluate(whatIsShown);
			assert.equal(await figure.locator(".kit-notice").textContent(), "", link);
			for (const [part, shown] of Object.entries(then)) {
				for (const [name, value] of Object.entries(shown)) assert.equal(now[part][name], value, `${name} in ${link}`);
			}
		}
	},
	paused,
);

for (const [id, move] of [
	["dish-live", /^Brush L1, Fire/],
	["one-state", "Pattern after Left"],
	["stdp", "Send pattern"],
]) {
	const state = (figure) =>
		figure
			.locator(".kit")
			.evaluate((kit) => [
				...[...kit.querySelectorAll("td, [data-readout], .kit-count")].map((cell) => cell.textContent),
				...[...kit.querySelectorAll(".toy-trail, .stdp-axon")].map((drawing) => drawing.outerHTML),
			]);
	figureTest(
		id,
		"a link repeats what was done by hand, and bad moves are refused",
		async ({ figure, page }) => {
			const untouched = await state(figure);
			for (const name of [move, "Step", "Step", move]) await press(figure, name);
			const touched = await state(figure);
			assert.notDeepEqual(touched, untouched);
			await press(figure, "Copy link");
			const query = Object.fromEntries(new URL(page.url()).searchParams);
			await openFigure(page, id, query);
			assert.deepEqual(await state(figure), touched);
			await openFigure(page, id, { ...query, moves: "999999999.0.0.0" });
			await figure.getByText("Its moves must be in order").waitFor();
			assert.deepEqual(await state(figure), untouched);
		},
		{ reducedMotion: "reduce" },
	);
}

pageTest("a bad link is named, stays text, and leaves the figure playing", async ({ page }) => {
	const figure = await openFigure(page, "dish-live", { seed: "<img src=x>", revision: 0, sede: 1 });
	const notice = await figure.locator(".kit-notice").textContent();
	assert.match(notice, /no setting called sede.*another revision.*Seed must be a number, not "<img src=x>"/);
	assert.equal(await figure.locator("img").count(), 0);
	await until(async () => numberIn(await figure.locator(".kit-count").first().textContent()));
});

pageTest("what other sites add to a link is passed over, and a misspelt setting is no error", async ({ page }) => {
	const figure = await openFigure(page, "simplex", { fbclid: "x", gclid: "x", utm_source: "x", theme: "dark" });
	assert.equal(await figure.locator(".kit-notice").textContent(), "");
	await openFigure(page, "simplex", { sede: 1 });
	assert.match(await figure.locator(".kit-notice[data-kind=news]").textContent(), /no setting called sede/);
});

figureTest(
	"one-state",
	"Embed gives a frame that shows the whole figure as it is set",
	async ({ figure, stranger }) => {
		await press(figure, "Pattern after Left");
		await press(figure, "Embed");
		const host = await stranger();
		await host.goto("lesson.html");
		await host.setContent(`<!doctype html>${await figure.locator(".kit-notice code").textContent()}`);
		const framed = host.frameLocator("iframe").locator("#one-state[data-state=ready]");
		await assertAlike(framed, figure);
		assert.ok(await framed.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
	},
	paused,
);
