// The fly's circuit in a dark window, lit by its activity.
import type { DiagramDiagram as Diagram, DiagramLink, FlyCast, FlyFrame } from "../engine/exports.gen.ts";
import { count, html, type Shell, setAttributes, setText } from "../kit/index.ts";
import { backdrop, legend } from "./backdrop.ts";
import { Glow, type Lighting, paintWeb, type XY } from "./glow.ts";
import type { LiveMaze } from "./maze.ts";
import { cellName } from "./words.ts";
import "./maze.css";
import "./circuit.css";

export type ViewName = "anatomical" | "layered";

const morphMs = 700;
const fadeSeconds = 0.05;
const sparksPerSecond = 0.55;
/** Painting is most of a frame's cost. Out of view it is done only this often, for printing. */
const unseenPaintMs = 1000;
const goldenRatio = 0.618034;

export class CircuitView {
	readonly stage = html("div", { class: "fly-circuit-stage" });
	readonly canvas = html("canvas", { role: "img" });
	diagram!: Diagram;
	/** Where each cell is now, in the diagram's units. */
	points: XY[] = [];
	silenced: number[] = [];
	picked?: number;
	/** Shown in place of the diagram's own links. */
	links?: DiagramLink[];

	private readonly ground = html("div", { class: "fly-ground", "aria-hidden": "true" });
	private readonly web = html("canvas", { "aria-hidden": "true" });
	/** The points for which the web was last painted. */
	private woven?: XY[];
	private readonly tip = html("span", { class: "fly-tip", hidden: true, "aria-hidden": "true" });
	private hovered?: number;
	private view: ViewName = "anatomical";
	private wiring?: string;
	private levels = new Float32Array();
	private flow: Pick<Lighting, "spark" | "senders"> = { spark: () => 0 };
	private clock = 0;
	private glow?: Glow;
	private cssWidth = 0;
	private inView = false;
	private latePaint?: number;

	constructor(
		private readonly fig: Shell,
		parent: Element,
	) {
		this.stage.append(this.ground, this.web, this.canvas, this.tip);
		parent.append(html("div", { class: "fly-circuit" }, this.stage, legend()));
		const resized = new ResizeObserver(([entry]) => {
			this.cssWidth = entry?.contentRect.width ?? 0;
			this.woven = undefined;
			this.paint();
		});
		const seen = new IntersectionObserver((entries) => {
			this.inView = entries.at(-1)?.isIntersecting ?? false;
			this.paint();
		});
		for (const observer of [resized, seen]) observer.observe(this.stage);
		fig.signal.addEventListener("abort", () => {
			for (const observer of [resized, seen]) observer.disconnect();
			clearTimeout(this.latePaint);
		});
	}

	/** Shows the wiring and the lesion of the fly that a maze has just been given. */
	follow({ show }: LiveMaze, { wiring, silencedCells }: FlyCast): void {
		this.silenced = silencedCells;
		if (wiring !== this.wiring) this.setDiagram(this.fig.call("fly.diagram", show));
		this.wiring = wiring;
	}

	setDiagram(diagram: Diagram): void {
		this.diagram = diagram;
		this.levels = new Float32Array(diagram.cells.length);
		this.points = diagram[this.view].points ?? [];
		this.ground.replaceChildren(...backdrop(diagram, this.view));
	}

	/** Glides the cells to their places in a view. */
	setView(view: ViewName): void {
		if (view === this.view) return;
		this.view = view;
		this.ground.replaceChildren(...backdrop(this.diagram, view));
		const [from, began] = [this.points, performance.now()];
		const calm = !this.glow || matchMedia("(prefers-reduced-motion: reduce)").matches;
		const glide = (): void => {
			if (view !== this.view) return;
			const share = calm ? 1 : Math.min(1, (performance.now() - began) / morphMs);
			const eased = share * share * (3 - 2 * share);
			this.points = this.diagram[view].points.map(([x, y], cell): XY => {
				const [fromX, fromY] = from[cell] ?? [x, y];
				return [fromX + eased * (x - fromX), fromY + eased * (y - fromY)];
			});
			this.paint();
			if (share < 1) requestAnimationFrame(glide);
		};
		glide();
	}

	/** Lights the circuit of a playing fly. */
	draw({ activity, clock }: FlyFrame): void {
		this.light(activity, clock, { spark: (link) => (sparksPerSecond * clock + goldenRatio * link) % 1 });
	}

	/** Fades toward some levels as the clock runs, and shows them exactly once it has stopped or jumped. */
	light(levels: Float32Array, clock: number, flow: typeof this.flow): void {
		const elapsed = clock - this.clock;
		const share = elapsed > 0 && elapsed < 2 * fadeSeconds ? 1 - Math.exp(-elapsed / fadeSeconds) : 1;
		this.levels = this.levels.map((shown, cell) => shown + share * ((levels[cell] ?? 0) - shown));
		[this.clock, this.flow] = [clock, flow];
		const lit = levels.filter((level) => level > 0).length;
		const summary = `The circuit, ${this.view} view: ${count(lit)} of its ${count(levels.length)} cells are above rest.`;
		setAttributes(this.canvas, { "aria-label": levels.length > 0 ? summary : "This fly has no circuit." });
		this.paint();
	}

	hover(cell?: number): void {
		this.hovered = cell;
		this.nameCell();
	}

	/** Names the cell under the pointer, or else the picked one. */
	private nameCell(): void {
		const index = this.hovered ?? this.picked ?? -1;
		const [cell, point, [width, height]] = [this.diagram.cells[index], this.points[index], this.diagram.size];
		this.tip.toggleAttribute("hidden", !cell);
		if (!cell || !point) return;
		const across = (100 * point[0]) / width;
		this.tip.style.cssText = `left:${across}%;top:${(100 * point[1]) / height}%;--shift:${-across}%`;
		setText(this.tip, cellName(cell));
	}

	/** Clears a canvas at the window's present size, to be drawn on in the diagram's units. */
	private fresh(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
		const context = canvas.getContext("2d") as CanvasRenderingContext2D;
		const [width, height] = this.diagram.size;
		const pixels = Math.round(this.cssWidth * Math.min(2, devicePixelRatio));
		if (canvas.width !== pixels)
			Object.assign(canvas, { width: pixels, height: Math.round((pixels * height) / width) });
		context.setTransform(pixels / width, 0, 0, pixels / width, 0, 0);
		context.clearRect(0, 0, width, height);
		return context;
	}

	private paint(): void {
		if (this.inView) this.paintNow();
		else this.latePaint ??= window.setTimeout(() => this.paintNow(), unseenPaintMs);
	}

	private paintNow(): void {
		clearTimeout(this.latePaint);
		this.latePaint = undefined;
		if (this.cssWidth === 0) return;
		const { diagram, points, levels, silenced, picked } = this;
		const [width, height] = diagram.size;
		const centre: XY = [width / 2, 0.47 * height];
		if (this.woven !== points) paintWeb(this.fresh(this.web), diagram.web, points, centre);
		this.woven = points;
		this.nameCell();
		const context = this.fresh(this.canvas);
		const size = 1.1 * Math.sqrt(width / this.cssWidth) * Math.min(1, (160 / points.length) ** 0.35);
		const links = this.links ?? diagram.links;
		this.glow ??= new Glow(context, centre);
		this.glow.paint({ cells: diagram.cells, points, levels, links, silenced, picked, size, ...this.flow });
	}
}
