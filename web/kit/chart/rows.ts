// A chart with one row for each condition or category, along a shared numeric axis.
import { max } from "d3-array";
import { axisBottom } from "d3-axis";
import { svg, type Tone } from "../dom.ts";
import { rounded } from "../format.ts";
import type { Shell } from "../shell.ts";
import { type AxisOptions, scaleFor, tickFormat } from "./chart.ts";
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
import { type Scale, stroke } from "./marks.ts";
import { type Table, withGroups } from "./save.ts";

export interface Row {
	label: string;
	/** A heading shown above the first of a run of rows that share it, and a column of the CSV. */
	group?: string;
	tone?: Tone;
	/** Shown at the end of the row. */
	text?: string;
	/** A coloured word or two after that, in a column of its own. */
	tag?: { text: string; tone: Tone };
	/** A bar from zero. */
	bar?: number;
	/** One pale dot for each replicate, under a mean and its interval. */
	dots?: number[];
	mean?: number;
	interval?: [low: number, high: number];
	/** A second sample, drawn as rings, and one value to compare with, drawn as a diamond. */
	rings?: number[];
	diamond?: number;
}

type Layer = "bar" | "dots" | "mean" | "rings" | "diamond";

export interface RowChartOptions extends FrameOptions {
	x: AxisOptions;
	/** Names for the layers, in the CSV, and in the key once some row has them. */
	key?: Partial<Record<Layer, string>>;
	/** Marks a value on the axis, such as no difference. */
	rule?: number;
}

const rowHeight = 40;
const headingHeight = 28;

function valuesOf(row: Row, layer: Layer): number[] {
	return [row[layer] ?? []].flat();
}

function tagRoom(rows: Row[]): number {
	return max(rows, ({ tag }) => tag && 6 + textWidth(tag.text)) ?? 0;
}

/** Draws a row's layers about y = 0. Dots spread by their index, so that a rerun's rings land on ours. */
function drawRow(row: Row, x: (value: number) => number, reach: number): SVGElement[] {
	const goldenRatio = 0.618034;
	const scatter = (values: number[]): [number, number][] =>
		values.map((value, i) => [x(value), reach * (2 * ((0.5 + i * goldenRatio) % 1) - 1)]);
	const { bar, dots, mean, interval, rings, diamond } = row;
	return [
		bar !== undefined && svg("path", { class: "kit-column", d: `M${x(0)},-6H${x(bar)}v12H${x(0)}z` }),
		dots && symbols(scatter(dots), "dot", 2.8, true),
		interval && toned("ink", {}, stroke(`M${x(interval[0])},0H${x(interval[1])}`, {})),
		mean !== undefined && toned("ink", {}, stroke(`M${x(mean)},-6v12`, {})),
		diamond !== undefined && toned("ink", {}, symbols([[x(diamond), 0]], "diamond", 5.5)),
		rings && toned("motor", {}, symbols(scatter(rings), "ring", 4.2)),
	].filter((mark) => mark !== undefined && mark !== false);
}

const samples: Record<Layer, Omit<Row, "label">> = {
	bar: { bar: 5 },
	dots: { dots: [0] },
	mean: { mean: 0, interval: [-8, 8] },
	rings: { rings: [0] },
	diamond: { diamond: 0 },
};

const layers = Object.keys(samples) as Layer[];

export class RowChart extends ChartFrame<Row[]> {
	/** The options may be changed between draws. */
	constructor(
		fig: Shell,
		parent: Element,
		readonly options: RowChartOptions,
	) {
		super(fig, parent, options);
	}

