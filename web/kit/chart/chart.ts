// A chart with two numeric axes. Lines are labelled where they end, or in a key where that will not fit.
import { extent, max } from "d3-array";
import { axisBottom, axisLeft } from "d3-axis";
import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from "d3-scale";
import { svg, type Tone, uniqueId } from "../dom.ts";
import { compact, rounded } from "../format.ts";
import type { Shell } from "../shell.ts";
import {
	axisAt,
	ChartFrame,
	type FrameOptions,
	type KeyEntry,
	key,
	label,
	symbols,
	textWidth,
	toned,
} from "./frame.ts";
import { drawMarks, drawRule, type Line, type Marks, stroke } from "./marks.ts";
import { type Table, withGroups } from "./save.ts";

export interface AxisOptions {
	label: string;
	/** Fixes the range. Otherwise it fits the data and whatever `include` lists, such as 0. */
	domain?: [number, number];
	include?: number[];
	/** Keeps a fitted range within what the quantity can be, though an interval may reach further. */
	limits?: [number, number];
	log?: boolean;
	ticks?: number[];
	format?(value: number): string;
}

export interface ChartOptions extends FrameOptions {
	/** The title stands for the y axis's label on the chart; this one names its CSV column. */
	y: AxisOptions;
	x: AxisOptions;
	height?: number;
}

type NumericScale = ScaleContinuousNumeric<number, number>;

interface Tag {
	text: string;
	tone: Tone | undefined;
	x: number;
	y: number;
}

const dashes = [undefined, "6 4", "1.5 4", "9 3 1.5 3", "3 3", "12 4"];
const tagHeight = 13;

export function scaleFor(axis: AxisOptions, values: number[]): NumericScale {
	const [least, most] = axis.limits ?? [-Number.MAX_VALUE, Number.MAX_VALUE];
	const [low = 0, high = 1] = extent([...values, ...(axis.include ?? [])], (v) => Math.max(least, Math.min(v, most)));
	const scale = axis.log ? scaleLog() : scaleLinear();
	return scale.domain(axis.domain ?? [low, high > low ? high : low + 1]);
}

export function tickFormat({ format }: AxisOptions): (value: { valueOf(): number }) => string {
	return (value) => (format ?? (Math.abs(+value) >= 10_000 ? compact : rounded))(+value);
}

/** Moves tags that would overlap apart, keeping them above `bottom`. */
function spread(tags: Tag[], bottom: number): Tag[] {
	const sorted = tags.toSorted((a, b) => a.y - b.y);
	const clash = (a: Tag, b: Tag): boolean => a.x < b.x + textWidth(b.text) && b.x < a.x + textWidth(a.text);
	for (const [i, tag] of sorted.entries()) {
		for (const above of sorted.slice(0, i)) if (clash(tag, above)) tag.y = Math.max(tag.y, above.y + tagHeight);
	}
	for (const [i, tag] of [...sorted.entries()].reverse()) {
		tag.y = Math.min(tag.y, bottom);
		for (const below of sorted.slice(i + 1)) if (clash(tag, below)) tag.y = Math.min(tag.y, below.y - tagHeight);
	}
	return sorted;
}

export class Chart extends ChartFrame<Marks> {
	/** From data to the SVG's units, as last drawn. */
	x: NumericScale = scaleLinear();
	y: NumericScale = scaleLinear();

	private readonly clipId = uniqueId();

	/** The options may be changed between draws. */
	constructor(
		fig: Shell,
		parent: Element,
		readonly options: ChartOptions,
	) {
		super(fig, parent, options);
	}

