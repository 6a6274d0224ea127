// The circuit, lit by its activity. Go draws its edges once; only the lights are drawn as it plays.
import type { WorkbenchCircuit, WorkbenchPicture } from "../../engine/exports.gen.ts";
import { halo, roleShape, type XY } from "../../fly/glow.ts";
import { count, html, setText, svg } from "../../kit/index.ts";

/** In the order of Go's roles. */
export const roles = [
	{ name: "input", words: "fed by the senses", colour: "110 190 255" },
	{ name: "bridge", words: "in between", colour: "200 196 245" },
	{ name: "readout", words: "read for a move", colour: "255 178 100" },
] as const;

const pixelsPerUnit = 2;
const lightEveryMs = 45;
const shades = 4;
/** Halos are the costly part of a frame, so in a large circuit only every few lit cells get one. */
const mostHalos = 250;

export class CircuitPicture {
	private readonly web = html("canvas");
	private readonly cells = html("canvas");
	private readonly lights = html("canvas");
	private readonly marks = html("canvas");
	private readonly stage = html("div", { class: "bench-layers", role: "img", "aria-label": "The circuit" });
	private readonly tip = html("span", { class: "bench-tip", hidden: true });
	private readonly placing = html("span", { class: "bench-placing" });
	private readonly halos: HTMLCanvasElement[] = [];
	private picture?: WorkbenchPicture;
	private circuit?: WorkbenchCircuit;
	private litAt = 0;

	constructor(parent: Element, pick: (id: string) => void) {
		const key = roles.map(({ name, words, colour }) => {
			const shape = svg("path", { d: roleShape(name, [6, 6], 3.6), fill: `rgb(${colour})` });
			return html("span", {}, svg("svg", { viewBox: "0 0 12 12", "aria-hidden": "true" }, shape), words);
		});
		this.stage.append(this.web, this.cells, this.lights, this.marks, this.tip);
		parent.append(html("div", { class: "bench-picture" }, this.stage, this.placing, html("p", {}, ...key)));
		this.stage.addEventListener("pointermove", (event) => this.name(this.cellAt(event)));
		this.stage.addEventListener("pointerleave", () => this.name());
		this.stage.addEventListener("click", (event) => {
			const id = this.picture?.ids[this.cellAt(event) ?? -1];
			if (id) pick(id);
		});
	}

	/** Dims the picture while another circuit is on its way. */
	wait(): void {
		this.stage.classList.add("bench-waiting");
	}

