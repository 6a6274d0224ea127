// Courses cleared against how each graph passes the senses on: its conditioning, and beside that another measure.
import type { GameMeasure, StudyCorrelation, StudyFinding, StudyResult } from "../engine/exports.gen.ts";
import { Chart, type Dots, defineFigure, type Figure, fixed, html, menu } from "../kit/index.ts";
import { buildStudy } from "./study/index.ts";
import { type Evidence, keyWords, quantityOf } from "./study/plots.ts";

const looks: Record<string, Pick<Dots, "label" | "tone" | "shape">> = {
	intact: { label: "Measured", tone: "accent" },
	"shuffled-counts": { label: "Counts shuffled", tone: "accent", shape: "ring" },
	"shuffled-signs": { label: "Signs shuffled", tone: "ink-soft", shape: "ring" },
	"rewired-within-roles": { label: "Within roles", tone: "sensory", shape: "ring" },
	rewired: { label: "Rewired", tone: "sensory" },
	synthetic: { label: "Synthetic", tone: "ink-soft" },
};

function pointsOf(finding: StudyFinding | undefined, x: GameMeasure): [number, number][] {
	return (finding?.replicates ?? []).flatMap(({ values: { [x.name]: at, cleared } }) =>
		at === undefined || cleared === undefined ? [] : [[at, cleared]],
	);
}

function correlationRow(words: string, found?: StudyCorrelation | null): HTMLElement {
	const value = found ? `r = ${fixed(found.r, 2)} (${fixed(found.low, 2)} to ${fixed(found.high, 2)})` : "never varies";
	return html("div", {}, html("span", {}, words), html("span", {}, value));
}

/** Returns the function that draws one scatter plot, with the correlations under it. */
function scatter(fig: Figure<"study">, published: StudyResult): (evidence: Evidence, x: GameMeasure) => void {
	const panel = fig.panel({ span: 6 });
	const y = { label: "Courses cleared (%)", include: [0] };
	const chart = new Chart(fig, panel, { title: y.label, x: { label: "" }, y, height: 330 });
	const table = panel.appendChild(html("div", { class: "kit-note study-correlations" }));
	return ({ ours, yours }, x) => {
		const kinds = ours.filter(({ name }) => name in looks);
		const dots = kinds.map(
			(kind): Dots => ({ label: "", ...looks[kind.name], points: pointsOf(kind, x), faint: true }),
		);
		const rerun = kinds.flatMap((kind) => pointsOf(yours(kind), x));
		if (rerun.length > 0) dots.push({ label: keyWords.rings, tone: "motor", shape: "ring", points: rerun });
		const none = ours.find(({ name }) => name === "none")?.summary.cleared;
		chart.options.x = { label: quantityOf(x) };
		chart.draw({ dots, rules: none ? [{ label: "No circuit", y: none.mean }] : [] });
		const found = published.correlations?.[x.name];
		table.replaceChildren(
			correlationRow("All graphs", found?.all),
			correlationRow("Between kinds", found?.between),
			correlationRow("Within kinds", found?.within),
		);
	};
}

function plotter(fig: Figure<"study">, top: Element, published: StudyResult): (evidence: Evidence) => void {
	const [main, ...others] = published.study.measures.filter(({ name }) => published.study.covariates?.includes(name));
	const [left, right] = [scatter(fig, published), scatter(fig, published)];
	// The choice, and what a rerun found, go under the charts.
	fig.body.append(top);
	const options = others.map(({ name, label }): [string, string] => [name, label]);
	const beside = menu("Second plot", options, (measure) => fig.set({ measure }));
	top.append(html("div", { class: "kit-controls" }, beside.element));
	return (evidence) => {
		const other =
			others.find(({ name }) => name === evidence.measure.name) ?? others.find(({ name }) => name === "shortcuts");
		if (!main || !other) throw new Error("this study has no covariates");
		beside.show(other.name);
		left(evidence, main);
		right(evidence, other);
	};
}

export default defineFigure({
	settings: "study",
	build(fig) {
		fig.options.study = "fly-conditioning";
		return buildStudy(fig, plotter);
	},
});
