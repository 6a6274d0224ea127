// The learning curve, against the baselines' lines and the run before.
import { "fly-trained-rerun-cleared" as original } from "../../article/originals.json";
import type { Contender, RunSettings, TrainingCurve } from "../../engine/exports.gen.ts";
import type { Bytes } from "../../engine/wire.ts";
import { Chart, html, type Line, type Marks, type Run, type RunControl } from "../../kit/index.ts";
import { type Panel, publishedFly } from "./setup.ts";

const flyMaze = original.value;

export class LearningCurve {
	private readonly chart: Chart;
	private curve?: TrainingCurve;
	private before?: TrainingCurve;
	private baselines: NonNullable<Marks["rules"]> = [];
	private measuring?: RunControl;

	constructor(
		private readonly fig: Panel,
		parent: Element,
	) {
		this.chart = new Chart(fig, parent, {
			title: "Practice mazes cleared (%)",
			x: { label: "decisions trained" },
			y: { label: "validation courses cleared (%)", include: [0, 60] },
			height: 330,
		});
		parent.append(html("p", { class: "kit-note" }, `Fly Maze’s own fly clears ${flyMaze}%, with classic senses.`));
	}

	clear(budget: number): void {
		[this.curve, this.before, this.baselines] = [undefined, undefined, []];
		this.chart.options.x.include = [0, budget];
		this.draw();
	}

	/** Keeps the last curve for comparison, and measures the baselines on as many validation courses. */
	begin(settings: RunSettings, checkpoint: Bytes): void {
		const before = this.curve;
		this.clear(settings.decisions);
		this.before = before;
		// In a task of its own, since starting the run has already used most of a frame or two.
		setTimeout(() => this.fig.attempt(() => this.measure(settings, checkpoint)));
	}

	private measure({ validationCourses, task }: RunSettings, checkpoint: Bytes): void {
		const greedy: Contender = { checkpoint, controller: "greedy" };
		const published = publishedFly(this.fig, task.senses.senses);
		const players: [Contender, Contender] = [
			greedy,
			published ? { checkpoint: published, controller: "trained" } : greedy,
		];
		const onUpdate = ({ view }: Run<"training.contest">): void => {
			if (!view) return;
			this.baselines = [{ label: "greedy", y: view.scores[0].cleared }];
			if (published) this.baselines.push({ label: "our fly", y: view.scores[1].cleared });
			this.draw();
		};
		this.measuring?.abandon();
		this.measuring = this.fig.run(
			"training.contest",
			{ players, courses: validationCourses, validation: true },
			{ onUpdate },
		);
	}

	show(curve: TrainingCurve): void {
		const grown = curve.tried.length !== this.curve?.tried.length;
		this.curve = curve;
		if (grown) this.draw();
	}

	private draw(): void {
		const lines: Line[] = [];
		if (this.before) lines.push({ label: "run before", points: this.before.best, stepped: true, tone: "ink-soft" });
		if (this.curve) {
			lines.push(
				{ label: "each try", points: this.curve.tried, faint: true, unlabelled: true },
				{ label: "champion", points: this.curve.best, stepped: true },
			);
		}
		this.chart.draw({ lines, rules: [{ label: "Fly Maze", y: flyMaze, tone: "ink" }, ...this.baselines] });
	}
}
