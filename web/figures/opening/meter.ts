// The culture's kill rate so far, as a number and a small curve.
import { max } from "d3-array";
import type { DishFrame } from "../../engine/exports.gen.ts";
import { count, duration, html, setAttributes, setText, svg } from "../../kit/index.ts";

const leastSeconds = 120;
const leastRate = 120;
const mostPoints = 240;

/** Returns the function that shows a frame, played at some multiple of real time. */
export function learningMeter(parent: Element): (frame: DishFrame, pace: number) => void {
	const rate = html("strong", { "data-readout": "kills" });
	const age = html("span", { "data-readout": "age" });
	const [area, line] = [svg("path", { class: "opening-area" }), svg("path", { class: "opening-line" })];
	const plot = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" }, area, line);
	parent.append(html("div", { class: "opening-meter" }, html("p", {}, rate, " imps shot a minute"), plot, age));

	let points: [seconds: number, rate: number][] = [];
	return ({ seconds, latest }, pace) => {
		const [lastAt = 0] = points.at(-1) ?? [];
		const span = Math.max(leastSeconds, seconds);
		if (seconds < lastAt) points = [];
		else if (points.length > 0 && seconds < lastAt + span / leastSeconds) return;
		if (points.length === mostPoints) points = points.filter((_, i) => i % 2 === 0);
		points.push([seconds, latest.kills_per_min ?? 0]);

		const top = Math.max(leastRate, max(points, ([, kills]) => kills) ?? 0);
		const path = points.map(
			([at, kills]) => `${((100 * at) / span).toFixed(1)} ${(100 - (100 * kills) / top).toFixed(0)}`,
		);
		setAttributes(line, { d: `M${path.join("L")}` });
		setAttributes(area, { d: `M${path.join("L")}V100H0z` });
		setText(rate, count(latest.kills_per_min ?? 0));
		setText(age, `${duration(seconds)} of play${pace > 1 ? `, sped up ${pace}×` : ""}`);
	};
}
