// The reading experience, which needs no engine.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pageTest, root, until } from "./harness.mjs";

const levelOf = (page) => page.locator("html").getAttribute("data-level");
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** Opens a page on which the engine never arrives. */
async function read(page, address = "dish.html") {
	await page.route("**/*.wasm", () => undefined);
	await page.goto(address);
}

/** Counts the words of running text on show, leaving out figures, tables and maths. */
async function words(page) {
	const blocks = await page.locator(":is(.prose, .level, .box):not(figure *) > :is(p, ul, ol):visible").allInnerTexts();
	return blocks.join(" ").match(/[A-Za-z]{2,}/g).length;
}

pageTest(
	"without JavaScript every level reads, with typeset maths and a still in every figure",
	async ({ page }) => {
		await page.goto("print.html");
		const medium = await words(page);
		assert.ok(medium > 4000, `${medium} words`);
		assert.ok(await page.locator(".equation .katex:visible").count());
		assert.equal(await page.locator(".figure-still:empty, .fault").count(), 0);
		assert.match(await page.locator("figure").first().innerText(), /Turn on JavaScript/);
		await choose(page, "Graduate");
		assert.ok((await words(page)) > medium);
		await choose(page, "Easy");
		assert.ok((await words(page)) > 2000);
		assert.equal(await page.locator(":is(.equation, .derivation):visible").count(), 0);
		assert.ok(await page.locator(".exercise:visible").count());
	},
	{ javaScriptEnabled: false },
);

pageTest("the level switch keeps the reading position", async ({ page }) => {
	await read(page);
	const figures = page.locator(".prose > figure");
	const figure = figures.nth(Math.floor((await figures.count()) / 2));
	await figure.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 200));
	for (const level of ["Graduate", "Easy", "Medium"]) {
		await choose(page, level);
		const { y } = await figure.boundingBox();
		assert.ok(Math.abs(y - 200) < 3, `at ${level} the figure moved to ${y}`);
	}
});

pageTest("the level is in the address and remembered, and the address wins", async ({ page }) => {
	await read(page, "index.html?level=nonsense");
	assert.equal(await levelOf(page), "medium");
	await page.getByRole("radio", { name: "Medium", exact: true }).press("ArrowRight");
	assert.match(page.url(), /level=graduate/);
	await page.goto("index.html");
	assert.equal(await levelOf(page), "graduate");
	await page.goto("index.html?level=easy");
	assert.ok(await page.getByRole("radio", { name: "Easy" }).isChecked());
});

pageTest("level and theme switch even where storage is denied", async ({ page }) => {
	await page.addInitScript(() => {
		Object.defineProperty(window, "localStorage", {
			get() {
				throw new DOMException("denied", "SecurityError");
			},
		});
	});
	await read(page);
	const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
	const light = await paper();
	await page.getByRole("button", { name: "Dark theme" }).click();
	assert.notEqual(await paper(), light);
	await choose(page, "Easy");
	assert.equal(await levelOf(page), "easy");
});

pageTest(
	"terms and citations pop up by touch and by keyboard, inside a phone's screen",
	async ({ page }) => {
		await read(page);
		const note = page.locator("#note");
		for (const [kind, open] of Object.entries({ term: "tap", cite: "focus" })) {
			const link = page.locator(`a.${kind}:visible`).first();
			await link[open]();
			assert.equal(await note.textContent(), await page.locator(await link.evaluate(({ hash }) => hash)).textContent());
			const { x, width } = await note.boundingBox();
			assert.ok(x >= 0 && x + width <= 360);
			await page.keyboard.press("Escape");
			assert.ok(await note.isHidden());
		}
		assert.doesNotMatch(page.url(), /#/);
	},
	{ hasTouch: true, viewport: { width: 360, height: 740 } },
);

pageTest("the contents menu goes to a section and closes", async ({ page }) => {
	await read(page);
	await page.locator(".dock summary").click();
	const link = page.locator("#contents-menu ol ol a:visible").first();
	const heading = page.locator(await link.getAttribute("href"));
	await link.click();
	await until(async () => Math.abs((await heading.boundingBox()).y) < 100);
	assert.ok(await page.locator("#contents-menu").isHidden());
});

pageTest("a worksheet prints alone", async ({ page }) => {
	await page.addInitScript(() => Object.assign(window, { print() {} }));
	await read(page, "lesson.html");
	await page.getByRole("button", { name: "Print this sheet" }).first().click();
	await page.emulateMedia({ media: "print" });
	const sheet = await page.locator(".sheet").first().innerText();
	assert.equal((await page.locator("body").innerText()).trim(), sheet.trim());
});

pageTest("the results page gives every study its command and CSV, and a page with its figure", async ({ page }) => {
	await read(page, "results.html");
	const studies = readdirSync(join(root, "public/results")).filter((name) => name.endsWith(".json")).length;
	for (const part of [".study-row h3 a", ".study-files code", ".study-files [download$=csv]"]) {
		assert.equal(await page.locator(part).count(), studies, part);
	}
	await page.locator(".study-row h3 a").first().click();
	for (const part of [".question", ".results-table", ".figure-still > .kit"]) await page.locator(part).waitFor();
	const csv = await page.request.get(await page.locator(".study-files [download$=csv]").first().getAttribute("href"));
	assert.match(await csv.text(), /^study,condition,seed,/);
});

pageTest(
	"a press elsewhere puts away a note and the contents menu",
	async ({ page }) => {
		await read(page);
		for (const [opener, popUp] of Object.entries({ "a.term": "#note", ".dock summary": "#contents-menu" })) {
			await page.locator(`${opener}:visible`).first().tap();
			assert.ok(await page.locator(popUp).isVisible());
			await page.touchscreen.tap(3, 300);
			assert.ok(await page.locator(popUp).isHidden());
		}
	},
	{ hasTouch: true, viewport: { width: 360, height: 740 } },
);

pageTest("a link to a section that the level hides opens at it, and the reader's level is kept", async ({ page }) => {
	await read(page);
	await choose(page, "Easy");
	const id = "temperature-section";
	await page.goto("about:blank");
	await page.goto(`index.html#${id}`);
	await page.locator(`#${id}`).waitFor();
	await until(async () => Math.abs((await page.locator(`#${id}`).boundingBox())?.y) < 100, 10_000);
	assert.equal(await page.locator(".levels :checked").inputValue(), await levelOf(page));
	await page.goto("index.html");
	assert.equal(await levelOf(page), "easy");
});

pageTest("after scrolling, Tab goes to the reading options and then to what is in view", async ({ page }) => {
	await read(page);
	const scrolled = () => page.evaluate(() => scrollY);
	// The second time round, the focus has been left in the text.
	for (const nth of [3, 12]) {
		const term = page.locator("a.term:visible").nth(nth);
		await term.evaluate((link) => link.scrollIntoView({ block: "center" }));
		const place = await scrolled();
		for (const stop of [".dock summary", ".levels :checked", "main *"]) {
			await page.keyboard.press("Tab");
			assert.equal(await page.locator(`${stop}:focus`).count(), 1, stop);
			assert.equal(await scrolled(), place);
		}
	}
});

pageTest("after a click on a level, Down scrolls the page", async ({ page }) => {
	await read(page);
	await choose(page, "Easy");
	await page.keyboard.press("ArrowDown");
	await until(() => page.evaluate(() => scrollY > 0), 10_000);
	assert.equal(await levelOf(page), "easy");
});
