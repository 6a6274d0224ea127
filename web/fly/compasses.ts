// What the fly senses, as a compass of four numbers for each sense.
import { fixed, html, setText } from "../kit/index.ts";
import { directions, type SenseName, senseNames } from "./words.ts";
import "./compasses.css";

/** Senses reach 1, and the gate 4. Numbers are short: 0, .67, 1. */
function brief(value: number): string {
	return Number.isInteger(value) ? String(value) : fixed(value, value < 1 ? 2 : 1).replace(/^0/, "");
}

/** `caption` gives what goes under each compass. Returns the function that shows an observation. */
export function compasses(parent: Element, caption: (sense: SenseName) => Node[]): (seen: Float32Array) => void {
	const list = parent.appendChild(html("div", { class: "fly-compasses" }));
	const points = senseNames.flatMap((sense) => {
		const four = directions.map((direction) => html("span", { "data-readout": `${sense}-${direction}` }));
		const rose = html(
			"div",
			{ class: "fly-rose", role: "group", "aria-label": `${sense}: ${directions.join(", ")}` },
			...four,
		);
		list.append(html("div", { "data-sense": sense }, rose, ...caption(sense)));
		return four;
	});
	return (seen) => {
		for (const [i, point] of points.entries()) {
			const value = seen[i];
			const text = value === undefined ? "–" : brief(value);
			if (text === point.textContent) continue;
			setText(point, text);
			point.style.setProperty("--level", Math.min(1, value ?? 0).toFixed(2));
			point.toggleAttribute("data-strong", (value ?? 0) > 0.8);
			point.toggleAttribute("data-unused", value === undefined);
		}
	};
}
