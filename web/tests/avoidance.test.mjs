// The dish with no teacher does what its caption and exercise promise. Links replay each life quickly and exactly.
import assert from "node:assert/strict";
import { figureTest, press, readout, until } from "./harness.mjs";

const ticksPerMinute = 1200;
const at = (minutes, moves) => ({
	query: { "play.step": minutes * ticksPerMinute, "play.paused": true, ...(moves && { moves }) },
});
const poolNames = (figure) => figure.locator(".dish-pool text").allTextContents();

figureTest(
	"avoidance",
	"it learns, and fails just after a swap",
	async ({ figure }) => {
		assert.ok((await readout(figure, "returned")) >= 85);
		assert.deepEqual(await poolNames(figure), ["Up", "Down"]);
		await figure.getByRole("switch", { name: "Swap the pools" }).check();
		await figure.getByRole("combobox", { name: "Speed" }).selectOption("16");
		await press(figure, "Play");
		await until(async () => (await readout(figure, "returned")) < 40);
		assert.deepEqual(await poolNames(figure), ["Down", "Up"]);
	},
	at(4),
);

figureTest(
	"avoidance",
	"it relearns after a swap",
	async ({ figure }) => assert.ok((await readout(figure, "returned")) >= 85),
	at(16, "4800.swapPools.true"),
);

for (const [balance, what, holds] of [
	[0.9, "fills", (weight) => weight > 80],
	[1.1, "fades", (weight) => weight < 15],
]) {
	const body = async ({ figure }) => {
		const weights = (await figure.locator(".dish-culture").getAttribute("aria-label")).match(/\d+/g).map(Number);
		assert.deepEqual(weights.map(holds), [true, true]);
	};
	figureTest("avoidance", `a balance of ${balance} ${what} every thread`, body, at(4, `200.balance.${balance}`));
}

figureTest(
	"avoidance",
	"a delay of 50 ms takes the skill away",
	async ({ figure }) => assert.ok((await readout(figure, "returned")) < 60),
	at(16, "4800.delay.50"),
);
