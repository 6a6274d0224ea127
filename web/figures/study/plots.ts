// Turns a published result, the reader's rerun and the originals' figures into marks.
import { group } from "d3-array";
import type { GameMeasure, StudyFinding, StudySummary } from "../../engine/exports.gen.ts";
import { type Dots, type Marks, type Row, rounded, type Shell, type Tone, withUnit } from "../../kit/index.ts";
import { verdictTag } from "./ladder.ts";

export interface Evidence {
	measure: GameMeasure;
	ours: StudyFinding[];
	/** Whether the measure is the one that verdicts go by. */
	judged: boolean;
	/** The conditions whose single curves are drawn. */
	shown: string[];
	/** The reader's finding for a condition, once a rerun has one. */
	yours(finding: StudyFinding): StudyFinding | undefined;
	original(finding: StudyFinding): number | undefined;
}

export const keyWords = {
	mean: "mean, 95% interval",
	band: "95% interval",
	rings: "your rerun",
	diamond: "the original’s figure",
};

const meaningfulTones: Record<string, Tone> = { both: "accent", pattern: "pattern", noise: "noise", none: "ink-soft" };
const lineTones: Tone[] = ["accent", "ink", "sensory", "motor", "ink-soft"];

function toneOf(name: string, index = 0): Tone | undefined {
	return meaningfulTones[name] ?? lineTones[index % lineTones.length];
}

/** A measure's label with its unit. */
export function quantityOf({ label, unit }: GameMeasure): string {
	return unit && !label.includes(unit) ? `${label} (${unit})` : label;
}

function valuesOf(finding: StudyFinding | undefined, measure: GameMeasure): number[] {
	return finding?.replicates.flatMap(({ values }) => values[measure.name] ?? []) ?? [];
}

/** What the measure cannot exceed, judging by its values, though a t interval may. */
export function limitsOf({ measure, ours, yours }: Evidence): [number, number] {
	const values = ours.flatMap((finding) => [...valuesOf(finding, measure), ...valuesOf(yours(finding), measure)]);
	const isShare = measure.unit === "%" && values.every((value) => value <= 100);
	return [values.some((value) => value < 0) ? -Infinity : 0, isShare ? 100 : Infinity];
}

function estimate(summary: StudySummary): Pick<Row, "mean" | "interval"> {
	return { mean: summary.mean, interval: [summary.low, summary.high] };
}

/** The intervals along an axis. One replicate has none. */
function band(summaries: (StudySummary & { x: number })[]): [number, number, number][] {
	return summaries.flatMap(({ x, n, low, high }) => (n > 1 ? [[x, low, high]] : []));
}

export function valueRows({ measure, ours, judged, yours, original }: Evidence): Row[] {
	return ours.flatMap((finding) => {
		const summary = finding.summary[measure.name];
		if (!summary) return [];
		return {
			label: finding.label,
			group: finding.group,
			tone: toneOf(finding.name),
			text: withUnit(rounded(summary.mean), measure.unit === "%" ? "%" : ""),
			tag: judged ? verdictTag(finding) : undefined,
			...(summary.n > 1 ? { dots: valuesOf(finding, measure), ...estimate(summary) } : { bar: summary.mean }),
			rings: valuesOf(yours(finding), measure),
			diamond: original(finding),
		};
	});
}

export function differenceRows({ measure, ours, yours }: Evidence, all: StudyFinding[]): Row[] {
	return ours.flatMap((finding) => {
		const gap = finding.difference?.[measure.name];
		const baseline = all.find(({ name }) => name === finding.against);
		if (!gap || !baseline) return [];
		const rerun = yours(finding)?.difference?.[measure.name];
		return {
			label: finding.label,
			group: `${finding.group ? `${finding.group}, against` : "Against"} “${baseline.label}”`,
			text: gap.detectable ? `${gap.mean > 0 ? "+" : ""}${rounded(gap.mean)}` : "no detectable difference",
			...estimate(gap),
			rings: rerun && [rerun.mean],
		};
	});
}

