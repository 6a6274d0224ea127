// What the browser benchmarks share. They run on the built site, outside CI: see docs/engine.md.
import { parseArgs } from "node:util";
import { launch } from "../tests/browser.mjs";
import { articlePages, openSite, siteFigures } from "../tests/site.mjs";

export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** Reads --name value flags, each with a default. */
export function flags(defaults) {
	const options = Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: String(value) }]);
	return parseArgs({ options: Object.fromEntries(options) }).values;
}

export async function withSite(measure, browserOptions) {
	const site = await openSite(() => launch(browserOptions));
	try {
		await measure(site);
	} finally {
		await site.close();
	}
}

/** A page in a fresh profile whose pool has so many workers. */
export async function pageWithWorkers(site, workers) {
	const context = await site.newContext();
	await context.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), workers);
	return context.newPage();
}

export function figureIds() {
	return siteFigures.filter(({ page }) => articlePages.includes(page)).map(({ id }) => id);
}

/** Sets a figure to its top speed and starts whatever long work it offers. */
export async function workHard(figure) {
	for (const menu of await figure.getByRole("combobox", { name: "Speed" }).all()) {
		await menu.selectOption({ index: (await menu.locator("option").count()) - 1 });
	}
	const idle = figure.locator(".kit-run:has(progress[hidden]) > [data-look=primary]:visible");
	if (await idle.count()) await idle.first().click();
}

export function tenths(value) {
	return Math.round(10 * value) / 10;
}

/** The tasks that a page's main thread ran during an act, from a Chromium trace. Their times are in microseconds. */
export async function mainThreadTasks({ browser }, page, act) {
	await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
	await act();
	const { traceEvents } = JSON.parse(await browser.stopTracing());
	const mains = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
	return traceEvents.filter(
		({ name, pid, tid }) => name === "RunTask" && mains.some((main) => main.pid === pid && main.tid === tid),
	);
}
