// A map of the error over two weights, with one search drawn on it.
import type { ValleyEllipse, ValleySearched } from "../../engine/exports.gen.ts";
import { draggable, type Figure, html, rounded, setAttributes, setText, svg } from "../../kit/index.ts";
import "./cem-toy.css";

/** The map shows weights within ±reach, at so many of the SVG's units to one. */
const reach = 3;
const unit = 40;

/** Within a generation: the candidates appear, the elites are marked, and then the proposal moves. */
const marked = 0.25;
const moving = 0.5;

function at([x = 0, y = 0]: number[]): string {
	return `${(unit * x).toFixed(1)} ${(-unit * y).toFixed(1)}`;
}

function dots(points: number[][]): string {
	return points.map((point) => `M${at(point)}h0`).join("");
}

/** Takes the unit circle to an ellipse, or part of the way from it to another. */
function shape(from: ValleyEllipse, to = from, share = 0): string {
	const entries = ({ axes, centre }: ValleyEllipse): number[] => [...axes.flat(), ...centre];
	const blend = entries(from).map((value, i) => value + share * ((entries(to)[i] ?? value) - value));
	return `scale(${unit} ${-unit}) matrix(${blend.map((value) => value.toFixed(3))})`;
}

export class Valley {
	private readonly contours = svg("g", { class: "cem-contours" });
	private readonly best = svg("g", { class: "cem-best" });
	private readonly proposal = svg("circle", { class: "cem-proposal", r: 1 });
	private readonly trail = svg("path", { class: "cem-trail" });
	private readonly candidates = svg("path", { class: "cem-candidates" });
	private readonly elites = svg("path", { class: "cem-elites" });
	private readonly start = svg("g", { class: "cem-start" });
	private readonly error: HTMLElement;
	private history: ValleySearched["plain"] = [];

	constructor(
		private readonly fig: Figure<"cem-toy">,
		title: string,
		private readonly kind: "plain" | "whitened",
	) {
		const side = 2 * reach * unit;
		const map = svg("svg", { class: "cem-map", viewBox: `${-side / 2} ${-side / 2} ${side} ${side}`, role: "group" });
		map.setAttribute("aria-label", `${title}: a map of the error over two weights`);
		this.best.append(
			svg("path", { d: "M-5 -5 5 5M5 -5 -5 5" }),
			svg("text", { x: -9, y: 15, "text-anchor": "end" }, "best"),
		);
		this.start.append(
			svg("circle", { r: 24 }),
			svg("circle", { r: 6 }),
			svg("text", { y: 21, "text-anchor": "middle" }, "start"),
		);
		const names = [
			svg("text", { x: 0, y: side / 2 - 6, "text-anchor": "middle" }, "first weight →"),
			svg("text", { transform: `translate(${side / 2 - 6}) rotate(-90)`, "text-anchor": "middle" }, "second weight →"),
		];
		map.append(this.contours, ...names, this.proposal, this.trail, this.candidates, this.elites, this.best, this.start);

		const panel = fig.panel({ title, span: 4, narrowSpan: 6 });
		this.error = html("span", { "data-readout": kind });
		panel.append(
			map,
			html("p", { class: "kit-note cem-key" }, html("span", {}, "tried"), html("span", {}, "kept"), this.error),
		);

		const snap = (units: number): string => Math.max(-reach, Math.min(units / unit, reach)).toFixed(2);
		draggable(fig, this.start, {
			label: "Where the search starts",
			surface: map,
			keyStep: unit / 10,
			position: () => ({ x: unit * fig.values.startX, y: -unit * fig.values.startY }),
			move: ({ x, y }) => fig.set({ startX: snap(x), startY: snap(-y) }),
		});
	}

	show(searched: ValleySearched): void {
		const { startX, startY } = this.fig.values;
		this.history = searched[this.kind];
		this.contours.replaceChildren(
			...searched.contours.map((contour) => svg("circle", { r: 1, transform: shape(contour) })),
		);
		this.best.setAttribute("transform", `translate(${at(searched.best)})`);
		this.start.setAttribute("transform", `translate(${at([startX, startY])})`);
	}

	draw(generation: number, between: number): void {
		const [now, before = now] = [this.history[generation], this.history[generation - 1]];
		if (!now || !before) return;
		const moved = Math.max(0, (between - moving) / (1 - moving));
		const centres = this.history
			.slice(0, Math.max(1, generation + Math.floor(moved)))
			.map(({ proposal }) => at(proposal.centre));
		const kept = between < marked ? 0 : this.fig.values.elites;
		setAttributes(this.proposal, { transform: shape(before.proposal, now.proposal, moved * moved * (3 - 2 * moved)) });
		setAttributes(this.trail, { d: `M${centres.join("L")}` });
		setAttributes(this.candidates, { d: dots(now.candidates.slice(kept)) });
		setAttributes(this.elites, { d: dots(now.candidates.slice(0, kept)) });
		setText(this.error, `error ${now.error < 0.001 ? "< 0.001" : rounded(now.error)}`);
	}
}
