import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { long, numberIn, pageTest, until } from "./harness.mjs";
import { copySite, deploy, nginx, nginxServer, plainServer, unpack } from "./hosts.mjs";

const withWorker = {
	serviceWorkers: "allow",
	reducedMotion: "reduce",
	allow: /ERR_(CONNECTION|FAILED)|fetching the script/,
};

async function starts(figure) {
	await figure.scrollIntoViewIfNeeded();
	const state = await until(async () => (await figure.getAttribute("data-state"))?.match(/ready|failed/)?.[0]);
	assert.equal(state, "ready");
}

const figures = (page) => page.locator("figure[data-figure]:visible");
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function visit(page, address) {
	await page.goto(address);
	await until(() => page.evaluate((scope) => navigator.serviceWorker.controller?.scriptURL.startsWith(scope), address));
}

for (const [name, serve] of Object.entries({ "a plain file server": plainServer, nginx: nginxServer })) {
	pageTest(`the package plays behind ${name}, under a sub-path, with a wrong .wasm type`, async ({ page, t }) => {
		if (serve === nginxServer && !nginx) return t.skip("nginx is not installed");
		const { origin } = await serve(t, unpack(t));
		const requested = [];
		page.on("request", (request) => requested.push(request.url()));
		const [engine] = await Promise.all([page.waitForResponse(/engine.*\.wasm/), page.goto(`${origin}/small-brains/`)]);
		assert.notEqual(engine.headers()["content-type"], "application/wasm");
		const figure = figures(page).first();
		await starts(figure);
		await until(async () => numberIn(await figure.locator(".kit-count").first().textContent()) > 3);
		const strays = requested.filter((url) => url.startsWith("http") && !url.startsWith(`${origin}/small-brains/`));
		assert.deepEqual(strays, []);
	});
}

pageTest(
	"opened from a file, the text reads and the figures say what to run",
	async ({ page, t }) => {
		await page.goto(pathToFileURL(join(unpack(t), "small-brains/index.html")).href);
		assert.match(await figures(page).first().innerText(), /python3 -m http\.server/);
		await page.getByRole("radio", { name: "Graduate" }).check();
		await page.locator("a[rel=next]").click();
		await page.waitForURL(/dish\.html/);
		assert.ok(await page.locator(".derivation").first().isVisible());
	},
	{ allow: /CORS policy|ERR_FAILED/ },
);

pageTest(
	"after one visit the site works offline, and so does the arcade once opened",
	async ({ page, t }) => {
		const folder = unpack(t);
		const { origin, stop } = await plainServer(t, folder);
		const address = `${origin}/small-brains/`;
		await visit(page, address);
		const arcade = readFileSync(join(folder, "small-brains/index.html"), "utf8").match(/assets\/arcade-\w+\.wasm/)[0];
		const arcadeIsKept = () => page.evaluate(async (url) => Boolean(await caches.match(url)), arcade);
		assert.equal(await arcadeIsKept(), false);
		await page.goto(`${address}arcade.html`);
		await until(arcadeIsKept);
		stop();

		await page.reload();
		assert.match(await page.title(), /Arcade/);
		assert.ok(await page.evaluate(async (url) => (await fetch(url)).ok, arcade));
		await page.goto(`${address}?level=easy`);
		await starts(figures(page).last());
		await page.goto(`${address}index.html#escape`);
		await starts(page.locator("#escape"));
		await page.goto(`${address}results.html#figure-dish-controls`);
		await starts(figures(page).first());
		// A run's workers start only once its module has arrived.
		const rerun = figures(page).first().getByRole("button", { name: "Rerun" });
		await Promise.all([page.waitForEvent("worker"), rerun.click()]);

		const [download] = await Promise.all([
			page.waitForEvent("download"),
			page.locator(".study-files [download$=csv]").first().click(),
		]);
		assert.match(readFileSync(await download.path(), "utf8"), /^study,condition,seed,/);
		// Paper shows the stills of the figures that have not started.
		await page.goto(`${address}print.html`);
		await page.emulateMedia({ media: "print" });
		const still = page.locator(".still-chart").last();
		const drawnWidth = async (element) => {
			const image = Object.assign(new Image(), { src: getComputedStyle(element).backgroundImage.slice(5, -2) });
			await image.decode();
			return image.naturalWidth;
		};
		assert.ok(await still.evaluate(drawnWidth));
	},
	withWorker,
);

pageTest(
	"the site is not stored while a figure still waits for the engine",
	async ({ page }) => {
		const engineRequest = new Promise((resolve) => page.route("**/engine-live-*.wasm", resolve));
		const isRegistered = () => page.evaluate(() => navigator.serviceWorker.getRegistration().then(Boolean));
		await page.goto("index.html");
		await page.waitForTimeout(4500);
		assert.equal(await isRegistered(), false);
		await page.unroute("**/engine-live-*.wasm");
		await (await engineRequest).continue().catch(() => undefined); // unrouting may have let it go
		await until(isRegistered);
	},
	withWorker,
);

pageTest(
	"the stored copy is used when the server answers 503, or hangs before or within a page",
	async ({ page, t }) => {
		const { origin, fail } = await plainServer(t, unpack(t));
		await visit(page, `${origin}/small-brains/`);
		const failures = [
			(response) => response.writeHead(503).end("Down for repairs"),
			(response) => response.writeHead(200, { "Content-Type": "text/html" }).write("<!doctype html>"),
			() => undefined,
		];
		for (const failure of failures) {
			fail(failure);
			await page.reload();
			await starts(figures(page).first());
		}
	},
	{ ...withWorker, ...long, allow: /503|fetching the script/ },
);

pageTest(
	"a deploy spares the open page, shows on reload, and leaves another copy's cache alone",
	async ({ page, context, t }) => {
		const folder = unpack(t);
		copySite(folder, "other");
		const { origin, stop } = await plainServer(t, folder);
		const address = `${origin}/small-brains/`;
		await visit(page, `${origin}/other/`);
		await visit(page, address);
		const [others, old] = await cacheNames(page);

		await deploy(folder, "next");
		const second = await context.newPage();
		await second.goto(address);
		assert.match(await second.title(), /^next/);
		const isWaiting = async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting);
		await until(() => second.evaluate(isWaiting));
		await page.bringToFront();
		await starts(figures(page).last());

		await second.close();
		await page.goto(`${origin}/other/licences.txt`);
		await until(async () => !(await cacheNames(page)).includes(old));
		assert.deepEqual(await cacheNames(page), [others, `small-brains ${address} next`]);
		stop();
		await page.goto(address);
		assert.match(await page.title(), /^next/);
		await starts(figures(page).first());
	},
	// On licences.txt the browser asks for a favicon.ico.
	{ ...withWorker, ...long, allow: /ERR_(CONNECTION|FAILED)|fetching the script|404/ },
);
