// Does what the article's text, captions and exercises ask of each small figure, from its defaults, and
// expects what they promise.
import assert from "node:assert/strict";
import { figureTest, numberIn, openFigure, pageTest, press, readout } from "./harness.mjs";

const calm = { reducedMotion: "reduce" };
const directions = ["up", "right", "down", "left"];
const slider = (figure, name) => figure.locator(`[data-setting=${name}] input`);
const counter = async (figure) => numberIn(await figure.locator(".kit-count").first().textContent());

/** Presses a button some times, without waiting for a picture between. */
function pressTimes(figure, name, times) {
	return figure.getByRole("button", { name, exact: true }).evaluate((button, n) => {
		for (let i = 0; i < n; i++) button.click();
	}, times);
}

figureTest("simplex", "a coin flip has one bit, and a corner none", async ({ figure, page }) => {
	await press(figure, "Coin flip");
	assert.equal(await readout(figure, "entropy"), 1);
	assert.equal(await figure.locator("[data-readout=surprise-right]").textContent(), "∞");
	const box = await figure.getByRole("application").boundingBox();
	await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
	await page.mouse.down();
	await page.mouse.move(box.x + box.width / 2, box.y - 20);
	assert.deepEqual([await readout(figure, "entropy"), await readout(figure, "fire")], [0, 100]);
});

pageTest(
	"stdp: after 20 s of automatic feedback, B has the weights in the text",
	async ({ page }) => {
		for (const [aMinus, words] of [
			[1.5, /weight\s+from 1 to\s+[\d.]+\d/],
			[0.5, /rides\s+along\s+with\s+A,\s+up\s+to\s+[\d.]+\d/],
		]) {
			// A link opens at its last move, which here is a spike of A in the last millisecond.
			const figure = await openFigure(page, "stdp", { aMinus, auto: true, moves: "19999.0" });
			const promised = (await page.locator("body").textContent()).match(words)[0].match(/[\d.]+$/)[0];
			assert.deepEqual([await counter(figure), await readout(figure, "weight-B")], [20000, Number(promised)]);
		}
	},
	calm,
);

figureTest(
	"one-state",
	"noise breaks a habit, guessable noise builds one, and each burst is counted",
	async ({ figure }) => {
		await pressTimes(figure, "Pattern after Left", 4);
		await figure.getByText("A bad habit").waitFor();
		await pressTimes(figure, "Noise after Left", 4);
		await figure.getByText("No habit has formed").waitFor();
		await slider(figure, "noiseU").fill("0.2");
		await press(figure, "Start again");
		await pressTimes(figure, "Noise after Left", 8);
		assert.ok((await readout(figure, "left")) > 90);
		await press(figure, "Step");
		assert.equal(await counter(figure), 9);
	},
);

figureTest("dirichlet", "after three noises, three marks overtake ten", async ({ figure }) => {
	await pressTimes(figure, "Pattern after Fire", 10);
	await pressTimes(figure, "Send noise", 3);
	await slider(figure, "kappa").fill("0.9"); // which must not change what noise has already done
	const leftLeads = async () => (await readout(figure, "alpha-left")) > (await readout(figure, "alpha-fire"));
	await pressTimes(figure, "Pattern after Left", 2);
	assert.equal(await leftLeads(), false);
	await press(figure, "Pattern after Left");
	assert.equal(await leftLeads(), true);
});

figureTest("votes", "cold, the winner takes all, and hot, the scores hardly matter", async ({ figure }) => {
	const chances = () => Promise.all(directions.map((direction) => readout(figure, `chance-${direction}`)));
	await slider(figure, "temperature").press("Home");
	assert.equal(Math.max(...(await chances())), 100);
	await slider(figure, "temperature").press("End");
	for (const chance of await chances()) assert.ok(Math.abs(chance - 25) <= 2, `${chance}%`);
});

figureTest(
	"dynamics",
	"the longest poke is followed by its echo",
	async ({ figure }) => {
		await slider(figure, "updates").press("End");
		await pressTimes(figure, "Step", 18 - (await counter(figure)));
		const held = await readout(figure, "poked");
		await pressTimes(figure, "Step", 6);
		assert.equal(await counter(figure), 24);
		assert.ok((await readout(figure, "poked")) < held / 2);
	},
	calm,
);
