// The marks of a chart with two numeric axes.
import { area, curveLinear, curveStepAfter, line } from "d3-shape";
import { svg, type Tone } from "../dom.ts";
import { label, type Shape, symbols, toned } from "./frame.ts";

interface Mark<Point> {
	/** Names the mark on the chart and in its CSV. */
	label: string;
	points: Point[];
	/** What it belongs to, in a column of the CSV. */
	group?: string;
	tone?: Tone;
	/** Leaves the name off the chart, for a mark that the title or another mark explains. */
	unlabelled?: boolean;
}

type XY = [x: number, y: number];

export interface Line extends Mark<XY> {
	dashed?: boolean;
	/** Thin and pale, such as one replicate behind a mean. */
	faint?: boolean;
	stepped?: boolean;
}

export interface Dots extends Mark<XY> {
	shape?: Shape;
	faint?: boolean;
}

export interface Bars extends Mark<XY> {
	/** In units of x; each bar is centred on its point. */
	width: number;
}

export type Span = Mark<[x: number, low: number, high: number]>;

export interface Band extends Span {
	/** Words for the key, where the shading needs explaining. */
	key?: string;
}

/** A reference line across the chart, at a y or an x. */
export type Rule = { label: string; tone?: Tone } & ({ y: number } | { x: number });

export interface Marks {
	lines?: Line[];
	dots?: Dots[];
	bars?: Bars[];
	bands?: Band[];
	/** Upright error bars. */
	intervals?: Span[];
	rules?: Rule[];
}

export type Scale = ((value: number) => number) & { range(): number[] };

export function stroke(d: string | null, { faint, dash }: { faint?: boolean; dash?: string }): SVGPathElement {
	return svg("path", { d: d ?? "", class: faint ? "kit-line kit-faint" : "kit-line", "stroke-dasharray": dash });
}

/** Draws everything but the rules, back to front. */
export function drawMarks(marks: Marks, x: Scale, y: Scale, dashOf: (line: Line) => string | undefined): SVGElement[] {
	const { lines = [], dots = [], bars = [], bands = [], intervals = [] } = marks;
	const place = (points: XY[]): XY[] => points.map((point) => [x(point[0]), y(point[1])]);
	const shade = area<Span["points"][number]>(
		(point) => x(point[0]),
		(point) => y(point[1]),
		(point) => y(point[2]),
	).digits(1);
	const trace = (mark: Line): string | null =>
		line()
			.defined((point) => Number.isFinite(point[1]))
			.curve(mark.stepped ? curveStepAfter : curveLinear)
			.digits(1)(place(mark.points));
	const columns = ({ points, width }: Bars): string =>
		points.map(([at, top]) => `M${x(at - 0.46 * width)},${y(0)}V${y(top)}H${x(at + 0.46 * width)}V${y(0)}z`).join("");
	const whiskers = ({ points }: Span): string =>
		points.map(([at, low, high]) => `M${x(at)},${y(low)}V${y(high)}`).join("");
	return [
		...bands.map((mark) => toned(mark.tone, {}, svg("path", { class: "kit-band", d: shade(mark.points) ?? "" }))),
		...bars.map((mark) => toned(mark.tone, {}, svg("path", { class: "kit-column", d: columns(mark) }))),
		...lines.map((mark) => toned(mark.tone, {}, stroke(trace(mark), { faint: mark.faint, dash: dashOf(mark) }))),
		...intervals.map((mark) => toned(mark.tone, {}, stroke(whiskers(mark), {}))),
		...dots.map(({ tone, points, shape = "dot", faint }) =>
			toned(tone, {}, symbols(place(points), shape, shape === "diamond" ? 5.5 : faint ? 2.5 : 3.8, faint)),
		),
	];
}

export function drawRule(rule: Rule, x: Scale, y: Scale): SVGElement {
	const [left = 0, right = 0] = x.range();
	const [bottom = 0, top = 0] = y.range();
	const tone = rule.tone ?? "ink-soft";
	if ("y" in rule) return toned(tone, {}, svg("path", { class: "kit-rule", d: `M${left},${y(rule.y)}H${right}` }));
	const at = x(rule.x);
	const onRight = at > (left + right) / 2;
	const text = label(rule.label, at + (onRight ? -5 : 5), top + 7, {
		class: "kit-tag",
		"text-anchor": onRight && "end",
	});
	return toned(tone, {}, svg("path", { class: "kit-rule", d: `M${at},${top}V${bottom}` }), text);
}
