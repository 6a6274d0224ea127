// A moving figure's clock and its transport: pause, step, restart, speed and a count of steps.
import { button, relabel } from "./button.ts";
import { html, setText } from "./dom.ts";
import { count } from "./format.ts";
import { type Mover, StepLimit, setMoving } from "./frames.ts";
import type { Playback } from "./link.ts";
import type { Shell } from "./shell.ts";

export interface Tick {
	/** Model steps to take now; 0 asks only for a picture. */
	steps: number;
	/** Seconds for which the figure has been playing, whatever its speed: the clock for flashes. */
	clock: number;
	/** How far, from 0 to 1, the picture should be through the last step. */
	between: number;
}

export interface AnimationOptions<Frame> {
	/** Steps a second at 1×. */
	rate: number;
	/** What a step is called, in the singular. */
	unit?: string;
	/** Multiples of the rate on offer. Infinity is as fast as the frame budget allows. */
	speeds?: number[];
	speed?: number;
	/** Steps to a telling frame, taken at each start when the figure is paused for reduced motion. */
	still?: number;
	startPaused?: boolean;
	/** Moves only while it is well into the window, for a movement whose opening must be seen. */
	startsLate?: boolean;
	/** The most steps that a link replays, which should take a moment; 0 where steps do not determine the picture. */
	longestReplay?: number;
	/** For a movement that is only part of a figure: where its buttons go, and what Start again does. */
	transport?: { parent: Element; restart(): void };
	/** One call to Go. It is timed, to fit the steps to the frame. */
	advance(tick: Tick): Frame;
	draw(frame: Frame): void;
	/** What the counter shows, where that is not the number of steps taken. */
	count?(frame: Frame): number;
}

/** The most steps that a replay asks of a model in one call. */
const longestStride = 5000;
const usualSpeeds = [0.1, 0.25, 0.5, 1, 2, 5, 20, Number.POSITIVE_INFINITY];

export class Animation<Frame> {
	playing: boolean;
	speed: number;
	/** Steps since the last start. */
	steps = 0;
	readonly longestReplay: number;

	private clock = 0;
	private owed = 0;
	private inView = false;
	private limit = new StepLimit();
	private readonly calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
	private readonly toggle: HTMLButtonElement;
	private readonly speedMenu: HTMLSelectElement;
	private readonly counter = html("span", { class: "kit-count" });

	constructor(
		private readonly fig: Shell,
		private readonly options: AnimationOptions<Frame>,
		restart: () => void,
	) {
		this.playing = !this.calm && !options.startPaused;
		this.speed = options.speed ?? 1;
		this.longestReplay = options.longestReplay ?? (options.transport ? 0 : 100_000);
		this.toggle = button(fig, "Pause", () => this.setPlaying(!this.playing), { icon: "pause" });
		this.toggle.classList.add("kit-toggle");
		const choices = (options.speeds ?? usualSpeeds).map((speed) =>
			html("option", { value: speed, selected: speed === this.speed }, Number.isFinite(speed) ? `${speed}×` : "Top"),
		);
		this.speedMenu = html("select", { "aria-label": "Speed", title: "Speed" }, ...choices);
		this.speedMenu.addEventListener("change", () => this.setSpeed(Number(this.speedMenu.value)));
		(options.transport?.parent ?? fig.toolbar).prepend(
			this.toggle,
			button(fig, "Step", () => this.step(), { icon: "step", look: "icon" }),
			button(fig, "Start again", options.transport?.restart ?? restart, { icon: "restart", look: "icon" }),
			this.speedMenu,
			options.transport ? "" : this.counter,
		);

		const follow: IntersectionObserverCallback = (entries) => {
			this.inView = entries.at(-1)?.isIntersecting ?? false;
			this.setPlaying(this.playing);
		};
		const observer = new IntersectionObserver(follow, { rootMargin: options.startsLate ? "0px 0px -35%" : "0px" });
		observer.observe(fig.element);
		fig.signal.addEventListener("abort", () => {
			observer.disconnect();
			this.setPlaying(false);
		});
		this.setPlaying(this.playing);
	}

	setPlaying(playing: boolean): void {
		this.playing = playing;
		relabel(this.toggle, playing ? "Pause" : "Play", playing ? "pause" : "play");
		setMoving(this.move, playing && this.inView);
	}

	setSpeed(speed: number): void {
		this.speed = speed;
		this.speedMenu.value = String(speed);
	}

	/** Pauses and takes one step. */
	step(): void {
		this.setPlaying(false);
		this.clock += 1 / this.options.rate;
		this.show(1, 1);
	}

	/** Draws the model as it stands, after something other than a step has changed it. */
	redraw(): void {
		this.limit.relearn();
		this.show(0, this.playing ? this.owed : 1);
	}

	/** Starts the count again. Unless a replay follows, it draws the start, or under reduced motion the still. */
	restart(replaying = false): void {
		this.steps = 0;
		this.owed = 1; // the first picture is at the end of a step, so the next is due at once
		this.limit = new StepLimit();
		if (!replaying) this.show(this.calm && !this.playing ? (this.options.still ?? 0) : 0, 1);
	}

	/** Takes the model to a later step without drawing it. */
	skipTo(step: number): void {
		while (this.steps < step) {
			const steps = Math.min(step - this.steps, longestStride);
			this.options.advance({ steps, clock: this.clock, between: 1 });
			this.steps += steps;
			this.clock += steps / this.options.rate;
		}
	}

	/** For a link. It leaves out the usual speed, and a pause that only reduced motion asked for. */
	get playback(): Playback {
		const speed = this.speed === (this.options.speed ?? 1) ? undefined : this.speed;
		return { step: this.steps, speed, paused: !this.playing && !this.calm };
	}

	/** Goes to where a link's sender was. */
	resume({ step, speed, paused }: Playback): void {
		if (speed && (this.options.speeds ?? usualSpeeds).includes(speed)) this.setSpeed(speed);
		if (paused) this.setPlaying(false);
		if (step === undefined) return;
		this.skipTo(step - longestStride);
		this.show(Math.max(0, step - this.steps), 1);
	}

	private readonly move: Mover = (seconds, budgetMs) => {
		this.clock += seconds;
		const due = Number.isFinite(this.speed) ? this.owed + seconds * this.options.rate * this.speed : this.limit.most;
		const steps = Math.floor(Math.min(due, this.limit.most));
		// Steps that do not fit are dropped, so that a slow machine plays slower rather than stalls.
		this.owed = due % 1;
		try {
			this.limit.record(steps, this.show(steps, steps > 1 ? 1 : this.owed), budgetMs);
		} catch (error) {
			this.setPlaying(false);
			this.fig.report(error);
		}
	};

	/** Returns the milliseconds that Go took. */
	private show(steps: number, between: number): number {
		const began = performance.now();
		const frame = this.options.advance({ steps, clock: this.clock, between });
		const elapsed = performance.now() - began;
		this.steps += steps;
		this.options.draw(frame);
		setText(this.counter, `${this.options.unit ?? "step"} ${count(this.options.count?.(frame) ?? this.steps)}`);
		return elapsed;
	}
}
