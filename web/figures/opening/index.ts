// Both brains at play: a new culture learning the arena, and the trained fly in its maze.
import type { DishFrame, FlyFrame } from "../../engine/exports.gen.ts";
import { CircuitView } from "../../fly/circuit.ts";
import { firstDemoCourse, liveMaze } from "../../fly/maze.ts";
import { publishedFlies } from "../../fly/published.ts";
import { defineFigure, html, type Tick } from "../../kit/index.ts";
import { DishStage, dishRate } from "../dish/stage.ts";
import { learningMeter } from "./meter.ts";
import "./opening.css";

const hurry = 6;
const longestStride = 12;

/** Multiples of real time: a new culture is seen to flail, is hurried through its first minute, and then plays on. */
function paceAt(seconds: number): number {
	return seconds > 3 && seconds < 60 ? hurry : 1;
}

export default defineFigure({
	settings: "none",
	async build(fig) {
		const checkpoint = (await publishedFlies(fig))();
		fig.root.classList.add("opening-card");
		const stage = fig.panel().appendChild(html("div", { class: "opening" }));
		const half = (name: string, about: string): HTMLElement => {
			const heading = html("p", { class: "opening-name" }, html("strong", {}, name), html("span", {}, about));
			return stage.appendChild(html("div", { class: "opening-half" }, heading));
		};
		const dish = new DishStage(fig, half("The dish", "learning now, from nothing"));
		const showLearning = learningMeter(dish.element);
		const flyHalf = half("The fly", "trained beforehand");
		const maze = liveMaze(fig, flyHalf);
		const circuit = new CircuitView(fig, flyHalf);

		let pace = 1;
		let dishTime = 0;
		let shownTime = 0;
		let flyTicks = 0;
		fig.onStart(() => {
			dish.start();
			circuit.follow(maze, maze.play(checkpoint, { course: firstDemoCourse }));
			[pace, dishTime, shownTime, flyTicks] = [1, 0, 0, 0];
		});

		/** The figure's clock counts the fly's ticks, and the dish takes its own share of each. */
		const advanceDish = ({ steps, between, clock }: Tick): DishFrame => {
			flyTicks += steps;
			const now = Math.max(shownTime, flyTicks + between);
			const done = Math.floor(dishTime);
			dishTime += ((now - shownTime) * pace * dishRate) / maze.rate;
			shownTime = now;
			const due = Math.floor(dishTime) - done;
			const frame = dish.advance({ steps: due, clock, between: due > 1 || between === 1 ? 1 : dishTime % 1 });
			pace = paceAt(frame.seconds);
			showLearning(frame, pace);
			return frame;
		};

		fig.animate<[DishFrame, FlyFrame]>({
			rate: maze.rate,
			unit: "tick",
			speeds: [0.5, 1, 2, 4],
			still: 181,
			// The pause between mazes is timed by the clock.
			longestReplay: 0,
			advance(tick) {
				// A long stride, as to the still picture, is taken in parts so that the curve has its points.
				let steps = tick.steps;
				for (; steps > longestStride; steps -= longestStride) {
					advanceDish({ steps: longestStride, between: 1, clock: tick.clock - (steps - longestStride) / maze.rate });
				}
				return [advanceDish({ ...tick, steps }), maze.advance(tick)];
			},
			draw([dishFrame, flyFrame]) {
				dish.draw(dishFrame);
				maze.draw(flyFrame);
				circuit.draw(flyFrame);
			},
		});
	},
});
