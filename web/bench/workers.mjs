// Decisions a second in training, on two workers against one. The target is 1.8 times.
import { openFigure, press, readout } from "../tests/site.mjs";
import { flags, pageWithWorkers, withSite } from "./bench.mjs";

const { seconds } = flags({ seconds: 10 });

async function rate(site, method, workers) {
	const page = await pageWithWorkers(site, workers);
	const figure = await openFigure(page, "training", { method, decisions: 1e8 });
	// The champion's maze is paused, so that on two cores the page is not a third busy thread.
	await press(figure, "Pause");
	await press(figure, "Train");
	await page.waitForTimeout(2000);
	const [before, began] = [await readout(figure, "decisions"), performance.now()];
	await page.waitForTimeout(1000 * seconds);
	const perSecond = (1000 * ((await readout(figure, "decisions")) - before)) / (performance.now() - began);
	await page.context().close();
	return Math.round(perSecond);
}

await withSite(async (site) => {
	const rows = {};
	for (const method of ["pg", "cem"]) {
		const [one, two] = [await rate(site, method, 1), await rate(site, method, 2)];
		rows[method] = { "one worker": one, "two workers": two, ratio: Number((two / one).toFixed(2)) };
	}
	console.table(rows);
});
