// Draws each figure's first frame with its own code and the real engine, for the site generator.
// The markup that results takes the same room as the live figure, and cannot go stale.
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { runInThisContext } from "node:vm";
import { canvasPixels, openWindow } from "./window.mjs";

/** Milliseconds for charts that put off their redraws. */
const settleTime = 200;

const { manifest, files, script, figures } = await json(process.stdin);
console.log = console.error;
openWindow(manifest, files);
runInThisContext(Buffer.from(files[manifest.wasmExec], "base64").toString());
runInThisContext(script);

async function mount(openingTag) {
	const holder = document.body.appendChild(document.createElement("div"));
	holder.innerHTML = `${openingTag}<div class="figure-stage"></div></figure>`;
	document.documentElement.dataset.level = "medium";
	try {
		await globalThis.kit.mountFigure(holder.firstChild);
		return holder.querySelector(".figure-stage");
	} catch (error) {
		return error;
	}
}

/** Drops what takes no room until it is opened, and what only a live figure uses. */
function prune(stage) {
	for (const hidden of stage.querySelectorAll("[hidden], [popover], details:not([open]) > :not(summary), title")) {
		hidden.remove();
	}
	for (const element of stage.querySelectorAll("*")) {
		for (const { name, value } of [...element.attributes]) {
			if (/^(id|for|name|title|tabindex|role|href|data-readout|aria-(label|describedby|value).*)$/.test(name)) {
				if (!element.closest("defs")) element.removeAttribute(name);
			} else if (/\d\.\d{3}/.test(value)) {
				// A tenth of a pixel is enough; shares and small numbers keep three decimals.
				element.setAttribute(name, value.replace(/(\d\d\.\d|\d\.\d{3})\d+/g, "$1"));
			}
		}
	}
}

function still(stage) {
	if (stage instanceof Error) return { error: stage.stack.split("\n", 1)[0] };
	const complaint = stage.querySelector(".kit-notice[data-kind=error]");
	if (complaint) return { error: complaint.textContent };
	prune(stage);
	const pictures = [];
	for (const canvas of stage.querySelectorAll("canvas")) {
		const pixels = canvasPixels.get(canvas);
		canvas.style.setProperty("aspect-ratio", `${canvas.width}/${canvas.height}`);
		if (!pixels) continue;
		canvas.style.setProperty("background-image", `url(picture-${pictures.length})`);
		pictures.push({ ...pixels, data: pixels.data.toString("base64") });
	}
	return { html: stage.innerHTML.replace(/\bkit-(\d+)\b/g, "still-$1"), pictures };
}

process.on("unhandledRejection", (error) => console.error(error));
const stages = [];
for (const openingTag of figures) stages.push(await mount(openingTag));
await sleep(settleTime);
process.stdout.write(JSON.stringify(stages.map(still)), () => process.exit());
