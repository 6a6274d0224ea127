// The maze in which each new champion, or the fly picked from the shelf, plays at once.
import { liveMaze } from "../../fly/maze.ts";
import { idIn, type OwnFlies } from "../../fly/own.ts";
import { html, row, setText, siteCircuit } from "../../kit/index.ts";
import { type ChosenFly, chosenFly, followChosenFly } from "../../shelf/chosen.ts";
import type { Panel } from "./setup.ts";

export function championsMaze(fig: Panel, parent: Element, own: OwnFlies): void {
	const untrained = fig.call("training.untrained", siteCircuit().digest);
	const title = parent.appendChild(html("div", { class: "kit-title training-playing" }));
	const maze = liveMaze(fig, parent);
	let playing: ChosenFly | undefined;
	let playingText = "";
	let course: number | undefined;

	const showName = (): void =>
		setText(title, `Playing: ${playing ? own.nameOf(idIn(playingText)) : "an untrained fly"}`);
	/** Recording refreshes every control, so it waits while the reader is typing a setting. */
	const record = (): void => {
		const typing = document.activeElement?.matches(".kit-entry input");
		if (!typing && playingText !== fig.values.playing) fig.record({ playing: playingText });
	};
	const play = (fly?: ChosenFly, from?: number): void => {
		maze.play(fly?.checkpoint ?? untrained, { course: from });
		[playing, playingText] = [fly, fly ? own.textOf(fly) : ""];
		showName();
		record();
		animation.redraw();
	};
	const animation = fig.animate({
		...maze,
		speed: 2,
		draw(frame) {
			course = frame.course;
			maze.draw(frame);
		},
		transport: { parent: row(parent), restart: () => play(playing, course) },
	});
	own.watch(showName);
	fig.root.addEventListener("focusout", () => fig.attempt(record));
	followChosenFly((fly) => fig.attempt(() => play(fly)), fig.signal);
	fig.onStart(() => play(own.find(fig.values.playing) ?? chosenFly()));
}
