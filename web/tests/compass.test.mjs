import assert from "node:assert/strict";
import { figureTest, numberIn, press, until } from "./harness.mjs";

// Under reduced motion the figure is paused, and takes only the ticks that a turn needs.
const calm = { reducedMotion: "reduce" };
const picture = (figure) => figure.locator(".compass-dial > svg");
const summary = (figure) => picture(figure).getAttribute("aria-label");

const miss = async (figure) => numberIn((await summary(figure)).split("wrong by")[1]);

async function turn(figure, key, presses) {
	for (let i = 0; i < presses; i++) await figure.locator(".compass-window").press(key);
}

/** The spread of the cells' distances from the centre, as a share of their mean: near 0 for a ring. */
async function spread(figure) {
	const radii = await picture(figure)
		.locator(".compass-cell")
		.evaluateAll((cells) => cells.map((cell) => Math.hypot(...cell.getAttribute("transform").match(/-?[\d.]+/g))));
	const mean = radii.reduce((sum, radius) => sum + radius) / radii.length;
	return Math.hypot(...radii.map((radius) => radius - mean)) / Math.sqrt(radii.length) / mean;
}

figureTest(
	"compass",
	"the wiring makes a ring that follows a turn in the dark, and scrambled wiring makes none",
	async ({ figure }) => {
		assert.ok((await spread(figure)) < 0.13);
		await press(figure, "Put out the light");
		await turn(figure, "ArrowLeft", 8);
		assert.match(await summary(figure), /^In the dark/);
		assert.ok((await miss(figure)) <= 45);
		await press(figure, "Scramble the wiring");
		assert.ok((await spread(figure)) > 0.25);
		await press(figure, "Find the ring");
		assert.ok((await spread(figure)) < 0.13);
		assert.match(await summary(figure), /^In the light/);
	},
	calm,
);

figureTest(
	"compass",
	"the fly turns to face the pointer",
	async ({ figure, page }) => {
		const { x, y, width, height } = await picture(figure).boundingBox();
		await page.mouse.move(x + 0.5 * width, y + 0.3 * height);
		await page.mouse.down();
		await page.mouse.move(x + 0.9 * width, y + 0.5 * height, { steps: 4 });
		await page.mouse.up();
		assert.match(await summary(figure), /faces about 90 degrees right of home/);
	},
	calm,
);

figureTest(
	"compass",
	"with one side silenced, the bump runs on though the fly stands still",
	async ({ figure }) => {
		await press(figure, "Silence one side");
		let worst = 0;
		for (let reading = 0; reading < 12; reading++) {
			await figure.getByRole("button", { name: "Step", exact: true }).evaluate((step) => {
				for (let tick = 0; tick < 5; tick++) step.click();
			});
			worst = Math.max(worst, await miss(figure));
		}
		assert.ok(worst >= 60, `${worst}°`);
	},
	calm,
);

figureTest(
	"compass",
	"retuning does not rescue a scrambled ring, and its tuning stays with that ring",
	async ({ figure }) => {
		const status = figure.locator(".compass-tuning");
		await press(figure, "Scramble the wiring");
		await press(figure, "Retune");
		await until(async () => (await status.textContent()).includes("yours"), 150_000);
		assert.ok(numberIn((await status.textContent()).match(/errs by \d+/)[0]) > 50);
		await figure.getByLabel("Wiring", { exact: true }).selectOption("intact");
		assert.ok(numberIn((await status.textContent()).match(/^With our tuning.* \d+°/)[0]) < 30);
	},
	calm,
);
