// The article as many pages: the way through them, and the addresses that index.html keeps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
	articlePages,
	mainLine,
	numberIn,
	openFigure,
	openLink,
	pageOf,
	pageTest,
	press,
	root,
	saved,
	siteFigures,
	until,
	upload,
} from "./harness.mjs";

const fileOf = (page) => new URL(page.url()).pathname.split("/").at(-1);
const withoutEngine = (page) => page.route("**/*.wasm", () => undefined);
const phone = { viewport: { width: 390, height: 844 } };
/** Phone screens. The main line is held to the length of the first release, which had no third part. */
const longest = { page: 20, easy: 59, medium: 77, graduate: 113 };

pageTest(
	"Next leads through the main line at the level of the first address, and no page is long",
	async ({ page, t }) => {
		await withoutEngine(page);
		await page.goto("index.html?level=easy");
		const total = { easy: 0, medium: 0, graduate: 0 };
		const screensAt = (level) => {
			document.documentElement.dataset.level = level;
			return document.documentElement.scrollHeight / innerHeight;
		};
		for (const [i, name] of mainLine.entries()) {
			if (i > 0) await page.locator("a[rel=next]").click();
			await page.waitForURL(`${name}?level=easy`);
			assert.ok(await page.getByRole("radio", { name: "Easy" }).isChecked());
			await page.evaluate(() => document.fonts.ready);
			for (const level of Object.keys(total)) {
				const screens = await page.evaluate(screensAt, level);
				assert.ok(level !== "medium" || screens <= longest.page, `${name} is ${screens} screens`);
				total[level] += screens;
			}
		}
		t.diagnostic(JSON.stringify(total));
		assert.equal(await page.locator("[rel=next]").count(), 0);
		// A build on another circuit has a notice on every page.
		if (await page.locator(".notice").count()) return;
		for (const [level, screens] of Object.entries(total)) assert.ok(screens <= longest[level], `${level}: ${screens}`);
	},
	phone,
);

pageTest("index.html answers for every figure, and for sections, words and credits", async ({ page }) => {
	await withoutEngine(page);
	await page.goto("index.html");
	const forwards = JSON.parse(await page.locator("#forwards").textContent());
	for (const figure of siteFigures.filter((f) => articlePages.slice(1).includes(f.page))) {
		assert.equal(forwards[figure.id], figure.page);
	}
	for (const id of [
		"surprise-section",
		"part-fly",
		"closing",
		"arcade",
		"term-spike",
		"ref-kagan2022",
		"how-to-cite",
	]) {
		await page.goto("lesson.html");
		await page.goto(`index.html#${id}`);
		await page.waitForURL(`${forwards[id]}#${id}`);
		const inView = (element) => element.getBoundingClientRect().top < innerHeight;
		await until(() => page.locator(`#${id}`).evaluate(inView), 10_000);
	}
	await page.goBack();
	assert.equal(fileOf(page), "lesson.html");
	// Only the hash changes here, so no page loads.
	await page.goto("index.html");
	await page.evaluate(() => location.assign("#simplex"));
	await page.waitForURL(`${pageOf("simplex")}#simplex`);
});

pageTest(
	"without JavaScript, a moved address shows a link to its page",
	async ({ page }) => {
		await page.goto("index.html#simplex");
		await page.locator(".forwards a:visible").click();
		await page.waitForURL(`${pageOf("simplex")}#simplex`);
	},
	{ javaScriptEnabled: false },
);

