// The triangle of three chances. Each corner is one action for certain, and the centre is even odds.
import type { Pixels } from "../../engine/exports.gen.ts";
import { html, type Point, pixelCanvas, svg } from "../../kit/index.ts";
import "./toys.css";

/** One number for each action: left, right, fire. */
export type Triple = [number, number, number];

const side = 300;
const height = 260;

export function place([, right, fire]: Triple): Point {
	return { x: side * (right + fire / 2), y: height * (1 - fire) };
}

/** The chances at a point, which is first brought inside the triangle. */
export function chancesAt({ x, y }: Point): Triple {
	const fire = Math.max(0, Math.min(1, 1 - y / height));
	const right = Math.max(0, Math.min(1 - fire, x / side - fire / 2));
	return [Math.max(0, 1 - fire - right), right, fire];
}

export function pathThrough(points: Triple[]): string {
	return points.map(place).reduce((d, { x, y }) => `${d}${d ? "L" : "M"}${x.toFixed(1)},${y.toFixed(1)}`, "");
}

export class Triangle {
	readonly outline = svg("path", { class: "toy-outline", d: `M0,${height}H${side}L${side / 2},0z` });
	/** Marks go here, under the dot. */
	readonly marks = svg("g", { class: "toy-marks" });
	readonly dot = svg("circle", { class: "toy-dot", r: 7 });
	readonly svg: SVGSVGElement;

	private readonly field;

	constructor(parent: Element) {
		const frame = parent.appendChild(html("div", { class: "toy-triangle" }));
		this.field = pixelCanvas(frame);
		const corner = (name: string, x: number, y: number, anchor: string): SVGElement =>
			svg("text", { class: "toy-corner", x, y, "text-anchor": anchor }, `always ${name}`);
		const corners = [corner("Fire", side / 2, -12, "middle"), corner("Left", -8, height + 21, "start")];
		corners.push(corner("Right", side + 8, height + 21, "end"));
		this.svg = svg("svg", { viewBox: "-12 -28 324 316" }, this.outline, this.marks, ...corners, this.dot);
		frame.append(this.svg);
	}

	shade(pixels: Pixels, summary: string): void {
		this.field.draw(pixels, summary);
	}

	moveDot(chances: Triple): void {
		const { x, y } = place(chances);
		this.dot.setAttribute("transform", `translate(${x.toFixed(1)},${y.toFixed(1)})`);
	}
}
