// What all charts share: a title, a width that follows the page, an axis style, a key and the Save menu.
import type { Axis, AxisDomain } from "d3-axis";
import { select } from "d3-selection";
import { type Attributes, byLevel, html, setAttributes, svg, type Tone } from "../dom.ts";
import type { Shell } from "../shell.ts";
import { saveMenu, type Table } from "./save.ts";

export interface FrameOptions {
	title: string;
	/** The title at the Easy level. */
	plainTitle?: string;
	/** Redraws at most eight times a second, for a chart that is fed every frame. */
	live?: boolean;
}

/** Before layout, as when the build draws the stills. */
const assumedWidth = 640;
const liveEveryMs = 125;

export abstract class ChartFrame<Data> {
	readonly svg = svg("svg", { class: "kit-plot", role: "group" });
	/** Drawn over the marks and kept across redraws: the place for drag handles. */
	readonly overlay = svg("g");
	/** Called after each redraw, when the scales may have changed. */
	onDraw?: () => void;
	width = assumedWidth;

	private readonly picture = svg("g", { role: "img" });
	private data?: Data;
	private drawnAt = Number.NEGATIVE_INFINITY;
	private timer?: number;

	constructor(
		fig: Shell,
		parent: Element,
		private readonly frameOptions: FrameOptions,
	) {
		const { title, plainTitle } = frameOptions;
		const words = plainTitle ? byLevel(plainTitle, title) : html("span", {}, title);
		this.svg.setAttribute("aria-label", title);
		this.svg.append(this.picture, this.overlay);
		const table = (): Table => (this.data === undefined ? { columns: [], rows: [] } : this.table(this.data));
		const heading = html("div", { class: "kit-title" }, words, saveMenu(fig, this.svg, table));
		const element = parent.appendChild(html("div", { class: "kit-chart" }, heading, this.svg));
		const observer = new ResizeObserver(() => {
			if (element.clientWidth === 0 || element.clientWidth === this.width) return;
			this.width = element.clientWidth;
			// Not at once: a redraw may change the height of what is being observed.
			requestAnimationFrame(() => this.redraw());
		});
		observer.observe(element);
		fig.signal.addEventListener("abort", () => observer.disconnect());
	}

	draw(data: Data): void {
		this.data = data;
		const wait = this.frameOptions.live ? this.drawnAt + liveEveryMs - performance.now() : 0;
		if (wait <= 0) this.redraw();
		else this.timer ??= setTimeout(() => this.redraw(), wait);
	}

	retitle(title: string): void {
		this.svg.setAttribute("aria-label", title);
		this.svg.parentElement?.querySelector("span")?.replaceChildren(title);
	}

	protected abstract render(data: Data): { height: number; marks: SVGElement[]; summary: string };
	protected abstract table(data: Data): Table;

	private redraw(): void {
		clearTimeout(this.timer);
		this.timer = undefined;
		if (this.data === undefined) return;
		this.drawnAt = performance.now();
		const { height, marks, summary } = this.render(this.data);
		setAttributes(this.svg, { viewBox: `0 0 ${this.width} ${height}`, height });
		this.picture.setAttribute("aria-label", summary);
		this.picture.replaceChildren(...marks);
		this.onDraw?.();
	}
}

export function axisAt<Domain extends AxisDomain>(axis: Axis<Domain>, x: number, y: number): SVGGElement {
	const group = svg("g", { class: "kit-axis", transform: `translate(${x},${y})` });
	select(group).call(axis.tickSizeOuter(0).tickPadding(7));
	return group;
}

export function toned(tone: Tone = "accent", attributes: Attributes = {}, ...children: SVGElement[]): SVGGElement {
	return svg("g", { style: `color:var(--${tone})`, ...attributes }, ...children);
}

export function label(text: string, x: number, y: number, attributes: Attributes = {}): SVGTextElement {
	return svg("text", { x, y, dy: "0.35em", ...attributes }, text);
}

/** An estimate for chart type, since measuring would force a layout. */
export function textWidth(text: string): number {
	return 6.5 * text.length;
}

export type Shape = "dot" | "ring" | "diamond";

/** All the points of one shape as a single path, which stays quick for thousands. */
export function symbols(points: [number, number][], shape: Shape, radius: number, faint = false): SVGPathElement {
	const [r, across] = [radius, 2 * radius];
	const outline =
		shape === "diamond"
			? `l${r},${-r}l${r},${r}l${-r},${r}z`
			: `a${r},${r} 0 1 0 ${across},0a${r},${r} 0 1 0 ${-across},0`;
	const d = points.map(([x, y]) => `M${(x - r).toFixed(1)},${y.toFixed(1)}${outline}`).join("");
	return svg("path", { d, class: `kit-${shape}`, opacity: faint && 0.5 });
}

export interface KeyEntry {
	label: string;
	tone: Tone | undefined;
	/** A sample of the mark, centred on the origin and at most 18 px wide. */
	sample: SVGElement;
}

/** Lays a key out in rows from the top left. */
export function key(entries: KeyEntry[], width: number): { marks: SVGElement[]; height: number } {
	const lineHeight = 18;
	let [x, y] = [0, 0];
	const marks = entries.map((entry) => {
		const length = 24 + textWidth(entry.label);
		if (x > 0 && x + length > width) [x, y] = [0, y + lineHeight];
		const transform = `translate(${x + 9},${y + lineHeight / 2})`;
		x += length + 10;
		return toned(entry.tone, { transform }, entry.sample, label(entry.label, 14, 0));
	});
	return { marks, height: entries.length > 0 ? y + lineHeight + 4 : 0 };
}
