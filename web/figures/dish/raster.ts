// The spike raster, which Go draws, with the names of its rows.
import type { DishFrame, DishOpened } from "../../engine/exports.gen.ts";
import { html, pixelCanvas } from "../../kit/index.ts";

export function raster(parent: Element): { start(layout: DishOpened): void; draw(frame: DishFrame): void } {
	const names = html("div", { class: "dish-raster-names", "aria-hidden": "true" });
	const screen = pixelCanvas(parent.appendChild(html("div", { class: "dish-raster" }, names)));
	const word = (tone: string, text: string): HTMLElement => html("b", { style: `color:var(--${tone})` }, text);
	const key = ["Each dot is a spike: ", word("sensory", "sensory"), " cells above, ", word("motor", "motor")];
	const bursts = [
		" cells below. Stripes are the ",
		word("pattern", "pattern"),
		", speckle is ",
		word("noise", "noise"),
	];
	parent.append(html("p", { class: "kit-note dish-key" }, ...key, ...bursts, "."));
	return {
		start({ electrodes, actions }) {
			const sensory = electrodes.map((name) => html("span", { class: "dish-electrode" }, name));
			names.replaceChildren(...sensory, ...actions.map((name) => html("span", { class: "dish-pool" }, name)));
		},
		draw({ raster: pixels, totals }) {
			const summary = `Three seconds of spikes, a row for each cell. There have been ${totals.patterns} bursts of the pattern and ${totals.noises} of noise.`;
			if (pixels) screen.draw(pixels, summary);
		},
	};
}
