// The measured wiring and a rival, learning as they play side by side.
import type { WorkbenchFrame, WorkbenchTaught } from "../../engine/exports.gen.ts";
import {
	type Animation,
	button,
	Chart,
	compact,
	count,
	html,
	type Line,
	menu,
	type PixelCanvas,
	pixelCanvas,
	type RunControl,
	relabel,
	row,
	setAttributes,
	setText,
	type Tick,
} from "../../kit/index.ts";
import { sentence } from "../../kit/shell.ts";
import { type KeptBrain, workbenchShelf } from "../../shelf/workbench.ts";
import {
	auditSettings,
	type Bench,
	conditionsOf,
	keyOf,
	type Loaded,
	liveSettings,
	newItem,
	scoreText,
	taskOf,
} from "./bench.ts";
import { Match } from "./match.ts";

const [mazeTicksPerSecond, usualTicksPerSecond] = [8, 20];
/** Steps into a course for a picture that stands still. */
const stillSteps = 12;
const unused = [...auditSettings, ...liveSettings];
/** Every other frame of a 60 Hz display, which leaves more of the machine to training. */
const frameEveryMs = 28;

interface Side {
	rival: boolean;
	screen: PixelCanvas;
	score: HTMLElement;
	taught?: WorkbenchTaught;
	finished?: boolean;
	run?: RunControl;
}

export interface StageHooks {
	light(levels: Float32Array, now: boolean): void;
	/** Where the lights are shown. */
	picture: Element;
	/** What the reader can do about a brain that cannot play. */
	remedy: HTMLElement;
}

export class Stage {
	private readonly sides: [Side, Side];
	private readonly chart: Chart;
	private readonly animation: Animation<void>;
	private readonly keep: HTMLButtonElement;
	private readonly course = html("span", { class: "kit-count" });
	private readonly fault = html("p", { role: "status" });
	private readonly refusal: HTMLElement;
	private readonly screens = html("div", { class: "bench-screens bench-waiting" });
	private loaded?: Loaded;
	private match?: Match;
	private key = "";
	private starts = 0;
	private readonly inView = new Set<Element>();
	private framedAt = 0;

	constructor(
		private readonly fig: Bench,
		parent: Element,
		private readonly hooks: StageHooks,
	) {
		parent.classList.add("bench-stage");
		const [measured, ...nulls] = fig.call("workbench.plan", fig.settings).ladder;
		const rivals = menu(
			"Rival",
			nulls.map(({ name, label }) => [name, label]),
			(rival) => fig.set({ rival }),
		);
		rivals.element.dataset.setting = "rival";
		fig.watch(() => rivals.show(fig.values.rival));
		this.sides = [this.addSide(false, html("b", {}, measured?.label)), this.addSide(true, rivals.element)];
		this.refusal = html("div", { class: "bench-refusal", hidden: true }, this.fault, hooks.remedy);
		parent.appendChild(this.screens).append(this.refusal);

		this.chart = new Chart(fig, parent, {
			title: "Score",
			x: { label: "moves of practice" },
			y: { label: "score" },
			height: 132,
		});
		this.keep = button(fig, "Keep this brain", () => this.keepBrain());
		const transport = row(parent, this.course, this.keep);
		transport.classList.add("bench-transport");
		this.animation = fig.animate({
			get rate() {
				return fig.values.game === "maze" ? mazeTicksPerSecond : usualTicksPerSecond;
			},
			speeds: [0.25, 0.5, 1, 2, 4],
			transport: { parent: transport, restart: () => this.learnAgain() },
			advance: (tick) => this.advance(tick),
			draw: () => undefined,
		});
		// The figure is several screens tall, and the audit below has better uses for the time.
		const observer = new IntersectionObserver((entries) => {
			for (const { target, isIntersecting } of entries) this.inView[isIntersecting ? "add" : "delete"](target);
		});
		for (const shown of [this.screens, hooks.picture]) observer.observe(shown);
		fig.signal.addEventListener("abort", () => observer.disconnect());
	}

	/** Ends the play, and leaves the last picture dimmed until the next. */
	wait(): void {
		this.starts++;
		this.match?.end();
		this.match = this.loaded = undefined;
		for (const { run } of this.sides) run?.abandon();
		this.screens.classList.add("bench-waiting");
		setText(this.course, "");
		this.showLearning();
	}

