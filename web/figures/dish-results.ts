// Kills, hits taken and entropy over time, under each kind of feedback.
import type { StudyResult } from "../engine/exports.gen.ts";
import { Chart, choice, defineFigure, type Figure, html } from "../kit/index.ts";
import { buildStudy } from "./study/index.ts";
import { curveMarks, type Evidence } from "./study/plots.ts";

const views = [
	{ name: "kills", title: "Kills a minute", span: 12, height: 290 },
	{ name: "hits", title: "Hits taken a minute", span: 6, height: 210 },
	{ name: "entropy", title: "Policy entropy H (bits)", plainTitle: "Uncertainty", span: 6, height: 210 },
];

const shortNames: Record<string, string> = { both: "Both", pattern: "Pattern", noise: "Noise", none: "None" };

function plotter(fig: Figure<"study">, top: Element, { study }: StudyResult): (evidence: Evidence) => void {
	const charts = views.map(({ name, span, ...options }) => {
		const axes = { x: { label: "minutes of play", include: [0] }, y: { label: options.title, include: [0] } };
		const limits: [number, number] = [0, Number.MAX_VALUE];
		const chart = new Chart(fig, fig.panel({ span }), { ...options, ...axes, y: { ...axes.y, limits } });
		return { chart, measure: study.measures.find((measure) => measure.name === name) };
	});
	// The choice, and a rerun's verdict, go under the charts.
	fig.body.append(top);

	let waiting: ReturnType<typeof setTimeout>[] = [];
	const draw = (evidence: Evidence): void => {
		for (const timer of waiting) clearTimeout(timer);
		waiting = [];
		const ours = evidence.ours.map((finding) => ({ ...finding, label: shortNames[finding.name] ?? finding.label }));
		for (const { chart, measure = evidence.measure } of charts) {
			const plot = (): void => chart.draw(curveMarks(fig, { ...evidence, ours, measure }));
			// A rerun redraws hundreds of lines several times a second, so each chart gets a task of its own.
			if (ours.some(evidence.yours)) waiting.push(setTimeout(() => fig.signal.aborted || fig.attempt(plot)));
			else plot();
		}
	};
	const cultures = choice("Cultures shown", [["", "All"], ...Object.entries(shortNames)], (shown) =>
		fig.set({ shown }),
	);
	fig.watch(() => cultures.show(fig.values.shown));
	const key = "Each thin line is one culture. The thick lines are their means, with 95% intervals.";
	top.append(html("div", { class: "kit-controls" }, cultures.element, html("p", { class: "kit-note" }, key)));
	return draw;
}

export default defineFigure({
	settings: "study",
	build(fig) {
		fig.options.study = "dish-feedback";
		return buildStudy(fig, plotter);
	},
});
