import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { killWorkers } from "./faults.mjs";
import { figureTest, openFigure, pageTest, press, root, saved } from "./harness.mjs";

const id = "ablations";
const verdict = (figure) => figure.locator(".study-verdict:not(:empty)").textContent({ timeout: 120_000 });

async function savedRows(figure) {
	const chart = figure.locator(".kit-chart:visible");
	await chart.locator(".kit-save").evaluate((menu) => Object.assign(menu, { open: true }));
	return String(await saved(chart, "CSV")).split("\n");
}

figureTest(id, "draws every published replicate", async ({ figure }) => {
	const { study, conditions } = JSON.parse(
		readFileSync(`${root}/public/results/${await figure.getAttribute("data-study")}.json`),
	);
	const rows = await savedRows(figure);
	const { replicates } = conditions.find(({ label }) => rows[1].includes(label));
	for (const { values } of replicates) {
		assert.ok(rows.some((row) => row.includes(`one ${study.replicate},${values[study.measures[0].name]},`)));
	}
});

pageTest(
	"a rerun matches the published result exactly, even when workers die",
	async ({ page }) => {
		await killWorkers(page, 2);
		let workers = 0;
		page.on("worker", () => workers++);
		const figure = await openFigure(page, id);
		await press(figure, "Rerun");
		assert.match(await verdict(figure), /Every one matches ours exactly/);
		assert.ok(workers > 2);
		assert.ok((await savedRows(figure)).some((row) => row.includes(",your rerun,")));
	},
	{ allow: /a test killed this worker/ },
);

figureTest(
	id,
	"other seeds give new points, and Stop keeps those that are done",
	async ({ figure }) => {
		await press(figure, "Rerun");
		await figure.locator(".kit-plot:visible", { hasText: "your rerun" }).waitFor({ timeout: 120_000 });
		await press(figure, "Stop");
		assert.match(await verdict(figure), /These seeds are new/);
	},
	{ query: { seed: 5000, size: "published" } },
);

pageTest(
	"workers that cannot start end a run with a message",
	async ({ page }) => {
		await page.route(/assets\/worker.*\.js/, (route) => route.fulfill({ status: 404 }));
		const figure = await openFigure(page, id);
		await press(figure, "Rerun");
		assert.match(await figure.locator(".kit-notice:not(:empty)").textContent(), /worker could not start/);
		assert.ok(await figure.getByRole("button", { name: "Rerun" }).isVisible());
	},
	{ allow: /404/ },
);

figureTest(
	"pong-variants",
	"a measure with no differences says why",
	({ figure }) => figure.getByText(/has no differences to show/).waitFor(),
	{ query: { view: "differences", measure: "noise_u" } },
);

pageTest("with no pathway in the build, Rerun is off and says why", async ({ page }) => {
	await page.route(/\.html/, async (route) => {
		const response = await route.fetch();
		await route.fulfill({ response, body: (await response.text()).replace(/"pathway":"[^"]*",/, "") });
	});
	const figure = await openFigure(page, "escape-override");
	assert.ok(await figure.getByRole("button", { name: "Rerun" }).isDisabled());
	await figure.getByText(/built without the escape pathway/).waitFor();
});
