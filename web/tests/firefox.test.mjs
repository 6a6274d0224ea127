// The main path in a stock Firefox. Puppeteer drives it over WebDriver BiDi, since Playwright needs its own build
// or a newer one than Debian's.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { long } from "./harness.mjs";
import { followMainPath } from "./main-path.mjs";
import { openSite } from "./site.mjs";

const executablePath =
	process.env.FIREFOX ??
	spawnSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" }).stdout.trim();

const options = { timeout: 300_000, skip: long.skip || (!executablePath && "needs Firefox on PATH or in $FIREFOX") };

test("Firefox plays both games, trains, tests and reruns to the same numbers", options, async (t) => {
	const site = await openSite(() => puppeteer.launch({ browser: "firefox", executablePath }));
	t.after(() => site.close());
	const page = await site.browser.newPage();
	page.setDefaultTimeout(60_000);
	const errors = [];
	page.on("pageerror", (error) => errors.push(String(error)));
	const browser = {
		goto: (address) => page.goto(address),
		evaluate: (read, argument) => page.evaluate(read, argument),
		click: (xpath) => page.locator(`xpath/${xpath}`).click(),
	};
	await followMainPath(browser, site.url);
	assert.deepEqual(errors, []);
});
