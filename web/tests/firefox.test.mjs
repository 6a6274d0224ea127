// The main path in a stock Firefox, with the same numbers as the native lab. Puppeteer drives it over
// WebDriver BiDi, since Playwright needs its own build or a newer one than Debian's.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { evaluate, folder, labFly } from "./lab.mjs";
import { numberIn, openSite, until } from "./site.mjs";

const executablePath =
	process.env.FIREFOX ??
	spawnSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" }).stdout.trim();

const options = { timeout: 300_000, skip: !executablePath && "needs Firefox on PATH or in $FIREFOX" };

function firstOnShelf() {
	return new Promise((resolve) => {
		indexedDB.open("small-brains").onsuccess = ({ target: { result: database } }) => {
			database.transaction("flies").objectStore("flies").getAll().onsuccess = ({ target: { result: flies } }) =>
				resolve(flies[0] && new TextDecoder().decode(flies[0].checkpoint));
		};
	});
}

test("Firefox plays both games, trains, tests and reruns to the same numbers", options, async (t) => {
	const site = await openSite(() => puppeteer.launch({ browser: "firefox", executablePath }));
	t.after(() => site.close());
	const page = await site.browser.newPage();
	page.setDefaultTimeout(60_000);
	const errors = [];
	page.on("pageerror", (error) => errors.push(String(error)));
	const text = (selector) =>
		page.evaluate((within) => document.querySelector(within)?.textContent ?? "", `[data-state=ready] ${selector}`);
	const press = (name) => page.locator(`[data-state=ready] button::-p-text(${name})`).click();
	const open = async (figure, query) => {
		await page.goto(`${site.url}index.html?${new URLSearchParams({ figure, ...query })}&alone`);
		await page.waitForSelector(`#${figure}[data-state=ready]`);
	};

	await open("fly-playing");
	await until(async () => numberIn(await text("[data-readout=pellets]")) > 3);
	await open("dish-live");
	await until(async () => numberIn(await text("[data-readout=kills]")) > 0);

	const trained = join(folder, "trained.json");
	labFly("train", "--decisions", 300_000, "--out", trained);
	await open("training", { decisions: 300_000 });
	await press("Train");
	await until(async () => /^(?!.*(in training|unfinished)).+/s.test(await text(".shelf-list li")));
	assert.equal(await page.evaluate(firstOnShelf), readFileSync(trained, "utf8"));
	await press("Test it");
	await until(async () => (await text(".training-verdict")).includes("maze for maze"));
	assert.equal(numberIn(await text(".kit-figure")), evaluate("--checkpoint", trained, "--courses", 1000).cleared / 10);

	await open("surprise-controls");
	await press("Rerun");
	assert.match(await until(() => text(".study-verdict")), /Every one matches ours exactly/);
	assert.deepEqual(errors, []);
});
