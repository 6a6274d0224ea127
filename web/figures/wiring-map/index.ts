// Measured, rewired and no circuit over a grid of assumptions, with the trials behind the square that is picked.
import type { StudyResult } from "../../engine/exports.gen.ts";
import { defineFigure, type Figure, html, menu, RowChart } from "../../kit/index.ts";
import { buildStudy } from "../study/index.ts";
import { type Evidence, keyWords, valueRows } from "../study/plots.ts";
import { ContrastMap } from "./map.ts";
import "./map.css";

function plotter(fig: Figure<"study">, top: Element, { study, conditions }: StudyResult): (evidence: Evidence) => void {
	const contrasts = study.measures.filter(({ name }) => study.contrasts?.includes(name));
	const flies = study.measures.filter((measure) => !contrasts.includes(measure));
	const pick = (shown: string): void => fig.set({ shown });
	const map = new ContrastMap(fig, top, pick);
	const x = { label: "Courses cleared (%)", domain: [0, 100] as [number, number] };
	const rows = new RowChart(fig, top, { title: "", x, key: { dots: "one replicate", ...keyWords } });
	const comparison = menu(
		"Comparison",
		contrasts.map(({ name, label }) => [name, label]),
		(measure) => fig.set({ measure }),
	);
	const places = conditions.map(({ name, group, label }): [string, string] => [name, `${group}. ${label}`]);
	const square = menu("Square", places, pick);
	top.prepend(html("div", { class: "kit-controls map-controls" }, comparison.element, square.element));

	return (evidence) => {
		const picked = conditions.find(({ name }) => name === evidence.shown[0]);
		const measure = contrasts.includes(evidence.measure) ? evidence.measure : contrasts[0];
		if (!picked || !measure) throw new Error("this study has no map");
		comparison.show(measure.name);
		square.show(picked.name);
		map.retitle(`${measure.label}, in points of courses cleared`);
		map.draw({ findings: conditions, contrast: measure.name, picked: picked.name });
		rows.retitle(`${picked.group}. ${picked.label}`);
		rows.draw(
			flies.flatMap((fly) =>
				valueRows({
					...evidence,
					measure: fly,
					ours: [{ ...picked, name: fly.name, label: fly.label, group: undefined }],
					yours: () => evidence.yours(picked),
				}),
			),
		);
	};
}

export default defineFigure({
	settings: "study",
	build(fig) {
		Object.assign(fig.options, { study: "fly-wiring-map", rerun: "shown" });
		return buildStudy(fig, plotter);
	},
});
