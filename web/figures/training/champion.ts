// The maze in which each new champion, or the fly picked from the shelf, plays at once.
import { liveMaze } from "../../fly/maze.ts";
import { html, row, setText, siteCircuit } from "../../kit/index.ts";
import { type ChosenFly, chosenFly, followChosenFly } from "../../shelf/chosen.ts";
import type { Panel } from "./setup.ts";

export function championsMaze(fig: Panel, parent: Element): void {
	const untrained = { name: "an untrained fly", checkpoint: fig.call("training.untrained", siteCircuit().digest) };
	const title = parent.appendChild(html("div", { class: "kit-title training-playing" }));
	const maze = liveMaze(fig, parent);
	let course: number | undefined;

	const play = ({ name, checkpoint }: ChosenFly = untrained, from?: number): void => {
		maze.play(checkpoint, { course: from });
		setText(title, `Playing: ${name}`);
		animation.redraw();
	};
	const animation = fig.animate({
		...maze,
		speed: 2,
		draw(frame) {
			course = frame.course;
			maze.draw(frame);
		},
		transport: { parent: row(parent), restart: () => play(chosenFly(), course) },
	});
	followChosenFly((fly) => fig.attempt(() => play(fly)), fig.signal);
	fig.onStart(() => play(chosenFly()));
}
