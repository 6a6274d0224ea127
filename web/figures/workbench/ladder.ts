// The audit's ladder: a row for each condition, a dot for each trained brain, and a verdict beside each rung.
import { scaleLinear } from "d3-scale";
import type { StudyFinding, StudyResult, WorkbenchPlan } from "../../engine/exports.gen.ts";
import { fixed, html, rounded, setAttributes, setText, svg, withUnit } from "../../kit/index.ts";
import { verdictTag } from "../study/ladder.ts";
import { scoreText } from "./bench.ts";

const references = { chance: "random play", best: "expert" };
const goldenRatio = 0.618034;

interface Rung {
	element: HTMLElement;
	lines: SVGElement;
	dots: SVGElement;
	meanMark: SVGElement;
	mean: HTMLElement;
	verdict: HTMLElement;
	words: HTMLElement;
}

/** Marks are placed by percentages, so the ladder follows the page's width without being measured. */
type Place = (value: number) => string;

function upright(x: string, kind: string): SVGElement {
	return svg("line", { x1: x, x2: x, y1: 0, y2: "100%", class: kind });
}

function groundsOf({ judgement }: StudyFinding, unit = ""): string {
	if (!judgement) return "";
	const { words, advantage, low, high, p } = judgement;
	const size = `${fixed(advantage, 1)}${unit === "%" ? " points" : ""}`;
	const chance = p < 0.001 ? "p\u00a0<\u00a00.001" : `p\u00a0=\u00a0${fixed(p, 3)}`;
	const interval = `95% interval ${fixed(low, 1)} to ${fixed(high, 1)}`;
	return `${words} Advantage ${size}; ${interval} and ${chance}, both corrected for the number of rungs.`;
}

export class Ladder {
	readonly element = html("div", { class: "bench-ladder" });
	private readonly rungs = new Map<string, Rung>();
	private readonly above = svg("svg", { "aria-hidden": "true" });
	private readonly below = svg("svg", { "aria-hidden": "true" });

	constructor({ ladder }: WorkbenchPlan) {
		for (const { name, label, asks } of ladder) {
			const [lines, dots] = [svg("g"), svg("g")];
			const meanMark = svg("line", { y1: "14%", y2: "86%", class: "bench-mean" });
			const [mean, verdict] = [html("b", { "data-readout": name }), html("span", { class: "bench-verdict" })];
			const words = html("p", { class: "kit-note" });
			const element = html(
				"li",
				{ "data-rung": name },
				html("div", {}, html("b", {}, label), html("small", {}, asks ?? "The brain as it was mapped")),
				svg("svg", { role: "img" }, lines, meanMark, dots),
				html("div", {}, mean, verdict),
				words,
			);
			this.rungs.set(name, { element, lines, dots, meanMark, mean, verdict, words });
		}
		const rows = html("ul", {}, ...[...this.rungs.values()].map(({ element }) => element));
		this.element.append(html("div", {}, this.above), rows, html("div", {}, this.below));
	}

	/** With no result, the rungs are empty. */
	show({ score }: WorkbenchPlan, result?: StudyResult): void {
		const findings = result?.conditions ?? [];
		const scoresOf = (finding?: StudyFinding): number[] =>
			finding?.replicates.map(({ values }) => values[score.name] ?? 0) ?? [];
		const measured = findings[0]?.summary ?? {};
		const most = Math.max(measured.best?.mean ?? 0, ...findings.flatMap(scoresOf));
		const scale = scaleLinear([0, score.unit === "%" ? 100 : most || 100], [0, 100]).nice();
		const place: Place = (value) => `${scale(value).toFixed(2)}%`;

		const ticks = scale.ticks(5);
		const marked = Object.entries(references).flatMap(([name, words]) => {
			const value = measured[name]?.mean;
			return value === undefined ? [] : { value, words };
		});
		const anchorAt = (value: number): string => (scale(value) < 12 ? "start" : scale(value) > 88 ? "end" : "middle");
		this.above.replaceChildren(
			...marked.map(({ value, words }) =>
				svg("text", { x: place(value), y: 11, "text-anchor": anchorAt(value) }, words),
			),
		);
		this.below.replaceChildren(
			...ticks.map((tick) => svg("text", { x: place(tick), y: 15 }, rounded(tick))),
			svg("text", { x: "50%", y: 32 }, `${score.label}${score.unit ? ` (${score.unit})` : ""} on new courses`),
		);

		const bar = measured[score.name]?.mean;
		for (const [name, rung] of this.rungs) {
			const finding = findings.find((each) => each.name === name);
			const skipped = result?.skipped?.find((each) => each.name === name)?.skipped;
			const [scores, mean] = [scoresOf(finding), finding?.summary[score.name]?.mean];
			rung.lines.replaceChildren(
				...ticks.map((tick) => upright(place(tick), "bench-grid")),
				...marked.map(({ value }) => upright(place(value), "bench-reference")),
				bar === undefined ? "" : upright(place(bar), "bench-bar"),
				skipped ? svg("text", { x: 8, y: "58%" }, `Skipped: ${skipped}`) : "",
			);
			this.showDots(rung.dots, scores, place);
			const x = place(mean ?? 0);
			setAttributes(rung.meanMark, { x1: x, x2: x, opacity: scores.length < 2 && "0" });
			const range = scores.length > 0 && [Math.min(...scores), Math.max(...scores)].map((v) => scoreText(v, score));
			const summary = range ? `${scores.length} brains, from ${range.join(" to ")}` : "No brains yet";
			rung.dots.parentElement?.setAttribute("aria-label", skipped ? `Skipped: ${skipped}` : summary);
			setText(rung.mean, mean === undefined ? "" : withUnit(fixed(mean, 1), score.unit));
			const tag = finding && verdictTag(finding);
			setText(rung.verdict, tag?.text ?? "");
			setAttributes(rung.verdict, { "data-verdict": finding?.verdict, style: tag && `color:var(--${tag.tone})` });
			setText(rung.words, finding ? groundsOf(finding, score.unit) : "");
		}
	}

	/** Dots that are there already stay, so that only new ones make an entrance. */
	private showDots(parent: SVGElement, scores: number[], place: Place): void {
		while (parent.children.length > scores.length) parent.lastElementChild?.remove();
		for (const [i, value] of scores.entries()) {
			const cy = `${(24 + 52 * ((0.5 + i * goldenRatio) % 1)).toFixed(1)}%`;
			const dot = parent.children[i] ?? parent.appendChild(svg("circle", { r: 3.8, cy }));
			dot.setAttribute("cx", place(value));
		}
	}
}
