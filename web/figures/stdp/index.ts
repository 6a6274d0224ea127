import type { Handle, SynapseFrame } from "../../engine/exports.gen.ts";
import {
	button,
	Chart,
	controls,
	defineFigure,
	draggable,
	type Figure,
	row,
	setAttributes,
	svg,
} from "../../kit/index.ts";
import { pairs } from "../dish/history.ts";
import { burstButton } from "../toys/actions.ts";
import "../toys/toys.css";
import { bench, cellNames } from "./bench.ts";

const height = 200;
const inputs = [
	{ label: "A", tone: "sensory" },
	{ label: "B", tone: "ink" },
] as const;

/** The pairing window, with the pairings that have happened and a ring that sets the delay. */
function windowChart(fig: Figure<"stdp">, parent: Element): (frame: SynapseFrame) => void {
	const chart = new Chart(fig, parent, {
		title: "Change of tag for one pairing",
		plainTitle: "What one pair of spikes does to the tag",
		height,
		live: true,
		x: { label: "← output first · ms · input first →", domain: [-60, 60] },
		y: { label: "change of tag", domain: [-1.5, 1], ticks: [-1, 0, 1] },
	});
	const handle = svg(
		"g",
		{},
		svg("circle", { r: 20, fill: "transparent" }),
		svg("circle", { class: "stdp-ring", r: 8 }),
	);
	chart.overlay.append(handle);
	let curve: [number, number][] = [];
	const position = (): { x: number; y: number } => {
		const { delay } = fig.values;
		return { x: chart.x(delay), y: chart.y(curve.find(([dt]) => dt === delay)?.[1] ?? 0) };
	};
	chart.onDraw = () => setAttributes(handle, { transform: `translate(${position().x},${position().y})` });
	const drag = {
		label: "The delay from A to the output",
		surface: chart.svg,
		position,
		move: ({ x }: { x: number }) =>
			fig.set({ delay: Math.max(-50, Math.min(50, 5 * Math.round(chart.x.invert(x) / 5))) }),
		get keyStep(): number {
			return chart.x(5) - chart.x(0);
		},
	};
	draggable(fig, handle, drag);
	fig.watch(() => {
		curve = pairs(fig.call("stdp.window", fig.settings));
	});
	return ({ pairings }) => {
		const halves = [curve.filter(([dt]) => dt < 0), curve.filter(([dt]) => dt >= 0)];
		const half = (i: number) => ({ label: "window", tone: i ? "sensory" : "motor", unlabelled: true }) as const;
		chart.draw({
			bands: halves.map((points, i) => ({ ...half(i), points: points.map(([dt, change]) => [dt, 0, change]) })),
			lines: halves.map((points, i) => ({ ...half(i), points })),
			dots: inputs.map(({ label, tone }, input) => ({
				label: `${label}’s pairings`,
				tone,
				shape: input ? "ring" : "dot",
				points: pairings.filter((pairing) => pairing.input === input).map(({ dt, change }) => [dt, change]),
			})),
		});
	};
}

function tagsAndWeights(fig: Figure<"stdp">): (frame: SynapseFrame) => void {
	const tags = new Chart(fig, fig.panel({ span: 2, narrowSpan: 4 }), {
		title: "Tags",
		height,
		live: true,
		x: { label: "input", domain: [-0.6, 1.6], ticks: [0, 1], format: (input) => cellNames[input] ?? "" },
		y: { label: "tag", include: [-3, 3] },
	});
	const weights = new Chart(fig, fig.panel({ span: 5, narrowSpan: 8 }), {
		title: "Weights",
		plainTitle: "Strength of each synapse",
		height,
		live: true,
		x: { label: "seconds" },
		y: { label: "weight", domain: [0, 3], ticks: [0, 1, 2, 3] },
	});
	return (frame) => {
		tags.draw({
			bars: frame.tags.map((tag, input) => ({
				label: cellNames[input] ?? "",
				tone: tag < 0 ? "motor" : "sensory",
				width: 0.7,
				unlabelled: true,
				points: [[input, tag]],
			})),
		});
		weights.options.x.include = [(frame.history[0][0] ?? 0) + 5];
		weights.draw({ lines: frame.history.map((points, i) => ({ ...inputs[i ? 1 : 0], points: pairs(points) })) });
	};
}

export default defineFigure({
	settings: "stdp",
	build(fig) {
		let toy: Handle<"DishtoySynapse">;
		// The cells' numbers stand for their spikes, and the next two for the bursts.
		const [patternMove, noiseMove] = [cellNames.length, cellNames.length + 1];
		const act = fig.byHand((move: number) => {
			if (move < patternMove) fig.call("stdp.poke", { toy, cell: move });
			else if (fig.call("stdp.burst", { toy, noise: move === noiseMove })) fig.notify();
			else fig.notify("Neither synapse had a tag, so nothing changed.");
		});
		const top = fig.panel();
		const drawBench = bench(top, (cell) => fig.attempt(() => act(cell)));
		const pokes = cellNames.map((name, cell) => button(fig, `Spike ${name}`, () => act(cell)));
		const pattern = burstButton(fig, "pattern", "Send pattern", () => act(patternMove));
		const noise = burstButton(fig, "noise", "Send noise", () => act(noiseMove));
		const buttons = row(top);
		buttons.classList.add("stdp-buttons");
		row(buttons, ...pokes);
		row(buttons, pattern, noise);

		const drawWindow = windowChart(fig, fig.panel({ span: 5 }));
		const drawCharts = tagsAndWeights(fig);
		const plain = { delay: "Output fires after A by" };
		const fields = controls(fig, ["delay", "aMinus", "random", "auto"], { advanced: ["seed"], plain });
		const depression = fields.querySelector("[data-setting=aMinus]");
		const preset = button(fig, "A₋ as in the dish", () => fig.set({ aMinus: 0.5 }));
		depression?.after(preset);
		for (const element of [depression, preset]) element?.setAttribute("data-levels", "medium graduate");

		fig.onStart(() => {
			toy = fig.call("stdp.new", fig.settings);
		});
		// Every advance carries the settings.
		fig.onChange(["delay", "aMinus", "random", "auto"], () => undefined);
		fig.animate({
			rate: 200,
			unit: "ms",
			speeds: [0.25, 1, 5],
			still: 1290,
			advance: ({ steps }) => fig.call("stdp.advance", { toy, settings: fig.settings, steps }),
			count: ({ time }) => time,
			draw(frame) {
				for (const draw of [drawBench, drawWindow, drawCharts]) draw(frame);
			},
		});
	},
});
