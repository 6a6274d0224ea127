// The three cells and their recordings, in one dark window.
import type { SynapseFrame } from "../../engine/exports.gen.ts";
import { fixed, html, setAttributes, setText, svg } from "../../kit/index.ts";
import "./stdp.css";

export const cellNames = ["A", "B", "output"];

const tones = ["sensory", "sensory", "motor"];
const places: [x: number, y: number][] = [
	[34, 42],
	[34, 138],
	[262, 90],
];
/** The tag that glows at full strength. */
const brightTag = 2;
const laneHeight = 56;

function signed(value: number): string {
	return (value >= 0.005 ? "+" : "") + fixed(value, 2);
}

function synapse(input: number): [SVGElement, (frame: SynapseFrame) => void] {
	const [[x = 0, y = 0] = [], side] = [places[input], input === 0 ? -1 : 1];
	const [endX, endY] = [228, 90 + 19 * side];
	const d = `M${x + 22},${y}C150,${y} 180,${y} ${endX},${endY}`;
	const glow = svg("circle", { class: "stdp-glow", cx: endX, cy: endY, r: 17 });
	const axon = svg("path", { class: "stdp-axon", d });
	const [weight, tag] = ["weight", "tag"].map((name) =>
		svg("tspan", { "data-readout": `${name}-${cellNames[input]}` }),
	);
	const words = svg("text", { x: 66, y: y + 19 * side + 4 }, "weight ", weight, " · tag ", tag);
	const draw = ({ tags, weights }: SynapseFrame): void => {
		const [e = 0, w = 0] = [tags[input], weights[input]];
		axon.setAttribute("stroke-width", (0.6 + 2.6 * w).toFixed(1));
		setAttributes(glow, {
			opacity: Math.sqrt(Math.min(1, Math.abs(e) / brightTag)).toFixed(2),
			"data-negative": e < 0,
		});
		if (weight) setText(weight, fixed(w, 2));
		if (tag) setText(tag, signed(e));
	};
	return [svg("g", {}, glow, axon, svg("circle", { class: "stdp-bouton", cx: endX, cy: endY, r: 5.5 }), words), draw];
}

function cell(index: number, poke: (cell: number) => void): [SVGElement, (frame: SynapseFrame) => void] {
	const [x, y] = places[index] ?? [];
	const body = svg("circle", { r: index === 2 ? 30 : 22 });
	const place = { class: "stdp-cell", transform: `translate(${x},${y})`, style: `color:var(--${tones[index]})` };
	const group = svg("g", place, body, svg("text", { dy: "0.35em" }, cellNames[index] ?? ""));
	group.addEventListener("click", () => poke(index));
	const lit = (trace = 0): string => (0.1 + 0.45 * Math.min(1, trace)).toFixed(2);
	return [group, ({ traces }) => body.setAttribute("fill-opacity", lit(traces[index]?.at(-1)))];
}

function lane(index: number): [SVGElement, (frame: SynapseFrame) => void] {
	const [trace, spikes] = [svg("path", { class: "stdp-trace" }), svg("path", { class: "stdp-spikes" })];
	const place = { transform: `translate(0,${(index + 1) * laneHeight - 4})`, style: `color:var(--${tones[index]})` };
	const draw = (frame: SynapseFrame): void => {
		const values = [...(frame.traces[index] ?? [])];
		const times = frame.spikes[index] ?? [];
		// Between spikes a trace is smooth, so every fourth point is enough.
		const telling = (t: number): boolean => t % 4 === 3 || times.includes(t) || times.includes(t + 1);
		const outline = values.map((value, t) => (telling(t) ? `L${t},${(-24 * Math.min(2, value)).toFixed(1)}` : ""));
		trace.setAttribute("d", `M0,0${outline.join("")}V0z`);
		spikes.setAttribute("d", times.map((t) => `M${t},0v-42`).join(""));
	};
	return [svg("g", place, trace, spikes), draw];
}

export function bench(parent: Element, poke: (cell: number) => void): (frame: SynapseFrame) => void {
	const wiring = [synapse(0), synapse(1), ...cellNames.map((_, i) => cell(i, poke))];
	const lanes = cellNames.map((_, i) => lane(i));
	const about = "Inputs A and B each reach the output through a synapse, which glows with its tag.";
	const circuit = svg(
		"svg",
		{ viewBox: "0 0 304 180", role: "img", "aria-label": about },
		...wiring.map(([part]) => part),
	);
	const recorded = "The last 400 milliseconds of each cell’s spikes, with the fading trace that each spike leaves.";
	const box = {
		viewBox: `0 0 400 ${3 * laneHeight}`,
		preserveAspectRatio: "none",
		role: "img",
		"aria-label": recorded,
	};
	const names = cellNames.map((name, i) => html("span", { style: `color:var(--${tones[i]})` }, name));
	const ends = html(
		"p",
		{},
		html("span", {}, "400 ms ago"),
		html("span", {}, "spikes and traces"),
		html("span", {}, "now"),
	);
	const recording = html(
		"div",
		{ class: "stdp-recording" },
		...names,
		svg("svg", box, ...lanes.map(([part]) => part)),
		ends,
	);
	parent.append(html("div", { class: "stdp-bench" }, circuit, recording));
	return (frame) => {
		for (const [, draw] of [...wiring, ...lanes]) draw(frame);
	};
}
