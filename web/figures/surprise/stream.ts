// One kind of burst: the latest, the prediction of the next, and what its surprise is made of.
import type { DishtoyStream, Pixels } from "../../engine/exports.gen.ts";
import { byLevel, fixed, html, pixelCanvas, type Shell, setText } from "../../kit/index.ts";
import "./surprise.css";

export type Kind = "pattern" | "noise";

const [rows, columns] = [7, 20];
/** The bar's full length, in bits. */
const longestBar = 1.5;
const colours = { pattern: [0x4f, 0xe0, 0x8f], noise: [0xff, 0x6a, 0x66] };

/** Go's grids run column after column. */
function picture(grid: number[], kind: Kind): Pixels {
	const data = new Uint8Array(4 * grid.length);
	for (const [i, value] of grid.entries()) {
		data.set([...colours[kind], 22 + 233 * value], 4 * ((i % rows) * columns + Math.floor(i / rows)));
	}
	return { width: columns, height: rows, data };
}

export function streamPanel(fig: Shell, kind: Kind): (stream: DishtoyStream, withGrids: boolean) => void {
	const title = html("span", { style: `color:var(--${kind})` }, kind === "noise" ? "Noise" : "The pattern");
	const panel = fig.panel({ title, span: 6 });
	const grids = panel.appendChild(html("div", { class: "surprise-grids" }));
	const [burst, prediction] = ["Burst", "Prediction"].map((name) =>
		pixelCanvas(grids.appendChild(html("div", {}, html("p", { class: "kit-note" }, name)))),
	);
	const part = (name: "entropy" | "kl", words: HTMLElement): [HTMLElement, HTMLElement, (bits: number) => void] => {
		const bar = html("span", { class: `surprise-${name}` });
		const value = html("b", { "data-readout": `${kind}-${name}` });
		const show = (bits: number): void => {
			bar.style.setProperty("width", `${((100 * bits) / longestBar).toFixed(1)}%`);
			setText(value, fixed(bits, 2));
		};
		return [bar, html("span", {}, html("i", { class: `surprise-${name}` }), value, " ", words), show];
	};
	const [entropyBar, entropyKey, showEntropy] = part("entropy", byLevel("permanent", "permanent (entropy)"));
	const [klBar, klKey, showKl] = part("kl", byLevel("learnable", "learnable (KL)"));
	panel.append(
		html(
			"div",
			{ class: "surprise-split", style: `--tone:var(--${kind})` },
			html("p", { class: "kit-note" }, "Surprise to expect, in bits"),
			html("div", { class: "surprise-bar" }, entropyBar, klBar),
			html("p", { class: "surprise-key" }, entropyKey, klKey),
		),
	);
	return (stream, withGrids) => {
		showEntropy(stream.entropy);
		showKl(stream.kl);
		if (!withGrids) return;
		const pulses = stream.stimulus.filter(Boolean).length;
		burst?.draw(picture(stream.stimulus, kind), `The latest burst of ${kind}: ${pulses} pulses on 7 electrodes.`);
		const error = fixed(stream.kl, 2);
		prediction?.draw(picture(stream.prediction, kind), `The prediction of ${kind}, which is ${error} bits from ideal.`);
	};
}
