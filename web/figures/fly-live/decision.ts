// The end of the signal's path: the descending cells that the readout takes, and its four votes.
import type { DiagramCell, FlyFrame } from "../../engine/exports.gen.ts";
import { setBar, signedBar } from "../../fly/bars.ts";
import { arrows, cellName, directions } from "../../fly/words.ts";
import { fixed, html, setAttributes, setText } from "../../kit/index.ts";

export interface DecisionPanels {
	/** Says which cells the readout takes. */
	read(indices: number[], cells: DiagramCell[]): void;
	draw(frame: FlyFrame): void;
}

export function decisionPanels(panel: Element): DecisionPanels {
	const columns = html("div", {
		class: "fly-live-columns",
		role: "img",
		"aria-label": "A signed bar for each descending cell",
	});
	const votes = html("div", { class: "fly-live-votes" });
	const titled = (title: string, content: Element): Element =>
		html("div", {}, html("div", { class: "kit-title" }, title), content);
	const both = [titled("Descending cells", columns), titled("Votes: score and chance", votes)];
	panel.append(html("div", { class: "fly-live-decision" }, ...both));
	const rows = directions.map((direction, d) => {
		const [bar, score, chance] = [signedBar(), html("span", { "data-readout": `score-${direction}` }), html("span")];
		const row = votes.appendChild(html("div", {}, html("span", {}, `${arrows[d]} ${direction}`), bar, score, chance));
		return { row, bar, score, chance };
	});
	let bars: [cell: number, bar: HTMLElement][] = [];

	return {
		read(indices, cells) {
			bars = indices.map((cell) => [cell, Object.assign(signedBar(), { title: cells[cell] && cellName(cells[cell]) })]);
			columns.replaceChildren(...bars.map(([, bar]) => bar));
		},
		draw({ activity, scores, chances, choice, voting }) {
			for (const [cell, bar] of bars) setBar(bar, activity[cell] ?? 0);
			const reach = Math.max(4, ...scores.map(Math.abs));
			for (const [d, { row, bar, score, chance }] of rows.entries()) {
				setBar(bar, (scores[d] ?? 0) / reach);
				setText(score, voting ? fixed(scores[d] ?? 0, 1) : "–");
				setText(chance, voting ? `${fixed(100 * (chances[d] ?? 0), 0)}%` : "–");
				setAttributes(row, { "aria-current": d === choice && "true" });
			}
		},
	};
}
