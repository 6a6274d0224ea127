import type { EscapeAnswer, EscapeOpened, EscapeSource, StudyResult } from "../../engine/exports.gen.ts";
import { button, controls, count, defineFigure, fetchJson, html, loadPathway, manifest, row } from "../../kit/index.ts";
import { field } from "./field.ts";
import { wiring } from "./wiring.ts";
import "./escape.css";

/** The contact totals of the real sample, which answer exactly as its cells do. */
function totalsOf(published: StudyResult): EscapeSource["totals"] {
	return ["left", "right"].flatMap((side, fibre) =>
		["LC4", "LPLC2"].map((type) => {
			const finding = published.conditions.find(({ name }) => name === `${side}-${type.toLowerCase()}`);
			return { type, fibre, contacts: finding?.summary.contacts?.mean ?? 0, edges: 0, crossing: 0, weight: 0 };
		}),
	);
}

function provenance(pathway: string | undefined, sample: string | undefined, cells: number): string {
	const measured = "a sample of MaleCNS v1.0 that holds only the LC4 and LPLC2 connections onto the giant fibres";
	if (!pathway) return `Running on contact totals from ${measured}. In this model they answer as its cells do.`;
	if (pathway === sample) return `Running on ${count(cells)} cells: ${measured}.`;
	return `Running on the ${count(cells)}-cell pathway that this site was built with, of which only the direct LC4 and LPLC2 connections are drawn. The numbers in the text come from a smaller sample.`;
}

export default defineFigure({
	settings: "escape",
	async build(fig) {
		const [pathway, published] = await Promise.all([
			loadPathway(),
			fetchJson<StudyResult>(manifest.results["escape-drive"] ?? ""),
		]);
		const source = { pathway: pathway ?? "", totals: totalsOf(published) };

		const above = fig.panel({ title: "The fly from above", span: 5 });
		const drawField = field(fig, above);
		const place = (words: string, x: number, y: number): HTMLElement => button(fig, words, () => fig.set({ x, y }));
		row(above, place("Left", -0.3, 0), place("Ahead", 0, 0.3), place("Right", 0.3, 0), place("Behind", 0, -0.3));

		const inside = fig.panel({ title: "From the eyes to the giant fibres", span: 7 });
		const drawWiring = wiring(inside);
		controls(fig, ["lc4", "lplc2"], { parent: inside });
		const note = fig.panel().appendChild(html("p", { class: "kit-note escape-source" }));

		let opened: EscapeOpened;
		const draw = (): void => {
			const answer: EscapeAnswer = fig.call("escape.answer", { model: opened.model, settings: fig.settings });
			drawField(answer);
			drawWiring(opened.bundles, answer);
		};
		fig.onStart(() => {
			opened = fig.call("escape.open", source);
			note.textContent = provenance(pathway, published.request.pathway, opened.cells);
			draw();
		});
		fig.onChange(["x", "y", "lc4", "lplc2"], draw);
	},
});
