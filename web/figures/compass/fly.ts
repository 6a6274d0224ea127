// A fruit fly from above, facing up, about 100 units long.
import { svg } from "../../kit/index.ts";

function half(): SVGElement[] {
	return [
		svg("path", { class: "compass-legs", d: "M8-17l11-7 3-14 5-5M11-8l16-1 9 9 8 1M9 0l14 11 3 17 6 7M2-37l3-7" }),
		svg("ellipse", { class: "compass-eye", cx: 8, cy: -30.5, rx: 5.2, ry: 7, transform: "rotate(-16 8 -30.5)" }),
		svg("path", { class: "compass-wing", d: "M6-9C17-2 29 24 24 42 21 51 10 48 6 36 2 24 1 4 6-9z" }),
		svg("path", { class: "compass-veins", d: "M7-5C14 9 20 26 20 44M6 0C8 14 11 30 14 45M9 20l7-2" }),
	];
}

export function flyDrawing(): SVGGElement {
	const [right, left] = [half(), half()];
	const both = (from: number, to: number): SVGElement[] => [
		...right.slice(from, to),
		svg("g", { transform: "scale(-1 1)" }, ...left.slice(from, to)),
	];
	return svg(
		"g",
		{},
		...both(0, 1),
		svg("path", { class: "compass-abdomen", d: "M0-1C15-1 14 22 7 31 3 37-3 37-7 31-14 22-15-1 0-1z" }),
		svg("path", { class: "compass-stripes", d: "M-10.5 10q10.5 4 21 0M-10 18q10 4 20 0M-7.5 26q7.5 4 15 0" }),
		svg("ellipse", { class: "compass-body", cy: -30, rx: 9, ry: 7.5 }),
		svg("ellipse", { class: "compass-body", cy: -10, rx: 11.5, ry: 14 }),
		...both(1, 4),
	);
}