pageTest("a figure's link is on index.html, whichever page holds it", async ({ page }) => {
	const figure = await openLink(page, "index.html?figure=dish-live&seed=7");
	assert.equal(fileOf(page), pageOf("dish-live"));
	await press(figure, "Copy link");
	assert.match(page.url(), /\/index\.html\?figure=dish-live&.*seed=7.*#dish-live$/);
	await page.reload();
	await page.locator("#dish-live[data-state=ready]").waitFor();
	assert.equal(await figure.locator("[data-setting=seed] input").inputValue(), "7");
});

pageTest("the home page offers the section that the reader had got to", async ({ page }) => {
	await withoutEngine(page);
	await page.goto("index.html");
	assert.ok(await page.locator(".resume").isHidden());
	await page.goto("dish.html#surprise-section");
	await until(() => page.evaluate(() => localStorage.getItem("small-brains:place")?.startsWith("surprise-section")));
	await page.goto("index.html");
	await page.locator(".resume").getByRole("link", { name: "Two kinds of surprise" }).click();
	await page.waitForURL("dish.html#surprise-section");
});

pageTest("the inspector follows a fly that was chosen on another page", async ({ page }) => {
	const checkpoint = readFileSync(`${root}/public/checkpoints/synthetic-classic.json`);
	await upload(await openFigure(page, "training"), "mine.json", checkpoint);
	await until(() => page.evaluate(() => sessionStorage.getItem("small-brains:fly")));
	const inspector = await openFigure(page, "fly-live");
	assert.equal(await inspector.getByLabel("Fly", { exact: true }).locator(":checked").textContent(), "Yours: mine");
});

pageTest("a citation has one number on its page, in the references and in print", async ({ page }) => {
	await withoutEngine(page);
	await page.goto("wiring.html");
	const cite = page.locator("a.cite:visible").last();
	const [number, hash] = [await cite.textContent(), await cite.evaluate((link) => link.hash)];
	await cite.press("Enter");
	await page.waitForURL(`references.html${hash}`);
	assert.equal(await page.locator(hash).getAttribute("value"), number);
	await page.goto("print.html");
	assert.equal(await page.locator(`a.cite[href="${hash}"]`).first().textContent(), number);
	const figures = siteFigures.filter((figure) => articlePages.includes(figure.page));
	assert.equal(await page.locator("figure[data-figure]").count(), figures.length);
});

const started = async (page, id) => {
	const figure = page.locator(`figure#${id}`);
	await figure.evaluate((element) => element.scrollIntoView());
	await figure.and(page.locator("[data-state=ready]")).waitFor({ timeout: 60_000 });
	return figure;
};

pageTest(
	"the live dish opens on its game, and unfolds as the text reaches each part without moving that text",
	async ({ page }) => {
		await page.goto("dish.html");
		const figure = await started(page, "dish-live");
		assert.equal(await figure.locator(":is(table, .kit-chart, .dish-raster):visible").count(), 0);
		assert.equal(await figure.locator("[data-readout]:visible").count(), 2);
		const mention = page.locator("a.part[data-names=habits]:visible");
		await mention.evaluate((link) => scrollBy(0, link.getClientRects()[0].top - 200));
		await figure.locator("table").waitFor();
		assert.ok(Math.abs((await mention.evaluate((link) => link.getClientRects()[0].top)) - 200) < 2);
		assert.ok(await figure.locator("[data-part=surprise] .kit-chart").isHidden());
		await press(figure, "Surprise");
		await figure.getByText("Surprise u of each burst").waitFor();
	},
	{ ...phone, reducedMotion: "reduce" },
);

pageTest(
	"a figure far from view is put away and comes back where it was, unless the reader has used it",
	async ({ page }) => {
		await page.goto("print.html");
		const used = await started(page, "break-dish");
		await used.getByLabel("The pulses").check();
		const watched = await started(page, "dish-live");
		const steps = async () => numberIn(await watched.locator(".kit-count").textContent());
		await until(async () => (await steps()) > 40);
		await page.locator("#how-to-cite").evaluate((heading) => heading.scrollIntoView());
		await watched.locator(".figure-still").waitFor();
		assert.equal(await used.getAttribute("data-state"), "ready");
		await started(page, "dish-live");
		assert.ok((await steps()) > 40);
	},
	phone,
);

pageTest(
	"the home page's dish learns without its pulses, and not without its score",
	async ({ page }) => {
		await page.goto("index.html");
		const figure = await started(page, "break-dish");
		const lastScores = async (loss) => {
			await figure.getByLabel(loss).check();
			await page.waitForTimeout(400); // the chart is redrawn four times a second
			await figure.getByLabel("Save this chart").click();
			const rows = String(await saved(figure, "CSV")).matchAll(/^(\w+),[\d.]+,([\d.]+)/gm);
			await figure.getByLabel("Save this chart").click();
			return Object.fromEntries([...rows].map(([, line, kills]) => [line, Number(kills)]));
		};
		const [unplugged, untaught] = [await lastScores("The pulses"), await lastScores("Pulses and score")];
		assert.ok(unplugged.whole > 80 && unplugged.broken > 80, JSON.stringify(unplugged));
		assert.ok(untaught.whole === unplugged.whole && untaught.broken < 20, JSON.stringify(untaught));
		await page.getByRole("link", { name: /^Train a fly From/ }).click();
		await page.waitForURL(`${pageOf("training")}#training`);
	},
	{ reducedMotion: "reduce" },
);
