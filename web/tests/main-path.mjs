// The main path through the site, for the browsers that run no other test. It must give the native lab's numbers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { evaluate, folder, labFly } from "./lab.mjs";
import { aloneAddress, numberIn, until } from "./site.mjs";

function firstOnShelf() {
	return new Promise((resolve) => {
		indexedDB.open("small-brains").onsuccess = ({ target: { result: database } }) => {
			database.transaction("flies").objectStore("flies").getAll().onsuccess = ({ target: { result: flies } }) =>
				resolve(flies[0] && new TextDecoder().decode(flies[0].checkpoint));
		};
	});
}

/** The browser can `goto(address)`, `evaluate(function, argument)` and `click(xpath)`. */
export async function followMainPath(browser, url) {
	const textOf = (selector) => document.querySelector(selector)?.textContent ?? "";
	const text = (selector) => browser.evaluate(textOf, `[data-state=ready] ${selector}`);
	const press = (name) => browser.click(`//figure[@data-state="ready"]//button[normalize-space()="${name}"]`);
	const open = async (id, query) => {
		await browser.goto(url + aloneAddress(id, query));
		await until(() => text(".kit"));
	};

	const paper = () => getComputedStyle(document.documentElement).backgroundColor;
	await open("simplex", { theme: "dark" });
	assert.equal(await browser.evaluate(paper), "rgb(22, 23, 27)");

	await open("fly-playing");
	await until(async () => numberIn(await text("[data-readout=pellets]")) > 3);
	await open("dish-live");
	await until(async () => numberIn(await text("[data-readout=kills]")) > 0);

	const trained = join(folder, "trained.json");
	labFly("train", "--decisions", 100_000, "--out", trained);
	await open("training", { decisions: 100_000 });
	await press("Train");
	await until(async () => /^(?!.*(in training|unfinished)).+/s.test(await text(".shelf-list li")));
	assert.equal(await browser.evaluate(firstOnShelf), readFileSync(trained, "utf8"));
	await press("Test it");
	await until(async () => (await text(".training-verdict")).includes("maze for maze"));
	assert.equal(numberIn(await text(".kit-figure")), evaluate("--checkpoint", trained, "--courses", 1000).cleared / 10);

	await open("ablations");
	await press("Rerun");
	assert.match(await until(() => text(".study-verdict"), 180_000), /Every one matches ours exactly/);
}
