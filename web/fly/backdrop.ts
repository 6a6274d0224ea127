// What lies under a circuit's light: a sketch of the brain, and the words.
import type { DiagramDiagram as Diagram, DiagramView } from "../engine/exports.gen.ts";
import { html, svg } from "../kit/index.ts";
import { roleInks, roleShape } from "./glow.ts";
import { roleWords } from "./words.ts";

// One half of a brain seen from behind, drawn by eye, in thousands of voxels from the midline.
const opticLobe = "M24 17C27 11 33 11 36 17S40 33 37 39 29 44 25 37 22 23 24 17Z";
const centralBrain = "M0 10.5C2 7 9 6.5 15 8.5S27 13 28 20 25 30 21 34 18 41 14 46 5 52 0 52";
const gullet = "M0 28.5C1.5 28.5 2.4 31 2.4 33S1.3 36 0 36";

const roles = ["input", "bridge", "readout"] as const;

function brain({ x, y, scale }: NonNullable<Diagram["brain"]>): SVGElement[] {
	return Object.entries({ lobe: opticLobe, centre: centralBrain, gullet }).flatMap(([part, d]) =>
		[scale, -scale].map((across) =>
			svg("path", { class: `fly-brain-${part}`, d, transform: `matrix(${across} 0 0 ${scale} ${x} ${y})` }),
		),
	);
}

/** The cells as plain dots, for the still picture, which keeps nothing that a canvas draws. */
function restingCells({ cells }: Diagram, { points }: DiagramView): SVGElement[] {
	return roles.map((role) => {
		const dots = points.filter((_, cell) => cells[cell]?.role === role).map((at) => `M${at.map(Math.round)}h0`);
		return svg("path", { class: "fly-resting", stroke: roleInks[role], d: dots.join("") });
	});
}

export function backdrop(diagram: Diagram, view: "anatomical" | "layered"): Element[] {
	const [width, height] = diagram.size;
	if (diagram.cells.length === 0) {
		return [
			html("span", { style: "left:50%;top:50%" }, "This fly has no circuit:\nits senses go straight to the readout."),
		];
	}
	const sketch = view === "anatomical" && diagram.brain ? brain(diagram.brain) : [];
	const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
	return [
		svg("svg", { viewBox: `0 0 ${width} ${height}` }, ...sketch, ...restingCells(diagram, diagram[view])),
		...diagram[view].labels.map(({ text, at: [x, y] }) =>
			html("span", { style: `left:${percent(x / width)};top:${percent(y / height)}` }, text),
		),
	];
}

export function legend(): HTMLElement {
	const shape = (role: (typeof roles)[number]): SVGElement =>
		svg("svg", { viewBox: "-6 -6 12 12" }, svg("path", { d: roleShape(role, [0, 0], 4), stroke: roleInks[role] }));
	const sign = (name: string): HTMLElement => html("span", {}, html("i", { class: `fly-${name}` }), `${name} rest`);
	return html(
		"div",
		{ class: "fly-strip fly-legend", "aria-hidden": "true" },
		html("span", {}, ...roles.map((role) => html("span", {}, shape(role), roleWords[role]))),
		html("span", {}, sign("above"), sign("below")),
	);
}
