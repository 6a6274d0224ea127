// Scrambling the wiring under a frozen readout, and then training a new readout on what is left.
import type { ContestOutcome, RetrainedPair } from "../../engine/exports.gen.ts";
import type { Bytes } from "../../engine/wire.ts";
import { CircuitView } from "../../fly/circuit.ts";
import { contest } from "../../fly/contest.ts";
import { firstDemoCourse, liveMaze } from "../../fly/maze.ts";
import { publishedFlies } from "../../fly/published.ts";
import { choice, controls, defineFigure, type Run, runBar } from "../../kit/index.ts";
import { Results } from "./results.ts";
import "./scramble.css";

/** A checkpoint on the intact wiring, and one on the scrambled. */
type Pair = [intact: Bytes, scrambled: Bytes];

const wiringWords = {
	rewired: "Swap partners",
	"rewired-within-roles": "Swap partners within roles",
	scrambled: "Fly Maze’s shuffle of senders",
	"shuffled-counts": "Shuffle contact counts",
	"shuffled-signs": "Shuffle transmitters",
};

export default defineFigure({
	settings: "scramble",
	async build(fig) {
		const published = (await publishedFlies(fig))();
		const maze = liveMaze(fig, fig.panel({ span: 5 }));
		const circuit = new CircuitView(fig, fig.panel({ span: 7 }));
		const grid = controls(fig, ["scrambled"]);
		const results = new Results(fig);
		controls(fig, ["seed"], { advanced: ["wiring", "decisions", "view"], labels: { wiring: wiringWords } });

		let frozen: Pair;
		let retrained: Pair | undefined;
		let readout = "frozen";
		let frozenTest: Run<"training.contest"> | undefined;
		let retrainedTest: Run<"training.contest"> | undefined;

		const test = ([intact, scrambled]: Pair, decided: (outcome: ContestOutcome) => void): Run<"training.contest"> =>
			contest(fig, [{ checkpoint: scrambled }, { checkpoint: intact }], decided);

		const play = (course?: number): void => {
			const { scrambled } = fig.values;
			const pair = (readout === "retrained" && retrained) || frozen;
			circuit.follow(maze, maze.play(pair[scrambled ? 1 : 0], { course }));
			readoutChoice.show(readout);
			if (!scrambled || frozenTest) return;
			results.showFrozen("playing");
			frozenTest = test(frozen, (outcome) => results.showFrozen(outcome));
		};

		const adopt = ({ intact, scrambled }: RetrainedPair): void => {
			retrained = [intact.checkpoint, scrambled.checkpoint];
			results.showCurves(intact.curve, scrambled.curve);
			if (readout === "retrained") play();
		};

		const retrain = (): void => {
			retrainedTest?.abandon();
			results.showRetrained("training");
			let validations = -1;
			const onUpdate = (run: Run<"scramble.retrain">): void => {
				bar.show(run);
				const seen = run.view.intact.curve.tried.length + run.view.scrambled.curve.tried.length;
				if (seen !== validations) adopt(run.view);
				validations = seen;
				if (!animation.playing) animation.redraw();
				if (run.state === "failed") results.showRetrained("waiting");
				if (run.state === "failed" || !run.ended || !retrained) return;
				results.showRetrained("playing");
				retrainedTest = test(retrained, (outcome) => results.showRetrained(outcome));
			};
			const run = fig.run("scramble.retrain", { checkpoint: published, settings: fig.settings }, { onUpdate });
			readout = "retrained";
			onUpdate(run);
			fig.set({ scrambled: true });
		};

		const readouts: [string, string][] = [
			["frozen", "Frozen"],
			["retrained", "Retrained"],
		];
		const readoutChoice = choice("Readout", readouts, (chosen) =>
			fig.attempt(() => {
				readout = chosen;
				if (chosen === "retrained" && !retrained) retrain();
				else play();
				animation.redraw();
			}),
		);
		const bar = runBar(fig, "Retrain on this wiring", retrain);
		grid.classList.add("scramble-controls");
		grid.append(readoutChoice.element, bar.element);

		const showView = (): void => circuit.setView(fig.values.view);
		fig.onStart(() => {
			frozen = [published, fig.call("scramble.freeze", { checkpoint: published, settings: fig.settings })];
			retrained = frozenTest = retrainedTest = undefined;
			readout = "frozen";
			bar.show();
			results.clear(fig.values.decisions);
			play(firstDemoCourse);
			showView();
		});
		fig.onChange(["scrambled"], () => play());
		fig.onChange(["view"], showView);
		const animation = fig.animate({
			...maze,
			draw(frame) {
				maze.draw(frame);
				circuit.draw(frame);
			},
		});
	},
});
