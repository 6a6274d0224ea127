// The cross-entropy method on two weights, in plain and in whitened coordinates, from the same draws.
import type { ValleyGeneration, ValleySearched } from "../../engine/exports.gen.ts";
import { Chart, controls, defineFigure, type Line } from "../../kit/index.ts";
import { Valley } from "./valley.ts";

const errorTicks = new Map([
	[1e-6, "10⁻⁶"],
	[1e-4, "10⁻⁴"],
	[0.01, "0.01"],
	[1, "1"],
	[100, "100"],
]);

function errors(history: ValleyGeneration[], upTo: number): Line["points"] {
	return history.slice(0, upTo + 1).map(({ error }, generation) => [generation, error]);
}

export default defineFigure({
	settings: "cem-toy",
	build(fig) {
		const plain = new Valley(fig, "Plain search", "plain");
		const whitened = new Valley(fig, "Whitened search", "whitened");
		const chart = new Chart(fig, fig.panel({ span: 4 }), {
			title: "Error, on a log scale",
			x: { label: "generation" },
			y: {
				label: "error",
				log: true,
				domain: [1e-6, 100],
				ticks: [...errorTicks.keys()],
				format: (tick) => errorTicks.get(tick) ?? "",
			},
			height: 270,
		});
		controls(fig, ["correlation"], { advanced: ["seed", "candidates", "elites", "sigmaInit", "sigmaFloor"] });

		let searched: ValleySearched;
		let elapsed = 0;
		let charted = -1;
		const search = (): void => {
			searched = fig.call("valley.search", fig.settings);
			for (const valley of [plain, whitened]) valley.show(searched);
			chart.options.x.domain = [0, searched.plain.length - 1];
			charted = -1;
		};
		fig.onStart(() => {
			elapsed = 0;
			search();
		});
		// The search is redone up to the generation on show, so a drag moves the whole path.
		fig.onChange(["startX", "startY", "correlation"], search);

		fig.animate({
			rate: 1.25,
			unit: "generation",
			speeds: [0.25, 0.5, 1, 2, 4],
			still: 9,
			advance({ steps, between }): { generation: number; between: number } {
				elapsed += steps;
				return { generation: elapsed % searched.plain.length, between };
			},
			count: ({ generation }) => generation,
			draw({ generation, between }): void {
				for (const valley of [plain, whitened]) valley.draw(generation, between);
				if (generation === charted) return;
				charted = generation;
				chart.draw({
					lines: [
						{ label: "plain", tone: "ink", points: errors(searched.plain, generation) },
						{ label: "whitened", points: errors(searched.whitened, generation) },
					],
				});
			},
		});
	},
});