	protected render(rows: Row[]): { height: number; marks: SVGElement[]; summary: string } {
		const { width, options } = this;
		const labelRoom = 16 + (max(rows, (row) => textWidth(row.label)) ?? 0);
		const textRoom = 16 + (max(rows, (row) => textWidth(row.text ?? "")) ?? 0) + tagRoom(rows);
		// Where words would squeeze the marks, they go above them instead of beside them.
		const beside = labelRoom + textRoom < 0.55 * width;
		const [left, right] = beside ? [labelRoom, width - textRoom] : [10, width - 14];
		const values = rows.flatMap((row) => [...layers.flatMap((layer) => valuesOf(row, layer)), ...(row.interval ?? [])]);
		if (rows.some((row) => row.bar !== undefined)) values.push(0);
		if (options.rule !== undefined) values.push(options.rule);
		const tickCount = Math.max(3, (right - left) / 80);
		const x = scaleFor(options.x, values).range([left, right]).clamp(true);
		if (!options.x.domain) x.nice();

		const legend = key(this.keyEntries(rows), width);
		const top = legend.height + 2;
		const { marks, bottom } = this.drawRows(rows, x, top, beside);
		const axis = axisBottom(x).tickValues(options.x.ticks ?? x.ticks(tickCount));
		const frame = [
			axisAt(axis.tickFormat(tickFormat(options.x)).tickSize(top - bottom), 0, bottom),
			label(options.x.label, (left + right) / 2, bottom + 31, { "text-anchor": "middle" }),
		];
		if (options.rule !== undefined) {
			frame.push(toned("ink-soft", {}, svg("path", { class: "kit-rule", d: `M${x(options.rule)},${top}V${bottom}` })));
		}
		const summary = rows
			.map(
				({ label, text, mean, bar, tag }) =>
					`${label}: ${text ?? rounded(mean ?? bar ?? 0)}${tag ? `, ${tag.text}` : ""}.`,
			)
			.join(" ");
		return { height: bottom + 40, marks: [...frame, ...marks, ...legend.marks], summary };
	}

	protected table(rows: Row[]): Table {
		const records = rows.flatMap((row) =>
			layers.flatMap((layer) => {
				const [low, high] = (layer === "mean" && row.interval) || [];
				const mark = this.options.key?.[layer] ?? layer;
				return valuesOf(row, layer).map((value) => ({ group: row.group, cells: [row.label, mark, value, low, high] }));
			}),
		);
		const columns = ["row", "mark", this.options.x.label, "low", "high"];
		const groups = records.map(({ group }) => group);
		return withGroups({ columns, rows: records.map(({ cells }) => cells) }, groups);
	}

	private keyEntries(rows: Row[]): KeyEntry[] {
		return layers.flatMap((layer) => {
			const name = this.options.key?.[layer];
			if (!name || !rows.some((row) => valuesOf(row, layer).length > 0)) return [];
			const sample = svg("g", {}, ...drawRow({ label: name, ...samples[layer] }, (at) => at, 0));
			return { label: name, tone: undefined, sample };
		});
	}

	private drawRows(rows: Row[], x: Scale, top: number, beside: boolean): { marks: SVGElement[]; bottom: number } {
		const marks: SVGElement[] = [];
		const textEnd = this.width - tagRoom(rows);
		let y = top;
		for (const [i, row] of rows.entries()) {
			if (row.group && row.group !== rows[i - 1]?.group) {
				marks.push(label(row.group, 0, y + 18, { class: "kit-heading" }));
				y += headingHeight;
			}
			const [wordsY, marksY] = beside ? [y + rowHeight / 2, y + rowHeight / 2] : [y + 12, y + 28];
			if (!beside) marks.push(svg("path", { class: "kit-divider", d: `M0,${y}H${this.width}` }));
			marks.push(
				toned(row.tone, { transform: `translate(0,${marksY})` }, ...drawRow(row, x, beside ? 9 : 5)),
				label(row.label, 0, wordsY, { class: "kit-name" }),
				label(row.text ?? "", textEnd, wordsY, { class: "kit-figure", "text-anchor": "end" }),
			);
			if (row.tag) marks.push(toned(row.tag.tone, {}, label(row.tag.text, textEnd + 12, wordsY, { class: "kit-tag" })));
			y += rowHeight;
		}
		return { marks, bottom: y + 2 };
	}
}