	protected render(marks: Marks): { height: number; marks: SVGElement[]; summary: string } {
		const { lines = [], dots = [], bars = [], bands = [], rules = [] } = marks;
		const { height = 200 } = this.options;
		const named = lines.filter((line) => !line.unlabelled);
		const levels = rules.filter((rule) => "y" in rule);
		const tagRoom = 10 + (max([...named, ...levels], (mark) => textWidth(mark.label)) ?? 0);
		const direct = tagRoom < 0.3 * this.width;
		const dashOf = (line: Line): string | undefined =>
			line.dashed ? dashes[1] : direct ? undefined : dashes[named.indexOf(line) % dashes.length];

		const samples = [
			...(direct ? [] : named).map((mark) => ({ ...mark, sample: stroke("M-9,0h18", { dash: dashOf(mark) }) })),
			...dots.map((mark) => ({ ...mark, sample: symbols([[0, 0]], mark.shape ?? "dot", 4, mark.faint) })),
			...bars.map((mark) => ({ ...mark, sample: svg("path", { class: "kit-column", d: "M-4,-5h8v10h-8z" }) })),
			...bands.map(({ key: words = "", tone }) => ({
				label: words,
				tone,
				unlabelled: !words,
				sample: svg("path", { class: "kit-band", d: "M-8,-5h16v10h-16z" }),
			})),
		];
		const entries = samples.filter((mark) => !mark.unlabelled).map((mark): KeyEntry => ({ tone: undefined, ...mark }));
		const legend = key(entries, this.width);
		const [top, bottom, right] = [legend.height + 8, height - 38, this.width - (direct ? tagRoom + 2 : 12)];
		const axes = this.fitAxes(marks, top, bottom, right);
		const { x, y } = this;

		const tags = levels.map(
			(rule): Tag => ({ text: rule.label, tone: rule.tone ?? "ink-soft", x: right, y: y(rule.y) }),
		);
		for (const { label: text, tone, points } of direct ? named : []) {
			const end = points.findLast((point) => Number.isFinite(point[1]));
			if (end) tags.push({ text, tone, x: Math.min(right, x(end[0])), y: Math.max(top, y(end[1])) });
		}
		const tagMarks = spread(tags, bottom).map((tag) => {
			const [across, up] = direct ? [7, 0] : [0, 7];
			const style = { class: "kit-tag", "text-anchor": !direct && "end" };
			return toned(tag.tone, {}, label(tag.text, tag.x + across, tag.y - up, style));
		});

		const [left = 0] = x.range();
		const window = svg("rect", { x: left - 6, y: top - 6, width: right - left + 12, height: bottom - top + 12 });
		const plotted = svg("g", { "clip-path": `url(#${this.clipId})` }, ...drawMarks(marks, x, y, dashOf));
		const ruled = rules.map((rule) => drawRule(rule, x, y));
		return {
			height,
			marks: [svg("clipPath", { id: this.clipId }, window), ...axes, ...ruled, plotted, ...tagMarks, ...legend.marks],
			summary: this.summarise(marks),
		};
	}

	protected table({ lines = [], dots = [], bars = [], bands = [], intervals = [], rules = [] }: Marks): Table {
		const spans = [...bands, ...intervals];
		const records = [
			...[...lines, ...dots, ...bars].flatMap(({ label, group, points }) =>
				points.map(([x, y]) => ({ group, cells: [label, x, y] })),
			),
			...rules.map((rule) => ({
				group: "",
				cells: "y" in rule ? [rule.label, undefined, rule.y] : [rule.label, rule.x],
			})),
			...spans.flatMap(({ label, group, points }) =>
				points.map(([x, low, high]) => ({ group, cells: [label, x, undefined, low, high] })),
			),
		];
		const columns = [
			"series",
			this.options.x.label,
			this.options.y.label,
			...(spans.length > 0 ? ["low", "high"] : []),
		];
		const rows = records.map(({ cells }) => columns.map((_, i) => cells[i]));
		const groups = records.map(({ group }) => group);
		return withGroups({ columns, rows }, groups);
	}

	private fitAxes(marks: Marks, top: number, bottom: number, right: number): SVGElement[] {
		const { lines = [], dots = [], bars = [], bands = [], intervals = [], rules = [] } = marks;
		const options = this.options;
		const points = [...lines, ...dots, ...bars, ...bands, ...intervals].flatMap((mark): number[][] => mark.points);
		const ys = [...points.flatMap((point) => point.slice(1)), ...rules.flatMap((rule) => ("y" in rule ? rule.y : []))];
		const xs = [
			...points.flatMap((point) => point.slice(0, 1)),
			...rules.flatMap((rule) => ("x" in rule ? rule.x : [])),
		];
		for (const { points, width } of bars) {
			ys.push(0);
			for (const [at] of points) xs.push(at - width / 2, at + width / 2);
		}

		const tickCount = Math.max(2, (bottom - top) / 42);
		this.y = scaleFor(options.y, ys).range([bottom, top]);
		if (!options.y.domain) this.y.nice(Math.max(4, tickCount));
		const yTicks = options.y.ticks ?? this.y.ticks(tickCount);
		const left = Math.max(30, 10 + (max(yTicks, (tick) => textWidth(tickFormat(options.y)(tick))) ?? 0));
		this.x = scaleFor(options.x, xs).range([left, right]);
		const xTicks = options.x.ticks ?? this.x.ticks(Math.max(2, Math.min(8, (right - left) / 70)));
		const yAxis = axisLeft(this.y).tickValues(yTicks).tickFormat(tickFormat(options.y));
		const xAxis = axisBottom(this.x).tickValues(xTicks).tickFormat(tickFormat(options.x));
		return [
			axisAt(yAxis.tickSize(left - right), left, 0),
			axisAt(xAxis.tickSize(4), 0, bottom),
			label(options.x.label, (left + right) / 2, bottom + 31, { "text-anchor": "middle" }),
		];
	}

	private summarise({ lines = [] }: Marks): string {
		const endings = lines.flatMap(({ label, points, faint }) => {
			const end = points.at(-1);
			return end && !faint ? `${label} ends at ${rounded(end[1])}.` : [];
		});
		return [`${this.options.y.label} against ${this.options.x.label}.`, ...endings].join(" ");
	}
}
