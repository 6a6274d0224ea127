import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { figureTest, openFigure, pageTest, press, readout, root } from "./harness.mjs";

const published = JSON.parse(await readFile(join(root, "public/results/escape-drive.json"), "utf8"));
const found = (condition, measure) => published.conditions.find(({ name }) => name === condition).summary[measure].mean;
const fibres = async (figure) => [await readout(figure, "left"), await readout(figure, "right")];

/** The article's closed form, for a fibre that gets the given share of its input from cells driven at u. */
function closedForm(u, share) {
	const first = 1.4 * share * 0.7 * Math.tanh(u);
	return Number((0.21 * Math.tanh(first) + 0.7 * Math.tanh(1.3 * first)).toFixed(3));
}

figureTest("escape", "the fibre on the shape's side answers, by pointer and by keys", async ({ figure, page }) => {
	await press(figure, "Left");
	const [near, other] = await fibres(figure);
	assert.ok(near > 0.3 && Math.abs(other) < 0.05, `${near} and ${other}`);

	const shape = figure.locator(".kit-handle");
	await shape.press("Shift+ArrowLeft");
	assert.ok((await readout(figure, "left")) < near);

	const field = await figure.locator(".escape-field").boundingBox();
	await shape.hover();
	await page.mouse.down();
	await page.mouse.move(field.x + 0.62 * field.width, field.y + 0.5 * field.height);
	await page.mouse.up();
	const [left, right] = await fibres(figure);
	assert.ok(right > 0.3 && Math.abs(left) < 0.05, `${left} and ${right}`);

	await press(figure, "Behind");
	assert.deepEqual(await fibres(figure), [0, 0]);
});

pageTest("escape: a build without a pathway runs on the published totals, and says so", async ({ page }) => {
	await page.route(/\.html/, async (route) => {
		const response = await route.fetch();
		await route.fulfill({ response, body: (await response.text()).replace(/"pathway":"[^"]*",/, "") });
	});
	const figure = await openFigure(page, "escape");
	assert.match(await figure.locator(".escape-source").textContent(), /contact totals from a sample/);

	await press(figure, "Ahead");
	assert.deepEqual(await fibres(figure), [closedForm(0.35, 1), closedForm(0.35, 1)]);
	await figure.locator("[data-setting=lplc2] input").fill("0");
	const alone = ["left-lc4", "right-lc4"].map((name) => closedForm(0.35, found(name, "weight") / 100));
	assert.deepEqual(await fibres(figure), alone);
	assert.notEqual(alone[0], alone[1]);
});
