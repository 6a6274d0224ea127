// Scrambling the wiring under a frozen readout, and then training a new readout on what is left.
// With the option compact=true it has only the switch, the button and the clear rates.
import type { ContestOutcome, RetrainedPair } from "../../engine/exports.gen.ts";
import type { Bytes } from "../../engine/wire.ts";
import { CircuitView } from "../../fly/circuit.ts";
import { contest } from "../../fly/contest.ts";
import { firstDemoCourse, liveMaze } from "../../fly/maze.ts";
import { publishedFlies } from "../../fly/published.ts";
import { controls, defineFigure, type Run, type RunControl, runBar } from "../../kit/index.ts";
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
		const compact = fig.options.compact !== undefined;
		fig.root.classList.toggle("scramble-compact", compact);
		const maze = liveMaze(fig, fig.panel(compact ? { span: 4, narrowSpan: 5 } : { span: 5 }));
		const circuit = new CircuitView(fig, fig.panel(compact ? { span: 4, narrowSpan: 7 } : { span: 7 }));
		const parent = fig.panel({ span: compact ? 4 : 12 });
		const grid = controls(fig, compact ? ["scrambled"] : ["scrambled", "readout"], { parent });
		const results = new Results(fig, compact ? parent : undefined);
		if (!compact) {
			controls(fig, ["seed"], { advanced: ["wiring", "decisions", "view"], labels: { wiring: wiringWords } });
		}

		let frozen: Pair;
		let retrained: Pair | undefined;
		let retraining: RunControl | undefined;
		let frozenTest: RunControl | undefined;
		let retrainedTest: RunControl | undefined;

		const test = ([intact, scrambled]: Pair, decided: (outcome: ContestOutcome) => void): RunControl =>
			contest(fig, [{ checkpoint: scrambled }, { checkpoint: intact }], decided);

		const play = (course?: number): void => {
			const { scrambled, readout } = fig.values;
			const pair = (readout === "retrained" && retrained) || frozen;
			circuit.follow(maze, maze.play(pair[scrambled ? 1 : 0], { course }));
			if (!scrambled || frozenTest) return;
			results.showFrozen("playing");
			frozenTest = test(frozen, (outcome) => results.showFrozen(outcome));
		};

		const adopt = ({ intact, scrambled }: RetrainedPair): void => {
			retrained = [intact.checkpoint, scrambled.checkpoint];
			results.showCurves(intact.curve, scrambled.curve);
			if (fig.values.readout === "retrained") play();
		};

		/** Half-trained readouts say nothing about the wiring, so they are neither tested nor kept. */
		const discard = (): void => {
			retrained = retraining = undefined;
			results.showRetrained("unfinished");
			fig.record({ readout: "frozen" });
			play();
			if (!animation.playing) animation.redraw();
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
				if (run.state === "finished" && retrained) {
					results.showRetrained("playing");
					retrainedTest = test(retrained, (outcome) => results.showRetrained(outcome));
				}
				if (!animation.playing) animation.redraw();
			};
			const run = fig.run("scramble.retrain", { checkpoint: published, settings: fig.settings }, { onUpdate });
			[retraining, retrained] = [run, undefined];
			bar.show(run);
			void run.whenEnded.then(() => run === retraining && run.state !== "finished" && fig.attempt(discard));
		};

		const bar = runBar(fig, "Retrain on this wiring", () => {
			retraining = undefined;
			fig.set({ scrambled: true, readout: "retrained" });
			return retraining;
		});
		const showReadout = (course?: number): void => {
			play(course);
			if (fig.values.readout === "retrained" && !retraining) retrain();
		};
		grid.classList.add("scramble-controls");
		grid.append(bar.element);

		const showView = (): void => circuit.setView(fig.values.view);
		fig.onStart(() => {
			frozen = [published, fig.call("scramble.freeze", { checkpoint: published, settings: fig.settings })];
			retrained = retraining = frozenTest = retrainedTest = undefined;
			bar.show();
			results.clear(fig.values.decisions);
			showReadout(firstDemoCourse);
			showView();
		});
		fig.onChange(["scrambled", "readout"], () => showReadout());
		fig.onChange(["view"], showView);
		const animation = fig.animate({
			...maze,
			// The pause between mazes is timed by the clock, and champions take over as they are found.
			longestReplay: 0,
			draw(frame) {
				maze.draw(frame);
				circuit.draw(frame);
			},
		});
	},
});
