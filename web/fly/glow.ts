// Paints a circuit's activity as light: blue above rest or pushing up, orange below it or pulling down.
import type { DiagramCell, DiagramLink } from "../engine/exports.gen.ts";

export type XY = [number, number];

export interface Lighting {
	cells: DiagramCell[];
	points: XY[];
	/** Each cell's brightness, from −1 to 1. */
	levels: Float32Array;
	links: DiagramLink[];
	/** What the links carry, if that is not the levels. */
	senders?: Float32Array;
	/** How far along a link, from 0 to 1, its spark is. Sparks show which way a link runs. */
	spark(link: number): number;
	silenced: number[];
	picked?: number;
	/** Scales the marks, which stay legible in a small picture and apart in a crowded one. */
	size: number;
}

const above = "92 180 255";
const below = "255 150 60";
const shades = 5;

export const roleInks = { input: "#8cc8ff", bridge: "#b9bbe0", readout: "#ffb870" };

/** A triangle, a circle or a diamond, as SVG path data. */
export function roleShape(role: DiagramCell["role"], [x, y]: XY, radius: number): string {
	const [r, wide] = [radius, 1.25 * radius];
	if (role === "input") return `M${x - r} ${y - wide}l${r + wide} ${wide}l${-r - wide} ${wide}z`;
	if (role === "readout") return `M${x - wide} ${y}l${wide} ${-wide}l${wide} ${wide}l${-wide} ${wide}z`;
	return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

type Curve = [x0: number, y0: number, bendX: number, bendY: number, x1: number, y1: number];

/** Links bow toward the centre, and to one side so that two opposite ones lie apart. */
function course(from: XY | undefined, to: XY | undefined, centre: XY): Curve {
	const [[x0, y0], [x1, y1]] = [from ?? centre, to ?? centre];
	const [midX, midY] = [(x0 + x1) / 2, (y0 + y1) / 2];
	const pull = Math.min(0.35, Math.hypot(x1 - x0, y1 - y0) / 300);
	const bendX = midX + pull * (centre[0] - midX) + 0.14 * (y1 - y0);
	return [x0, y0, bendX, midY + pull * (centre[1] - midY) - 0.14 * (x1 - x0), x1, y1];
}

/** Paints every link faintly, each on its own so that bundles add up to brighter tracts. */
export function paintWeb(context: CanvasRenderingContext2D, web: XY[], points: XY[], centre: XY): void {
	context.strokeStyle = "rgb(150 140 255 / 0.075)";
	context.lineWidth = 0.5;
	for (const [from, to] of web) {
		const [x0, y0, ...rest] = course(points[from], points[to], centre);
		context.beginPath();
		context.moveTo(x0, y0);
		context.quadraticCurveTo(...rest);
		context.stroke();
	}
}

export function halo(colour: string): HTMLCanvasElement {
	const sprite = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
	const context = sprite.getContext("2d") as CanvasRenderingContext2D;
	const light = context.createRadialGradient(32, 32, 0, 32, 32, 32);
	for (let out = 0; out <= 1; out += 0.125) light.addColorStop(out, `rgb(${colour} / ${0.8 * (1 - out) ** 3})`);
	context.fillStyle = light;
	context.fillRect(0, 0, 64, 64);
	return sprite;
}

/** Gathers marks of nearly equal signed brightness, since a canvas is far quicker with few paths. */
class Shaded {
	private readonly paths = new Map<number, Path2D>();

	at(level: number): Path2D {
		const shade = Math.sign(level) * Math.round(shades * Math.min(1, Math.abs(level)));
		const path = this.paths.get(shade) ?? new Path2D();
		this.paths.set(shade, path);
		return path;
	}

	paint(paint: (path: Path2D, colour: string, brightness: number) => void): void {
		for (const [shade, path] of [...this.paths].sort(([a], [b]) => a - b)) {
			paint(path, shade < 0 ? below : above, Math.abs(shade) / shades);
		}
	}
}

/** The cells' shapes, one by one and gathered by role. They are kept, since they change only when the cells move. */
class Shapes {
	readonly ofCell: Path2D[] = [];
	readonly ofRole = { input: new Path2D(), bridge: new Path2D(), readout: new Path2D() };

	constructor(
		cells: Lighting["cells"],
		readonly points: XY[],
		readonly size: number,
	) {
		for (const [cell, { role }] of cells.entries()) {
			const shape = new Path2D(roleShape(role, points[cell] ?? [0, 0], 2.7 * size));
			this.ofCell.push(shape);
			this.ofRole[role].addPath(shape);
		}
	}
}

export class Glow {
	private readonly halos = { above: halo(above), below: halo(below) };
	private shapes?: Shapes;

	constructor(
		private readonly context: CanvasRenderingContext2D,
		private readonly centre: XY,
	) {}

	paint(lighting: Lighting): void {
		this.context.globalCompositeOperation = "lighter";
		this.paintLinks(lighting);
		this.paintHalos(lighting);
		this.context.globalCompositeOperation = "source-over";
		this.paintCells(lighting);
		this.paintMarks(lighting);
	}

	private paintLinks({ links, points, levels, senders = levels, spark, size }: Lighting): void {
		const { context, centre } = this;
		const [fibres, sparks] = [new Shaded(), new Shaded()];
		const sparse = Math.min(2.5, Math.sqrt(260 / links.length));
		for (const [i, { from, to, weight }] of links.entries()) {
			const [x0, y0, bendX, bendY, x1, y1] = course(points[from], points[to], centre);
			const signal = (senders[from] ?? 0) * Math.sign(weight) * Math.min(1, 0.35 + 2.5 * Math.abs(weight));
			const fibre = fibres.at(signal);
			fibre.moveTo(x0, y0);
			fibre.quadraticCurveTo(bendX, bendY, x1, y1);
			const t = spark(i);
			if (t <= 0 || t >= 1) continue;
			const along = (a: number, bend: number, b: number): number =>
				(1 - t) ** 2 * a + 2 * t * (1 - t) * bend + t * t * b;
			const [x, y, dot] = [along(x0, bendX, x1), along(y0, bendY, y1), sparks.at(signal)];
			dot.moveTo(x, y);
			dot.arc(x, y, 1.05 * size, 0, 2 * Math.PI);
		}
		fibres.paint((path, colour, brightness) => {
			context.lineWidth = (0.4 + 0.4 * brightness) * size;
			context.strokeStyle = `rgb(${colour} / ${sparse * (0.05 + (colour === above ? 0.5 : 0.24) * brightness)})`;
			context.stroke(path);
		});
		sparks.paint((path, colour, brightness) => {
			context.fillStyle = `rgb(${colour} / ${brightness})`;
			context.fill(path);
		});
	}

	private paintHalos({ points, levels, size }: Lighting): void {
		for (const [cell, [x, y]] of points.entries()) {
			const level = levels[cell] ?? 0;
			if (Math.abs(level) < 0.05) continue;
			// Most sensory cells sit below rest most of the time, so that light is kept low.
			const reach = size * (7 + (level > 0 ? 17 : 9) * Math.abs(level));
			this.context.globalAlpha = level > 0 ? level : -0.6 * level;
			this.context.drawImage(this.halos[level > 0 ? "above" : "below"], x - reach, y - reach, 2 * reach, 2 * reach);
		}
		this.context.globalAlpha = 1;
	}

	/** A cell above rest is filled with light, and one below it is hollow. */
	private paintCells({ cells, points, levels, size }: Lighting): void {
		const { context } = this;
		const cores = new Shaded();
		if (this.shapes?.points !== points || this.shapes.size !== size) this.shapes = new Shapes(cells, points, size);
		for (const [cell, shape] of this.shapes.ofCell.entries()) cores.at(levels[cell] ?? 0).addPath(shape);
		cores.paint((path, colour, brightness) => {
			context.fillStyle = colour === below ? "#1c0f12" : `color-mix(in srgb, #f0f8ff ${100 * brightness}%, #232450)`;
			context.fill(path);
		});
		context.lineWidth = 0.7 * size;
		context.globalAlpha = 0.8;
		for (const role of ["input", "bridge", "readout"] as const) {
			context.strokeStyle = roleInks[role];
			context.stroke(this.shapes.ofRole[role]);
		}
		context.globalAlpha = 1;
	}

	private paintMarks({ points, silenced, picked = -1, size }: Lighting): void {
		const { context } = this;
		const arm = 3.6 * size;
		const crosses = silenced.map((cell) => {
			const [x, y] = points[cell] ?? this.centre;
			return `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
		});
		context.lineWidth = 1.4 * size;
		context.strokeStyle = "#ff6a66";
		context.stroke(new Path2D(crosses.join("")));
		context.strokeStyle = "#fff6e0";
		if (points[picked]) context.stroke(new Path2D(roleShape("bridge", points[picked], 4 + 4 * size)));
	}
}
