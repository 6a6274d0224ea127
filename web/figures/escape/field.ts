// The fly from above, and the shape that the reader moves around it.
import type { EscapeAnswer } from "../../engine/exports.gen.ts";
import { draggable, type Figure, fixed, type Point, setAttributes, setText, svg } from "../../kit/index.ts";

/** The edge of sight, in the drawing's units. */
const reach = 130;
const margin = 20;

function half(side: -1 | 1, eye: SVGElement): SVGElement {
	return svg(
		"g",
		{ transform: `scale(${side} 1)` },
		svg("path", { class: "escape-legs", d: "M3 0 12-7 15-15M4 3 15 2 21 7M3 6 12 12 14 22" }),
		svg("ellipse", { class: "escape-wing", cx: 7, cy: 16, rx: 5, ry: 13, transform: "rotate(-16 7 16)" }),
		eye,
	);
}

function fly(eyes: SVGElement[]): SVGElement {
	return svg(
		"g",
		{ class: "escape-fly" },
		svg("ellipse", { cy: 14, rx: 5.5, ry: 10 }),
		svg("ellipse", { cy: 1, rx: 6, ry: 7 }),
		svg("ellipse", { cy: -8, rx: 5, ry: 4 }),
		...eyes.map((eye, side) => half(side === 0 ? -1 : 1, eye)),
	);
}

export function field(fig: Figure<"escape">, parent: Element): (answer: EscapeAnswer) => void {
	const eyes = [0, 1].map(() => svg("ellipse", { class: "escape-eye", cx: 4.6, cy: -9, rx: 3.2, ry: 4.2 }));
	const rays = [0, 1].map((side) => svg("line", { class: "escape-ray", x1: side === 0 ? -5 : 5, y1: -9 }));
	const disc = svg("circle", { class: "escape-shape" });
	const handle = svg("g", {}, svg("circle", { r: 30, fill: "transparent" }), disc);
	const summary = svg("desc");
	const edge = reach + margin;
	const drawing = svg(
		"svg",
		{ class: "escape-field", viewBox: `${-edge} ${-edge} ${2 * edge} ${2 * edge}`, role: "group" },
		summary,
		svg("circle", { class: "escape-sight", r: reach }),
		...[1, 2].map((third) => svg("circle", { class: "escape-ring", r: (third * reach) / 3 })),
		svg("text", { y: -reach - 7 }, "ahead"),
		svg("text", { y: reach + 15 }, "behind"),
		svg("text", { x: 18 - reach, y: 4 }, "left"),
		svg("text", { x: reach - 20, y: 4 }, "right"),
		...rays,
		handle,
		fly(eyes),
	);
	setAttributes(drawing, { "aria-label": "A fly seen from above, and a looming shape" });
	parent.append(drawing);

	const position = (): Point => ({ x: fig.values.x * reach, y: -fig.values.y * reach });
	const move = ({ x, y }: Point): void => {
		const limit = Math.max(reach, Math.hypot(x, y));
		fig.set({ x: (x / limit).toFixed(2), y: (-y / limit).toFixed(2) });
	};
	draggable(fig, handle, { label: "The looming shape", surface: drawing, position, move, keyStep: reach / 20 });

	return (answer) => {
		const { x, y } = position();
		setAttributes(handle, { transform: `translate(${x} ${y})` });
		setAttributes(disc, { r: 8 + 22 * answer.looming ** 2 });
		answer.eyes.forEach((drive, side) => {
			eyes[side]?.style.setProperty("--lit", String(drive));
			rays[side]?.setAttribute("stroke-width", String(9 * drive));
		});
		for (const ray of rays) setAttributes(ray, { x2: x, y2: y });
		setText(
			summary,
			`The left and right eyes are driven at ${answer.eyes.map((drive) => fixed(drive, 2)).join(" and ")}.`,
		);
	};
}
