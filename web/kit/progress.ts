import type { RunState } from "../engine/run.ts";
import { button, relabel } from "./button.ts";
import { html, setText } from "./dom.ts";
import { duration } from "./format.ts";
import type { Shell } from "./shell.ts";

interface Steerable {
	state: RunState;
	ended: boolean;
	progress: { done: number; total: number };
	secondsLeft: number | undefined;
	pause(): void;
	resume(): void;
	stop(): void;
}

export interface RunBar {
	element: HTMLElement;
	/** Call it from the run's onUpdate, and with nothing when the figure starts again. */
	show(run?: Steerable): void;
}

/** One button that starts, pauses and resumes a run, with Stop, progress and the time left. */
export function runBar(fig: Shell, label: string, start: () => unknown): RunBar {
	let live: Steerable | undefined;
	const act = (): unknown => {
		fig.notify();
		if (!live) return start();
		return live.state === "running" ? live.pause() : live.resume();
	};
	const main = button(fig, label, act, { icon: "play", look: "primary" });
	const stop = button(fig, "Stop", () => live?.stop(), { icon: "stop" });
	const bar = html("progress", { max: 1, value: 0, "aria-label": "Progress" });
	const left = html("span", { class: "kit-count" });
	main.classList.add("kit-toggle");

	const show = (run?: Steerable): void => {
		live = run?.ended ? undefined : run;
		const running = live?.state === "running";
		relabel(main, running ? "Pause" : live ? "Resume" : label, running ? "pause" : "play");
		if (!live && document.activeElement === stop) main.focus();
		stop.hidden = bar.hidden = left.hidden = !live;
		bar.setAttribute("value", String(live?.progress.total ? live.progress.done / live.progress.total : 0));
		setText(left, live?.secondsLeft === undefined ? "" : `${duration(live.secondsLeft)} left`);
	};
	show();
	return { element: html("div", { class: "kit-row kit-run" }, main, stop, bar, left), show };
}
