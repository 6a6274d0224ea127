// Final kills against the entropy of the noise, for densities below and above one half.
import type { StudyFinding, StudyResult } from "../engine/exports.gen.ts";
import { Chart, defineFigure, type Figure, fixed, fold, html, rounded } from "../kit/index.ts";
import "./dish/meter.css";
import { buildStudy } from "./study/index.ts";
import { type Evidence, sweepMarks } from "./study/plots.ts";

const columns = { noise_entropy: "H(ρ)", noise_u: "Surprise u", kills: "Kills a minute" };

function table(findings: StudyFinding[]): HTMLElement {
	const headings = ["ρ", ...Object.values(columns), "95% interval", "Median"];
	const rows = findings.map(({ x = 0, summary }) => {
		const { low = 0, high = 0, median = 0 } = summary.kills ?? {};
		const means = Object.keys(columns).map((name) => fixed(summary[name]?.mean ?? 0, name === "kills" ? 1 : 2));
		const cells = [...means, `${fixed(low, 0)} to ${fixed(high, 0)}`, fixed(median, 1)];
		return html("tr", {}, html("th", { scope: "row" }, rounded(x)), ...cells.map((text) => html("td", {}, text)));
	});
	const head = html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)));
	return html("table", { class: "dish-table" }, html("thead", {}, head), html("tbody", {}, ...rows));
}

/** Moves a finding from its density to that density's entropy. One half ends both branches. */
function onBranches(finding: StudyFinding): StudyFinding[] {
	const branches = finding.x === 0.5 ? ["sparse", "dense"] : [finding.group];
	return branches.map((branch) => ({ ...finding, x: finding.summary.noise_entropy?.mean, group: `${branch} noise` }));
}

function plotter(fig: Figure<"study">, panel: Element, published: StudyResult): (evidence: Evidence) => void {
	const chart = new Chart(fig, panel, {
		title: "Final kills a minute, against the entropy of the noise H(ρ)",
		plainTitle: "Kills a minute after training, against how hard the noise is to guess",
		height: 340,
		x: { label: "← easy to guess · bits · hard to guess →", domain: [0, 1] },
		y: { label: "kills a minute", include: [0], limits: [0, Number.MAX_VALUE] },
	});
	fold(panel, "Table").append(table(published.conditions));
	return (evidence) => {
		const marks = sweepMarks({ ...evidence, ours: evidence.ours.flatMap(onBranches) }, "one culture");
		chart.draw({ ...marks, lines: marks.lines?.map((line) => ({ ...line, dashed: line.label === "dense noise" })) });
	};
}

export default defineFigure({
	settings: "study",
	build(fig) {
		Object.assign(fig.options, { study: "dish-density", measures: "kills" });
		return buildStudy(fig, plotter);
	},
});
