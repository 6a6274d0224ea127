// Draws each figure's first frame with its own code and the real engine, for the site generator.
// The markup that results takes the same room as the live figure, and cannot go stale.
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { runInThisContext } from "node:vm";
import { windows } from "./layout.mjs";
import { canvasPixels, openWindow, resize } from "./window.mjs";

/** Milliseconds for charts that put off their redraws. */
const settleTime = 200;

const { manifest, files, script, chartStyles, figures } = await json(process.stdin);
console.log = console.error;
openWindow(manifest, files);
runInThisContext(Buffer.from(files[manifest.wasmExec], "base64").toString());
runInThisContext(script);

async function mount(openingTag) {
	const holder = document.body.appendChild(document.createElement("div"));
	holder.innerHTML = `${openingTag}<div class="figure-stage"></div></figure>`;
	const error = await globalThis.kit.mountFigure(holder.firstChild).catch(String);
	return { stage: holder.querySelector(".figure-stage"), error, pictures: [] };
}

/** A tenth of a pixel is enough; shares and small numbers keep three decimals. */
const rounded = (numbers) => numbers.replace(/(\d\d\.\d|\d\.\d{3})\d+/g, "$1");

/** Drops what takes no room until it is opened, and what only a live figure uses. */
function prune(root) {
	for (const hidden of root.querySelectorAll("[hidden], [popover], details:not([open]) > :not(summary), title")) {
		hidden.remove();
	}
	for (const element of root.querySelectorAll("*")) {
		for (const { name, value } of [...element.attributes]) {
			if (/^(id|for|name|title|tabindex|role|href|data-readout|aria-(label|describedby|value).*)$/.test(name)) {
				if (!element.closest("defs")) element.removeAttribute(name);
			} else if (rounded(value) !== value) {
				element.setAttribute(name, rounded(value));
			}
		}
	}
}

function showPicture(element, { pictures }, picture) {
	element.style.setProperty("background-image", `url(picture-${pictures.length})`);
	pictures.push(picture);
}

/** Moves each chart, as drawn for this window, to a picture: that keeps the page small. */
function captureCharts(figure, window) {
	for (const chart of figure.stage.querySelectorAll("svg.kit-plot[height]")) {
		const [copy, frame] = [chart.cloneNode(true), document.createElement("div")];
		prune(copy);
		const opening = `<svg xmlns="http://www.w3.org/2000/svg" class="kit-plot" viewBox="${chart.getAttribute("viewBox")}">`;
		const marks = copy.innerHTML.replaceAll("&nbsp;", "&#160;");
		frame.className = `still-chart still-${window}`;
		frame.style.setProperty("height", `${chart.getAttribute("height")}px`);
		showPicture(frame, figure, { svg: `${opening}<style><![CDATA[${chartStyles}]]></style>${marks}</svg>` });
		chart.before(frame);
	}
}

function still(figure) {
	const { stage, pictures } = figure;
	const error = figure.error ?? stage.querySelector(".kit-notice[data-kind=error]")?.textContent;
	if (error) return { error };
	for (const chart of stage.querySelectorAll("svg.kit-plot[height]")) chart.remove();
	prune(stage);
	for (const canvas of stage.querySelectorAll("canvas")) {
		const pixels = canvasPixels.get(canvas);
		canvas.style.setProperty("aspect-ratio", `${canvas.width}/${canvas.height}`);
		if (pixels) showPicture(canvas, figure, { ...pixels, data: pixels.data.toString("base64") });
	}
	return { html: stage.innerHTML.replace(/\bkit-(\d+)\b/g, "still-$1"), pictures };
}

process.on("unhandledRejection", (error) => console.error(error));
document.documentElement.dataset.level = "medium";
const mounted = [];
for (const openingTag of figures) mounted.push(await mount(openingTag));
for (const window of windows) {
	resize(window);
	await sleep(settleTime);
	for (const figure of mounted) captureCharts(figure, window);
}
process.stdout.write(JSON.stringify(mounted.map(still)), () => process.exit());