	/**
	 * Seats both players and teaches them. A brain that was kept, or that has just been taught under the same settings,
	 * plays at once.
	 */
	async start(loaded: Loaded, find: (key: string) => Promise<KeptBrain | undefined>): Promise<void> {
		this.wait();
		const { fig, starts } = this;
		const [measured, key] = [this.sides[0], keyOf(fig, loaded, unused)];
		const known = key === this.key && measured.finished ? measured.taught : undefined;
		[this.loaded, this.key] = [loaded, key];
		for (const side of this.sides) Object.assign(side, { taught: undefined, finished: false });
		const [kept, seated] = await Promise.all([
			find(key),
			fig.ask("workbench.match", taskOf(fig, loaded)).catch(sentence),
		]);
		const refused = typeof seated === "string";
		if (starts !== this.starts) {
			if (!refused) fig.release(seated);
			return;
		}
		this.refusal.hidden = !refused;
		setText(this.fault, refused ? seated : "");
		relabel(this.keep, kept ? "On your shelf" : "Keep this brain");
		if (!refused) this.match = new Match(fig, seated, (frame) => this.draw(frame));
		this.showLearning();
		if (refused) return;

		this.match?.advance({});
		const taught = kept?.taught ?? known;
		if (taught) await this.take(measured, taught, true);
		else this.teach(measured, loaded);
		if (starts === this.starts) this.teach(this.sides[1], loaded);
	}

	private addSide(rival: boolean, title: HTMLElement): Side {
		const score = html("span", { "data-readout": rival ? "rival" : "measured" });
		const side = html("div", { class: "bench-side", "data-rival": rival }, html("div", {}, title, score));
		return { rival, score, screen: pixelCanvas(this.screens.appendChild(side)) };
	}

	private advance(tick: Tick): void {
		const isDue = this.inView.size > 0 && (tick.steps > 0 || performance.now() - this.framedAt > frameEveryMs);
		if (this.animation.playing && !isDue) return;
		this.framedAt = performance.now();
		this.match?.advance(tick);
	}

	private learnAgain(): void {
		const { loaded } = this;
		this.key = "";
		if (loaded) this.fig.attempt(() => this.start(loaded, async () => undefined));
	}

	private teach(side: Side, loaded: Loaded): void {
		side.run = this.fig.run(
			"workbench.teach",
			{ ...taskOf(this.fig, loaded), rival: side.rival },
			{ onUpdate: ({ view, state }) => this.fig.attempt(() => this.take(side, view, state === "finished")) },
		);
	}

	private async take(side: Side, taught: WorkbenchTaught, finished: boolean): Promise<void> {
		const { match } = this;
		if (!finished && String(taught.curve) === String(side.taught?.curve)) return;
		Object.assign(side, { taught, finished });
		this.showLearning();
		const bothFinished = this.sides.every((each) => each.finished);
		await match?.coach(side.rival, taught.checkpoint);
		// The course in play was begun by two novices.
		if (bothFinished) match?.advance({ steps: this.animation.playing ? 0 : stillSteps }, true);
	}

	private showLearning(): void {
		const { ladder, score } = this.fig.call("workbench.plan", this.fig.settings);
		const lines = this.sides.map(({ rival, taught, finished, score: readout }): Line => {
			const points = (this.match && taught?.curve) || [];
			const latest = points.at(-1)?.[1];
			setText(readout, latest === undefined ? "" : scoreText(latest, score));
			setAttributes(readout, { "data-finished": this.match && finished, "data-learning": this.match && !finished });
			const { label = "" } = ladder.find(({ name }) => name === this.fig.values.rival) ?? {};
			// Dashes let the other line show through where both do equally well.
			return rival ? { label, points, tone: "motor", dashed: true } : { label: "Measured", points, tone: "accent" };
		});
		const budget = this.match && this.sides.find(({ taught }) => taught)?.taught?.budget;
		const isShare = score.unit === "%";
		Object.assign(this.chart.options.x, { include: [0, budget ?? 25_000], format: compact });
		Object.assign(this.chart.options.y, {
			label: score.label,
			include: [0, 100],
			domain: isShare ? [0, 100] : undefined,
		});
		this.chart.retitle(`${score.label}${isShare ? " (%)" : ""}, as they learn`);
		this.chart.draw({ lines, dots: lines.map((line) => ({ ...line, unlabelled: true })) });
		this.keep.disabled = !this.match || !this.sides[0].finished;
	}

	private draw({ screens, ticks, course, lights }: WorkbenchFrame): void {
		this.screens.classList.remove("bench-waiting");
		for (const [i, { screen, rival }] of this.sides.entries()) {
			const who = rival ? "The rival" : "The measured wiring";
			screen.draw(screens[i as 0 | 1], `${who} playing course ${course} of ${this.loaded?.plan.game}.`);
		}
		setText(this.course, `course ${count(course)} · move ${count(Math.max(...ticks))}`);
		this.hooks.light(lights, !this.animation.playing);
	}

	private async keepBrain(): Promise<void> {
		const { fig, loaded, key } = this;
		const { taught } = this.sides[0];
		if (!loaded || !taught) return;
		relabel(this.keep, "On your shelf");
		if ((await workbenchShelf.list()).some((item) => item.kind === "brain" && item.key === key)) return;
		const { score } = loaded.plan;
		const result = `${score.label.toLowerCase()} ${scoreText(taught.curve.at(-1)?.[1] ?? 0, score)} in validation`;
		const about = ["Trained brain", ...conditionsOf(fig, unused), result].join(" · ");
		await workbenchShelf.save({ ...newItem(fig, loaded), kind: "brain", key, about, taught });
	}
}
