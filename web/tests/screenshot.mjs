// Saves pictures of figures, for each width and theme:
//   node web/tests/screenshot.mjs stdp simplex --width 360,1280 --theme light,dark --level easy --out /tmp
// --set name=value gives a setting, --press NAME presses a button, --wait MS waits before the picture,
// and --alone shows the figure full window rather than in the article.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { openSite, pageOf, press, root } from "./site.mjs";

const { values: flags, positionals: ids } = parseArgs({
	allowPositionals: true,
	options: {
		width: { type: "string", default: "1280" },
		theme: { type: "string", default: "light" },
		level: { type: "string", default: "medium" },
		set: { type: "string", multiple: true, default: [] },
		press: { type: "string", multiple: true, default: [] },
		wait: { type: "string", default: "800" },
		alone: { type: "boolean" },
		out: { type: "string", default: join(root, ".cache/screenshots") },
	},
});

async function shoot(site, id, width, colorScheme) {
	const context = await site.newContext({ colorScheme, viewport: { width, height: 1400 } });
	context.on("console", (message) => message.type() === "error" && console.error(message.text()));
	context.on("weberror", (event) => console.error(event.error()));
	const page = await context.newPage();
	const query = [`figure=${id}`, `level=${flags.level}`, ...flags.set, ...(flags.alone ? ["alone"] : [])];
	await page.goto(`${pageOf(id)}?${query.join("&")}#${id}`);
	const figure = page.locator(`figure#${id}`);
	await figure.scrollIntoViewIfNeeded();
	await figure.and(page.locator("[data-state=ready], [data-state=failed]")).waitFor();
	for (const name of flags.press) await press(figure, name);
	await page.waitForTimeout(Number(flags.wait));
	const path = join(flags.out, `${id}-${width}-${colorScheme}-${flags.level}.png`);
	await (flags.alone ? page : figure).screenshot({ path });
	console.log(path);
	await context.close();
}

mkdirSync(flags.out, { recursive: true });
const site = await openSite();
try {
	for (const id of ids) {
		for (const width of flags.width.split(",")) {
			for (const theme of flags.theme.split(",")) await shoot(site, id, Number(width), theme);
		}
	}
} finally {
	await site.close();
}
