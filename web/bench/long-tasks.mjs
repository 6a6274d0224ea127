// The longest main-thread task of each figure at top speed, from a Chromium trace. The limit is 50 ms.
import { max } from "d3-array";
import { openFigure } from "../tests/site.mjs";
import { figureIds, flags, mainThreadTasks, tenths, withSite, workHard } from "./bench.mjs";

const { seconds, figures } = flags({ seconds: 5, figures: figureIds().join(",") });

await withSite(async (site) => {
	const rows = {};
	for (const id of figures.split(",")) {
		const page = await (await site.newContext()).newPage();
		const figure = await openFigure(page, id, { level: "graduate" });
		await workHard(figure);
		const tasks = await mainThreadTasks(site, page, () => page.waitForTimeout(1000 * seconds));
		const longest = (field) => tenths((max(tasks, (task) => task[field]) ?? 0) / 1000);
		rows[id] = {
			"longest ms": longest("dur"),
			"longest CPU ms": longest("tdur"),
			"over 50 ms": tasks.filter(({ dur }) => dur > 50_000).length,
		};
		await page.context().close();
	}
	console.table(rows);
});
