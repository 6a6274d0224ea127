// Taking the fly over, by keys or by a pad of buttons.
import type { FlyFrame } from "../../engine/exports.gen.ts";
import type { LiveMaze } from "../../fly/maze.ts";
import { arrows, directions } from "../../fly/words.ts";
import { type Animation, type Figure, gameKeys, html } from "../../kit/index.ts";

const keys = [
	["ArrowUp", "w"],
	["ArrowRight", "d"],
	["ArrowDown", "s"],
	["ArrowLeft", "a"],
];

export const ownSteering = "your steering on this course";

/** Returns the function that is to be shown each frame. */
export function steering(
	fig: Figure<"fly-live">,
	maze: LiveMaze,
	animation: Animation<FlyFrame>,
	parent: Element,
): (frame: FlyFrame) => void {
	let latest: FlyFrame | undefined;
	/** While paused, each press is one tick, so the game can be played in turns. */
	const steer = (direction: number): void => {
		fig.call("fly.steer", { show: maze.show, direction });
		fig.leaveOutOfLink(ownSteering);
		if (fig.values.controller !== "manual") fig.record({ controller: "manual" });
		if (!animation.playing) animation.step();
	};
	const replayIfOver = (): void => {
		if (latest && latest.status !== "playing") fig.set({ course: latest.course });
	};
	const turns = keys.flatMap((names, direction) => names.map((name) => [name, () => steer(direction)]));
	gameKeys(fig, maze.screen, "The maze: arrows or W, A, S and D steer the fly; Space replays a finished course", {
		...Object.fromEntries(turns),
		" ": replayIfOver,
	});

	const buttons = directions.map((name, direction) => {
		const element = html(
			"button",
			{ type: "button", class: "kit-button", "aria-label": `Go ${name}` },
			arrows[direction],
		);
		// A finger steers as it lands. A click with no pointer comes from a key.
		element.addEventListener("pointerdown", (event) => {
			event.preventDefault();
			maze.screen.focus({ preventScroll: true });
			fig.attempt(() => steer(direction));
		});
		element.addEventListener("click", (event) => event.detail === 0 && fig.attempt(() => steer(direction)));
		return element;
	});
	const hint = html("p", { class: "kit-note" }, "Or click the maze and use the arrow keys.");
	const pad = parent.appendChild(
		html("div", { class: "fly-live-steering" }, html("div", { class: "fly-live-pad" }, ...buttons), hint),
	);
	fig.watch(() => Object.assign(pad, { hidden: fig.values.controller !== "manual" }));
	return (frame) => {
		latest = frame;
	};
}
