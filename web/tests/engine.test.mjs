// Loading the engine, and getting over its faults.
import assert from "node:assert/strict";
import { allowEngineCrash, crashEngine, killWorkers } from "./faults.mjs";
import { openFigure, pageTest, press, until } from "./harness.mjs";

const moving = "dish-live";
const playing = (figure) => figure.locator(".kit:not([inert]) .kit-count", { hasText: /[1-9]/ }).first().waitFor();

pageTest("the engine loads when the host gives it the wrong type", async ({ page }) => {
	await page.route("**/*.wasm", async (route) =>
		route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
	);
	await playing(await openFigure(page, moving));
});

pageTest(
	"if the engine does not arrive each figure says so, and one Retry starts them all",
	async ({ page }) => {
		await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
		await page.goto("print.html");
		const figure = page.locator(`#${moving}`);
		await page.locator("[data-state=failed]").first().waitFor();
		await figure.scrollIntoViewIfNeeded();
		await until(async () => (await page.locator("[data-state=failed]").count()) > 1);
		await until(async () => (await page.locator("[data-state=loading]").count()) === 0);
		assert.match(await figure.getByRole("alert").textContent(), /could not start/);
		await page.unroute("**/*.wasm");
		await press(figure, "Retry");
		await playing(figure.and(page.locator("[data-state=ready]")));
		assert.equal(await page.locator(".kit-failure").count(), 0);
	},
	{ allow: /503/ },
);

pageTest("a crash restarts the engine with the reader's settings; a second waits for Retry", async ({ page }) => {
	await allowEngineCrash(page);
	const figure = await openFigure(page, moving, { seed: 77 });
	const before = await figure.locator(".kit").elementHandle();
	await crashEngine(page);
	await before.waitForElementState("hidden");
	await playing(figure);
	assert.equal(await figure.locator("[data-setting=seed] input").inputValue(), "77");

	await crashEngine(page);
	await press(figure, "Retry");
	await playing(figure);
});

pageTest(
	"a figure whose script has gone, as after a new release, offers a reload",
	async ({ page }) => {
		await page.goto("print.html");
		await page.locator("[data-state=ready]").first().waitFor();
		await page.route("**/assets/**", (route) => route.fulfill({ status: 404 }));
		const figure = page.locator("#training");
		await figure.scrollIntoViewIfNeeded();
		assert.match(await figure.getByRole("alert").textContent(), /if the site has been updated, reload/);
		await page.unroute("**/assets/**");
		await Promise.all([page.waitForEvent("load"), press(figure, "Reload the page")]);
		await figure.scrollIntoViewIfNeeded();
		await figure.and(page.locator("[data-state=ready]")).waitFor();
	},
	{ allow: /404/ },
);

const study = "ablations";
const verdict = (figure) => figure.getByText(/Every one matches ours exactly/).waitFor({ timeout: 120_000 });

/** The names of the modules that the page has asked for, as it goes on. */
function fetchedModules(page) {
	const names = [];
	page.on("request", (request) => names.push(...(request.url().match(/(?<=engine-)\w+(?=-\w+\.wasm)/) ?? [])));
	return names;
}

pageTest("the top of the article needs the first module alone, and no worker", async ({ page }) => {
	const fetched = fetchedModules(page);
	await page.goto("index.html");
	await page.locator("[data-state=ready]").first().waitFor();
	await until(async () => (await page.locator("[data-state=loading]").count()) === 0);
	assert.deepEqual([fetched, page.workers()], [["live"], []]);
});

pageTest("a chapter with no figures fetches no module", async ({ page }) => {
	const fetched = fetchedModules(page);
	await page.goto("closing.html", { waitUntil: "networkidle" });
	assert.deepEqual([await page.locator("figure[data-figure]").count(), fetched], [0, []]);
});

pageTest(
	"a study's module is fetched at Rerun, and again if it did not arrive",
	async ({ page }) => {
		const fetched = fetchedModules(page);
		const figure = await openFigure(page, study);
		assert.deepEqual(fetched, ["live"]);
		await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
		await press(figure, "Rerun");
		await figure.getByText(/A file did not arrive/).waitFor();
		await press(figure, "Rerun");
		await verdict(figure);
		assert.deepEqual(fetched, ["live", "studies", "studies"]);
	},
	{ allow: /503/ },
);

pageTest("a run can be stopped before its module arrives, and started again", async ({ page }) => {
	const figure = await openFigure(page, study);
	const request = new Promise((resolve) => page.route("**/*.wasm", resolve));
	for (const name of ["Rerun", "Pause", "Resume", "Stop", "Rerun"]) await press(figure, name);
	await (await request).continue();
	await verdict(figure);
});

pageTest("if the worker that steers a run dies, the run says so and the next one works", async ({ page }) => {
	await killWorkers(page, 1, "run.advance");
	const figure = await openFigure(page, study);
	await press(figure, "Rerun");
	await figure.getByText(/a test killed this worker/i).waitFor();
	await press(figure, "Rerun");
	await verdict(figure);
});
