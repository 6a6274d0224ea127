import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { figureTest, press, root } from "./harness.mjs";
import { onMeasuredCircuit } from "./site.mjs";

const published = (name) => JSON.parse(readFileSync(`${root}/public/results/${name}.json`));
const agreement = (figure) => figure.locator(".study-verdict:not(:empty)").textContent({ timeout: 120_000 });

figureTest(
	"retrained-by-reward",
	"each rung has its verdict, and a slow rerun says so",
	async ({ figure }) => {
		const rungs = published("fly-wiring-looming").conditions.slice(1);
		const words = await figure.locator(".kit-plot:visible .kit-tag").allTextContents();
		assert.deepEqual(
			words.map((word) => word.replace("wiring ", "")),
			rungs.map(({ verdict }) => verdict),
		);
		await figure.getByText("The verdicts in full").click();
		await figure.getByText(rungs[0].judgement.words).waitFor();
		assert.match(await figure.locator(".study-wait").textContent(), /takes about \d+ min/);
		await figure.getByLabel("Measure").selectOption("pellets");
		assert.equal(await figure.locator(".kit-plot:visible .kit-tag").count(), 0);
	},
	{ query: { size: "published" } },
);

figureTest("wiring-map", "only corrected differences are filled, and Rerun repeats one square", async ({ figure }) => {
	const { conditions, study } = published("fly-wiring-map");
	await figure.getByLabel("Comparison").selectOption("rewired_over_none");
	const lucky = conditions.filter(({ contrasts }) => !contrasts.rewired_over_none.detectable);
	assert.equal(await figure.locator("[data-condition] .map-luck").count(), lucky.length);
	const { name, group, label } = conditions[13];
	await figure.locator(`[data-condition="${name}"]`).click();
	await figure.locator(".kit-title", { hasText: `${group}. ${label}` }).waitFor();
	await press(figure, "Rerun");
	const outcome = onMeasuredCircuit ? "Every one matches" : "They ran on this build’s wiring";
	assert.match(await agreement(figure), new RegExp(`^${study.quick.replicates} trials? rerun. ${outcome}`));
});

figureTest("conditioning", "the second plot follows its menu", async ({ figure }) => {
	const { r } = published("fly-conditioning").correlations.recovered.within;
	await figure.getByLabel("Second plot").selectOption("recovered");
	assert.ok((await figure.locator(".study-correlations").last().textContent()).includes(`kindsr = ${r.toFixed(2)}`));
});
