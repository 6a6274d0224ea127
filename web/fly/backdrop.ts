// What lies under a circuit's light: a sketch of the brain, and the words.
import type { DiagramDiagram as Diagram, DiagramView } from "../engine/exports.gen.ts";
import { html, svg } from "../kit/index.ts";
import { roleInks, roleShape } from "./glow.ts";
import { roleWords } from "./words.ts";

// One half of a brain seen from behind, drawn by eye, in thousands of voxels from the midline.
const opticLobe =
	"M24 15C27 12 30 9.5 33.5 11.5 38 14.5 39.5 22 39.5 28S38 41 33.5 44C30 46 27 42 25 38 22 32 21 20 24 15Z";
const centralBrain =
	"M0 11.5C1.5 9 5 8 9 8.2S19 8.5 23.5 11.5 28 19 27.5 23 24.5 31 21 34C18.5 36 17.5 38 16.5 41S11 49 7 50.3 2 51.5 0 51.5";
const gullet = "M0 30C1 30 1.7 31.5 1.7 33S1 35.5 0 35.5";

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
