// A contrast as coloured squares over gain and cell noise, with a panel for each state of the senses.
import { group } from "d3-array";
import { format } from "d3-format";
import type { StudyFinding } from "../../engine/exports.gen.ts";
import { ChartFrame, label } from "../../kit/chart/frame.ts";
import type { Table } from "../../kit/chart/save.ts";
import { type Shell, signedColour, svg } from "../../kit/index.ts";

interface Contrasts {
	findings: StudyFinding[];
	contrast: string;
	picked: string;
}

const signed = format("+.0f");
/** The difference, in points, that gets the full colour. */
const fullScale = 50;
const [axisRoom, panelGap, titleHeight, tickHeight, keyHeight] = [46, 12, 22, 40, 26];

function points(value: number): string {
	return Math.abs(value) < 0.5 ? "0" : signed(value);
}

/** A square that shows a difference: pale unless it is more than luck. The root keeps small ones from looking grey. */
function square(mean: number, detectable: boolean, width: number, height: number): SVGElement[] {
	const strength = Math.sqrt(Math.min(1, Math.abs(mean) / fullScale));
	const style = `fill:${signedColour(Math.sign(mean) * strength)}`;
	const ink = detectable && (strength > 0.5 ? "map-on-strong" : "map-on-weak");
	return [
		svg("rect", { x: 1, y: 1, width: width - 2, height: height - 2, rx: 3, style, class: !detectable && "map-luck" }),
		label(points(mean), width / 2, height / 2, { class: ink, "text-anchor": "middle" }),
	];
}

function at(x: number, y: number, ...children: SVGElement[]): SVGElement {
	return svg("g", { transform: `translate(${x},${y})` }, ...children);
}

export class ContrastMap extends ChartFrame<Contrasts> {
	constructor(fig: Shell, parent: Element, pick: (condition: string) => void) {
		super(fig, parent, { title: "" });
		this.svg.classList.add("map");
		this.svg.addEventListener("click", ({ target }) => {
			const condition = (target as Element).closest("[data-condition]")?.getAttribute("data-condition");
			if (condition) pick(condition);
		});
	}

	protected render(data: Contrasts): { height: number; marks: SVGElement[]; summary: string } {
		const panels = [...group(data.findings, (finding) => finding.group ?? "")];
		const across = this.width < 600 ? 2 : panels.length;
		const width = (this.width - axisRoom + panelGap) / across - panelGap;
		const marks = [this.key()];
		let [top, bottom] = [keyHeight + 6, 0];
		for (const [i, [title, findings]] of panels.entries()) {
			const column = i % across;
			if (column === 0 && i > 0) top = bottom;
			const panel = this.panel({ ...data, findings }, width, column === 0);
			const heading = label(title, width / 2, titleHeight / 2, { class: "kit-name", "text-anchor": "middle" });
			marks.push(at(axisRoom + column * (width + panelGap), top, heading, at(0, titleHeight, ...panel.marks)));
			bottom = top + titleHeight + panel.height;
		}
		const found = data.findings.flatMap(({ contrasts }) => contrasts?.[data.contrast] ?? []);
		const count = (sign: number): number => found.filter((c) => c.detectable && Math.sign(c.mean) === sign).length;
		const summary = `Of ${found.length} squares, the first is ahead in ${count(1)} and behind in ${count(-1)}.`;
		return { height: bottom, marks, summary };
	}

	protected table({ findings, contrast }: Contrasts): Table {
		return {
			columns: ["senses", "gain", "cell noise", contrast, "corrected low", "corrected high", "corrected p"],
			rows: findings.map(({ group, x, y = 0, contrasts }) => {
				const found = contrasts?.[contrast];
				return [group, x, y, found?.mean, found?.low, found?.high, found?.p];
			}),
		};
	}

	private panel(
		{ findings, contrast, picked }: Contrasts,
		width: number,
		withAxis: boolean,
	): { height: number; marks: SVGElement[] } {
		const gains = [...new Set(findings.map(({ x = 0 }) => x))];
		const noises = [...new Set(findings.map(({ y = 0 }) => y))].reverse();
		const side = width / gains.length;
		const tall = Math.min(side, 38);
		const height = noises.length * tall;
		const middle = { "text-anchor": "middle" };
		const squares = findings.map(({ name, x = 0, y = 0, contrasts }) => {
			const { mean = 0, detectable = false } = contrasts?.[contrast] ?? {};
			const drawn = at(gains.indexOf(x) * side, noises.indexOf(y) * tall, ...square(mean, detectable, side, tall));
			drawn.setAttribute("data-condition", name);
			if (name === picked) drawn.append(svg("rect", { class: "map-picked", width: side, height: tall, rx: 4 }));
			return drawn;
		});
		const noiseAxis = [
			...noises.map((noise, i) => label(String(noise), -4, (i + 0.5) * tall, { "text-anchor": "end" })),
			label("cell noise", -height / 2, 6 - axisRoom, { ...middle, transform: "rotate(-90)" }),
		];
		const marks = [
			...squares,
			...gains.map((gain, i) => label(String(gain), (i + 0.5) * side, height + 10, middle)),
			label("gain", width / 2, height + 25, middle),
			...(withAxis ? noiseAxis : []),
		];
		return { height: height + tickHeight, marks };
	}

	private key(): SVGElement {
		const [side, tall] = [32, keyHeight - 4];
		const steps = [-fullScale, -10, 10, fullScale];
		const swatches = steps.map((value, i) => at(i * side, 0, ...square(value, true, side, tall)));
		const end = steps.length * side + 14;
		const luck = [
			at(end, 0, ...square(-10, false, side, tall)),
			label("pale: could be luck", end + side + 4, tall / 2),
		];
		return at(0, 2, ...swatches, ...luck);
	}
}
