// The ring's edges, on two canvases: all of them, redrawn only while the cells move, and those that now carry activity.
import type { CompassFrame, CompassOpened } from "../../engine/exports.gen.ts";
import { html } from "../../kit/index.ts";
import { glowOf, placeOf, reach } from "./geometry.ts";

/** In pixels: two for each of the dial's, which is at most 550 wide. */
const side = 2 * Math.min(550, innerWidth);
const scale = side / (2 * reach);
/** A browser draws lines of under a pixel several times faster, so edges differ in opacity alone. */
const hairline = 0.99 / scale;
/** Three strengths of edge, by their least number of contacts. Ink is opacity times width, in the dial's units. */
const strengths = [
	{ least: 40, ink: 0.2 },
	{ least: 12, ink: 0.08 },
	{ least: 0, ink: 0.025 },
];
const litInk = 0.35;
/** Below this glow a cell's edges are not lit. */
const faintest = 0.08;

type Edge = CompassOpened["edges"][number];

class Layer {
	readonly canvas = html("canvas", { width: side, height: side, "aria-hidden": "true" });
	private readonly context = this.canvas.getContext("2d");

	clear(): void {
		this.context?.setTransform(scale, 0, 0, scale, side / 2, side / 2);
		this.context?.clearRect(-reach, -reach, 2 * reach, 2 * reach);
	}

	stroke(edges: Edge[], frame: CompassFrame, strokeStyle: string, ink: number): void {
		const { context } = this;
		if (!context) return;
		Object.assign(context, { strokeStyle, lineWidth: hairline, globalAlpha: Math.min(1, ink / hairline) }).beginPath();
		for (const [pre, post] of edges) {
			const [from, to] = [placeOf(frame, pre), placeOf(frame, post)];
			// Each bows to its own right, so that an edge and its reverse are both seen.
			const bow = { x: 0.16 * (from.y - to.y), y: 0.16 * (to.x - from.x) };
			context.moveTo(from.x, from.y);
			context.quadraticCurveTo((from.x + to.x) / 2 + bow.x, (from.y + to.y) / 2 + bow.y, to.x, to.y);
		}
		context.stroke();
	}
}

export class Wires {
	private readonly all = new Layer();
	private readonly lit = new Layer();
	private byStrength: Edge[][] = [];
	private bySender: Edge[][] = [];
	private drawnAt = Number.NaN;

	constructor(parent: Element) {
		parent.append(this.all.canvas, this.lit.canvas);
	}

	open({ kinds, edges }: CompassOpened): void {
		const strengthOf = ([, , contacts]: Edge): number => strengths.findIndex(({ least }) => contacts >= least);
		this.byStrength = strengths.map((_, strength) => edges.filter((edge) => strengthOf(edge) === strength));
		// Lighting each EPG cell's strongest few shows the same pattern as lighting all, at a fraction of the cost.
		const strongestFirst = edges.toSorted((a, b) => b[2] - a[2]);
		this.bySender = kinds.map((kind, cell) =>
			strongestFirst.filter(([pre]) => pre === cell && kind === "EPG").slice(0, 14),
		);
		this.drawnAt = Number.NaN;
	}

	draw(frame: CompassFrame): void {
		if (this.drawnAt !== frame.settled) {
			this.drawnAt = frame.settled;
			this.all.clear();
			for (const [i, { ink }] of strengths.entries()) this.all.stroke(this.byStrength[i] ?? [], frame, "#93a4e8", ink);
		}
		this.lit.clear();
		for (const [cell, edges] of this.bySender.entries()) {
			const glow = glowOf(frame, cell);
			if (glow < faintest || edges.length === 0) continue;
			this.lit.stroke(edges, frame, "#7df0d0", litInk * glow);
		}
	}
}
