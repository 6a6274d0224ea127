import type { RunControl } from "../engine/run.ts";
import { button, relabel } from "./button.ts";
import { html, setText } from "./dom.ts";
import { duration } from "./format.ts";
import type { Shell } from "./shell.ts";

export interface RunBar {
	element: HTMLElement;
	/** Call it from the run's onUpdate, and with nothing when the figure starts again. */
	show(run?: RunControl): void;
}

/** The run, unless `start` has shown it already. */
type Started = RunControl | undefined;

/** One button that starts, pauses and resumes a run, with Stop, progress and the time left. */
export function runBar(fig: Shell, label: string | (() => string), start: () => Started | Promise<Started>): RunBar {
	let live: RunControl | undefined;
	let starting = false;
	const idleLabel = (): string => (typeof label === "string" ? label : label());
	// A run gives no update until its module has arrived, and the bar must answer before that.
	const begin = async (): Promise<void> => {
		starting = true;
		try {
			const run = await start();
			if (run) show(run);
		} finally {
			starting = false;
		}
	};
	const act = (): unknown => {
		fig.notify();
		if (!live) return starting || begin();
		if (live.state === "running") live.pause();
		else live.resume();
		return show(live);
	};
	const main = button(fig, idleLabel(), act, { icon: "play", look: "primary" });
	const stop = button(fig, "Stop", () => live?.stop(), { icon: "stop" });
	const bar = html("progress", { max: 1, value: 0, "aria-label": "Progress" });
	const left = html("span", { class: "kit-count" });
	main.classList.add("kit-toggle");

	const show = (run?: RunControl): void => {
		if (run && run !== live) void run.whenEnded.then(() => live === run && show());
		live = run?.ended ? undefined : run;
		const running = live?.state === "running";
		relabel(main, running ? "Pause" : live ? "Resume" : idleLabel(), running ? "pause" : "play");
		if (!live && document.activeElement === stop) main.focus();
		stop.hidden = bar.hidden = left.hidden = !live;
		bar.setAttribute("value", String(live?.progress.total ? live.progress.done / live.progress.total : 0));
		const untimed = running && live?.progress.total === 0 ? "starting…" : "";
		setText(left, live?.secondsLeft === undefined ? untimed : `${duration(live.secondsLeft)} left`);
	};
	show();
	return { element: html("div", { class: "kit-row kit-run" }, main, stop, bar, left), show };
}