	/** With no picture, the cells stay where they are and take their new roles. */
	show(circuit: WorkbenchCircuit, fresh?: WorkbenchPicture): void {
		if (fresh) {
			const { width, height, data } = fresh.web;
			for (const layer of [this.web, this.cells, this.lights, this.marks]) Object.assign(layer, { width, height });
			this.web.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width, height), 0, 0);
			const apart = fresh.unplaced > 0 ? `; the ${count(fresh.unplaced)} below have no position` : "";
			setText(this.placing, fresh.anatomical ? `Cells lie as in the animal${apart}` : "Cells lie near their partners");
			this.picture = fresh;
		}
		this.circuit = circuit;
		const { cells, edges } = circuit.counts;
		this.stage.ariaLabel = `${count(cells)} cells and ${count(edges)} connections, which light up when active.`;
		this.stage.classList.remove("bench-waiting");
		this.blank(this.lights);
		this.mark([]);
		this.drawCells(circuit);
	}

	/** Rings some cells. */
	mark(cells: number[]): void {
		const context = this.blank(this.marks);
		const rings = new Path2D();
		for (const cell of cells) this.addDisc(rings, cell, this.radius + 1.8);
		Object.assign(context, { strokeStyle: "#fff6e0", lineWidth: cells.length > 200 ? 0.5 : 1 });
		context.stroke(rings);
	}

	light(levels: Float32Array, now = false): void {
		const { picture, circuit } = this;
		if (!picture || circuit?.roles.length !== levels.length) return;
		if (!now && performance.now() - this.litAt < lightEveryMs) return;
		this.litAt = performance.now();
		const context = this.blank(this.lights);
		const shadeOf = (cell: number): number => Math.round(shades * (levels[cell] ?? 0));
		const byShade = (): Path2D[] => Array.from({ length: shades + 1 }, () => new Path2D());
		const [links, cores] = [byShade(), byShade()];
		for (const [from, to] of picture.links) {
			links[shadeOf(from)]?.moveTo(...this.at(from));
			links[shadeOf(from)]?.lineTo(...this.at(to));
		}
		const lit = [...levels.keys()].filter((cell) => shadeOf(cell) > 0);
		for (const cell of lit) this.addDisc(cores[shadeOf(cell)], cell, 0.8 * this.radius);

		context.lineWidth = 0.5;
		for (let shade = 1; shade <= shades; shade++) {
			context.strokeStyle = `rgb(170 205 255 / ${(0.4 * shade) / shades})`;
			context.stroke(links[shade] as Path2D);
		}
		const [reach, stride] = [3 + 3.6 * this.radius, Math.ceil(levels.length / 3 / mostHalos)];
		for (const cell of lit.filter((cell) => cell % stride === 0)) {
			const [[x, y], role] = [this.at(cell), circuit.roles[cell] ?? 0];
			this.halos[role] ??= halo(roles[role]?.colour ?? "");
			context.globalAlpha = levels[cell] ?? 0;
			context.drawImage(this.halos[role], x - reach, y - reach, 2 * reach, 2 * reach);
		}
		context.globalAlpha = 1;
		for (let shade = 1; shade <= shades; shade++) {
			context.fillStyle = `rgb(255 255 255 / ${shade / shades})`;
			context.fill(cores[shade] as Path2D);
		}
	}

	private get radius(): number {
		return Math.max(1.1, Math.min(4, 0.29 * (this.picture?.spacing ?? 0)));
	}

	private at(cell: number): XY {
		const points = this.picture?.points;
		return [points?.[2 * cell] ?? 0, points?.[2 * cell + 1] ?? 0];
	}

	private addDisc(path: Path2D | undefined, cell: number, radius: number): void {
		const [x, y] = this.at(cell);
		path?.moveTo(x + radius, y);
		path?.arc(x, y, radius, 0, 2 * Math.PI);
	}

	private blank(layer: HTMLCanvasElement): CanvasRenderingContext2D {
		const context = layer.getContext("2d") as CanvasRenderingContext2D;
		context.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, 0, 0);
		context.clearRect(0, 0, layer.width, layer.height);
		return context;
	}

	/** A cell that the senses cannot reach is hollow. */
	private drawCells({ roles: roleOf, reached, counts }: WorkbenchCircuit): void {
		const context = this.blank(this.cells);
		context.lineWidth = 0.6;
		for (const [role, { name, colour }] of roles.entries()) {
			const [solid, hollow] = [new Path2D(), new Path2D()];
			for (const [cell, its] of roleOf.entries()) {
				if (its !== role) continue;
				const path = reached[cell] || counts.inputs === 0 ? solid : hollow;
				if (name === "bridge") this.addDisc(path, cell, 0.85 * this.radius);
				else path.addPath(new Path2D(roleShape(name, this.at(cell), this.radius)));
			}
			context.fillStyle = context.strokeStyle = `rgb(${colour} / ${name === "bridge" ? 0.45 : 0.72})`;
			context.fill(solid);
			context.stroke(hollow);
		}
	}

	private cellAt({ clientX, clientY }: MouseEvent): number | undefined {
		if (!this.picture) return undefined;
		const box = this.stage.getBoundingClientRect();
		const scale = this.picture.size[0] / box.width;
		let [nearest, least]: [number | undefined, number] = [undefined, 12];
		for (const cell of this.picture.ids.keys()) {
			const [x, y] = this.at(cell);
			const distance = Math.hypot(x - scale * (clientX - box.left), y - scale * (clientY - box.top));
			if (distance < least) [nearest, least] = [cell, distance];
		}
		return nearest;
	}

	private name(cell?: number): void {
		this.tip.hidden = cell === undefined;
		if (cell === undefined || !this.picture) return;
		const { ids, types, size } = this.picture;
		const [x, y] = this.at(cell);
		const across = (100 * x) / size[0];
		setText(this.tip, [types[cell], ids[cell]].filter(Boolean).join(" · "));
		// It slides from starting at the cell to ending there, and so stays in the picture.
		this.tip.style.cssText = `left:${across}%;top:${(100 * y) / size[1]}%;translate:${-across}% ${y < 40 ? 50 : -150}%`;
	}
}