/** Conditions along the study's axis, with a line through the means of each group. */
export function sweepMarks({ measure, ours, yours, original }: Evidence, replicate: string): Marks {
	const at = (finding: StudyFinding, values: number[]): [number, number][] => values.map((y) => [finding.x ?? 0, y]);
	const sorted = ours.toSorted((a, b) => (a.x ?? 0) - (b.x ?? 0));
	const sweeps = [...group(sorted, (finding) => finding.group ?? "mean")].map(([label, findings], i) => ({
		mark: { label, group: findings[0]?.group, tone: toneOf(label, i) },
		summaries: findings.flatMap(({ x = 0, summary }) => [summary[measure.name] ?? []].flat().map((s) => ({ x, ...s }))),
		each: findings.flatMap((finding) => at(finding, valuesOf(finding, measure))),
		originals: findings.flatMap((finding) => at(finding, [original(finding) ?? []].flat())),
		rerun: findings.flatMap((finding) => at(finding, valuesOf(yours(finding), measure))),
	}));
	const layer = (name: "each" | "originals" | "rerun", style: Omit<Dots, "points">): Dots[] =>
		sweeps
			.filter((sweep) => sweep[name].length > 0)
			.map((sweep, i) => ({ ...sweep.mark, ...style, points: sweep[name], unlabelled: i > 0 }));
	return {
		lines: sweeps.map(({ mark, summaries }) => ({ ...mark, points: summaries.map(({ x, mean }) => [x, mean]) })),
		bands: sweeps.map(({ mark, summaries }, i) => ({
			...mark,
			key: i === 0 ? keyWords.band : undefined,
			points: band(summaries),
		})),
		dots: [
			...layer("each", { label: replicate, faint: true }),
			...layer("originals", { label: keyWords.diamond, shape: "diamond", tone: "ink" }),
			...layer("rerun", { label: keyWords.rings, shape: "ring", tone: "motor" }),
		],
	};
}

/** The mean curve of each condition with its interval, and each replicate where there is room. */
export function curveMarks(fig: Shell, { measure, ours, shown, yours }: Evidence): Marks {
	const curvesOf = (finding?: StudyFinding): [number, number][][] =>
		finding?.replicates.flatMap(({ series }) => (series?.[measure.name] ? [series[measure.name] ?? []] : [])) ?? [];
	const marks: Required<Pick<Marks, "lines" | "bands" | "dots">> = { lines: [], bands: [], dots: [] };
	const drawn = ours.filter((finding) => curvesOf(finding).length > 0);
	for (const [i, finding] of drawn.entries()) {
		const ambiguous = drawn.some((other) => other !== finding && other.label === finding.label);
		const name = ambiguous ? `${finding.group?.split(" ")[0]}: ${finding.label}` : finding.label;
		const mark = { label: name, group: finding.group, tone: toneOf(finding.name, i) };
		const curve = fig.call("study.curve", curvesOf(finding));
		for (const [k, points] of drawn.length <= 4 && shown.includes(finding.name) ? curvesOf(finding).entries() : []) {
			marks.lines.unshift({ ...mark, label: `${mark.label} ${k + 1}`, points, faint: true, unlabelled: true });
		}
		marks.lines.push({ ...mark, points: curve.map(({ x, mean }) => [x, mean]) });
		marks.bands.push({
			...mark,
			key: i === 0 ? keyWords.band : undefined,
			points: band(curve),
		});
		const rerun = fig.call("study.curve", curvesOf(yours(finding)));
		if (rerun.length > 0) {
			const points = rerun.map(({ x, mean }): [number, number] => [x, mean]);
			const first = marks.dots.length === 0;
			const label = first ? `${keyWords.rings}’s mean` : `${keyWords.rings}: ${mark.label}`;
			marks.dots.push({ ...mark, label, points, shape: "ring", unlabelled: !first });
		}
	}
	return marks;
}
