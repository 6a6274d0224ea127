import type { Handle } from "../../engine/exports.gen.ts";
import { Chart, controls, defineFigure } from "../../kit/index.ts";
import { type Kind, streamPanel } from "./stream.ts";

const kinds: Kind[] = ["pattern", "noise"];
/** Seconds between pictures of a playing figure, so that noise cannot flash three times a second. */
const gridGap = 0.4;

export default defineFigure({
	settings: "surprise",
	build(fig) {
		const panels = { pattern: streamPanel(fig, "pattern"), noise: streamPanel(fig, "noise") };
		const chart = new Chart(fig, fig.panel(), {
			title: "Surprise u of each burst, and the mean of ten (bits)",
			plainTitle: "Surprise of each burst, and its average",
			live: true,
			x: { label: "burst" },
			y: { label: "bits", include: [0, 1.2] },
		});
		controls(fig, ["density", "rate"], { advanced: ["seed"], plain: { density: "Amount of noise" } });

		let toy: Handle<"DishtoySurprise">;
		let [clock, gridsAt] = [0, 0];
		fig.onStart(() => {
			toy = fig.call("surprise.new", fig.settings);
			gridsAt = Number.NEGATIVE_INFINITY;
		});
		// Every advance carries the settings.
		fig.onChange(["density", "rate"], () => undefined);
		const animation = fig.animate({
			rate: 2,
			unit: "burst",
			speeds: [0.5, 1, 5, 20],
			still: 30,
			advance(tick) {
				clock = tick.clock;
				return fig.call("surprise.advance", { toy, settings: fig.settings, steps: tick.steps });
			},
			draw(state) {
				const withGrids = !animation.playing || clock >= gridsAt + gridGap;
				if (withGrids) gridsAt = clock;
				for (const kind of kinds) panels[kind](state[kind], withGrids);
				const first = state.trials + 1 - state.noise.u.length;
				const series = (kind: Kind, name: "u" | "mean") => ({
					tone: kind,
					points: state[kind][name].map((bits, i): [number, number] => [first + i, bits]),
				});
				chart.options.x.include = [first, first + 30];
				chart.draw({
					dots: kinds.map((kind) => ({ ...series(kind, "u"), label: `${kind} u`, faint: true, unlabelled: true })),
					lines: kinds.map((kind) => ({ ...series(kind, "mean"), label: kind })),
					rules: [{ label: "noise floor", y: state.noise.entropy }],
				});
			},
		});
	},
});
