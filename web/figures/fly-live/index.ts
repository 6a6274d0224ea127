// The maze with the circuit that plays it. With inspector=false it only plays; otherwise the reader can
// look into each decision, and silence parts of the fly.
import type { FlyFrame } from "../../engine/exports.gen.ts";
import { CircuitView } from "../../fly/circuit.ts";
import { liveMaze } from "../../fly/maze.ts";
import { controls, count, defineFigure, foldParts, readouts } from "../../kit/index.ts";
import { decisionPanels } from "./decision.ts";
import { flyMenu } from "./flies.ts";
import { Inspector } from "./inspector.ts";
import { ownSteering, steering } from "./steering.ts";
import "./fly-live.css";

export default defineFigure({
	settings: "fly-live",
	async build(fig) {
		const inspecting = fig.options.inspector !== "false";
		fig.root.classList.add("fly-live");
		const left = fig.panel({ span: 5 });
		const maze = liveMaze(fig, left);
		const circuit = new CircuitView(fig, fig.panel({ span: 7 }));
		// Step belongs beside the maze, and the inspector would push the bottom bar far from it.
		if (inspecting) fig.panel({ span: 5 }).append(fig.toolbar);
		const showScore = readouts(fig.panel({ span: inspecting ? 7 : 12 }), {
			score: "Score",
			pellets: "Pellets",
			steps: "Steps",
			tally: "Cleared",
		});
		const grid = controls(fig, ["controller", "course", "view"], { labels: { controller: { manual: "You" } } });
		const fly = await flyMenu(fig, {
			parent: grid,
			following: inspecting,
			onSwap() {
				cast();
				animation.redraw();
			},
		});

		const inspector = inspecting ? new Inspector(fig, maze, circuit) : undefined;
		const votes = fig.panel({ span: inspecting ? 6 : 12 });
		const decision = decisionPanels(votes);
		const parts = { votes: { label: "Votes", elements: [votes] }, ...inspector?.addPanels() };
		foldParts(fig, grid, parts);

		const cast = (course?: number): void => {
			const { controller, silence } = fig.values;
			const checkpoint = fly();
			const playing = maze.play(checkpoint, { controller, silence, course });
			if (course !== undefined) fig.leaveOutOfLink(ownSteering, false);
			circuit.follow(maze, playing);
			decision.read(playing.read, circuit.diagram.cells);
			inspector?.follow(checkpoint);
		};
		const showView = (): void => circuit.setView(fig.values.view);
		fig.onStart(() => {
			cast(fig.values.course);
			fig.call("fly.forget", maze.show);
			showView();
		});
		fig.onChange(["senses", "own", "fly", "silence"], () => cast());
		fig.onChange(["controller", "course"], () => cast(fig.values.course));
		fig.onChange(["view"], showView);

		/** The link follows the tour from course to course, unless the reader is typing a number. */
		const recordCourse = ({ course }: FlyFrame): void => {
			if (course !== fig.values.course && !grid.querySelector("input[type=number]:focus")) {
				fig.record({ course: String(course) });
			}
		};
		const animation = fig.animate({
			...maze,
			// Steps are counted from the start of the course, and none lasts longer.
			longestReplay: 20_000,
			get still() {
				return fig.values.controller === "manual" ? 0 : maze.still;
			},
			advance(tick): FlyFrame {
				// While paused, Step goes straight on to the next course, and nothing else does.
				const pausedRest = tick.steps === 1 ? 0 : 1;
				return maze.advance(tick, animation.playing ? undefined : pausedRest);
			},
			draw(frame) {
				maze.draw(frame);
				circuit.draw(frame);
				decision.draw(frame);
				inspector?.draw(frame);
				const { score, pellets, steps, record } = frame;
				const tally = `${count(record.cleared)} of ${count(record.finished)}`;
				showScore({ score: count(score), pellets: count(pellets), steps: count(steps), tally });
				showSteering(frame);
				animation.steps = steps;
				recordCourse(frame);
			},
		});
		const showSteering = steering(fig, maze, animation, left);
	},
});
