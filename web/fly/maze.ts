// A fly playing one course after another, for any figure to show.
import type { FlyCast, FlyCasting, FlyFrame, Handle } from "../engine/exports.gen.ts";
import type { Bytes } from "../engine/wire.ts";
import type { AnimationOptions } from "../kit/animation.ts";
import { count, html, pixelCanvas, type Shell, setText, type Tick } from "../kit/index.ts";
import "./maze.css";

export type Casting = Omit<FlyCasting, "show" | "checkpoint">;

/** Hand it to `fig.animate`, once `play` has been called or will be by `onStart`. */
export interface LiveMaze extends AnimationOptions<FlyFrame> {
	show: Handle<"FlyShow">;
	screen: HTMLElement;
	/** Hands the course in play to this fly, or with `course` starts that one. */
	play(checkpoint: Bytes, casting?: Casting): FlyCast;
	/** A finished course stays on show for `rest` seconds. */
	advance(tick: Tick, rest?: number): FlyFrame;
}

export const firstDemoCourse = 3_100_001;

const ticksPerSecond = 8;
const restSeconds = 1.5;

/** Call it while building. */
export function liveMaze(fig: Shell, parent: Element): LiveMaze {
	const show = fig.call("fly.show", null);
	const { screen, draw } = pixelCanvas(parent);
	const course = html("span", { "data-readout": "course" });
	const status = html("span", { "data-readout": "status" });
	screen.classList.add("fly-maze");
	screen.append(html("div", { class: "fly-strip" }, course, status));

	return {
		show,
		screen,
		rate: ticksPerSecond,
		unit: "tick",
		speeds: [0.25, 0.5, 1, 2, 3.75, Number.POSITIVE_INFINITY],
		still: 70,
		play: (checkpoint, casting) => fig.call("fly.cast", { show, checkpoint, ...casting }),
		advance: (tick, rest = tick.steps > ticksPerSecond ? 0 : restSeconds) =>
			fig.call("fly.advance", { show, ...tick, rest }),
		draw(frame) {
			const left = `${count(frame.pelletsLeft)} ${frame.pelletsLeft === 1 ? "pellet" : "pellets"} left`;
			draw(frame.pixels, `A fly in a hedge maze with three ghosts. Course ${frame.course}: ${frame.status}, ${left}.`);
			setText(course, `Course ${frame.course}`);
			setText(status, frame.status === "cleared" ? frame.status : `${frame.status} · ${count(frame.pelletsLeft)} left`);
		},
	};
}
