// "Test it": a fly on held-out courses, paired against another fly or a baseline.
import type { Contender, ContestOutcome } from "../../engine/exports.gen.ts";
import type { Bytes } from "../../engine/wire.ts";
import { clearedAxis, contestCourses as courses, scoreRow } from "../../fly/contest.ts";
import { idIn, type OwnFlies } from "../../fly/own.ts";
import { count, fixed, html, manifest, menu, RowChart, type Run, type RunControl, setText } from "../../kit/index.ts";
import { loadCircuitOf } from "../../shelf/chosen.ts";
import type { Fly } from "../../shelf/flies.ts";
import { type Panel, publishedFly } from "./setup.ts";

const longestLabel = 36;

const rivals: [string, string][] = [
	["greedy", "The greedy player"],
	...(manifest.circuitKind === "custom" ? [] : [["published", "Our published fly"] as [string, string]]),
	["follow-food", "Following the food sense"],
	["silenced", "Itself, silenced"],
	["untrained", "An untrained fly"],
	["random", "The random player"],
	["idle", "The idle player"],
];

function verdict(name: string, { comparison, changedRules }: ContestOutcome): string {
	const { mean, low, high, detectable } = comparison.cleared_points;
	const interval = `95% interval ${fixed(low, 1)} to ${fixed(high, 1)}`;
	const gap = detectable
		? `“${name}” is ${fixed(Math.abs(mean), 1)} points ${mean > 0 ? "ahead" : "behind"}, maze for maze (${interval}).`
		: `No detectable difference, maze for maze (${interval} points).`;
	const [only, missed] = [comparison.cleared_by_a_only, comparison.cleared_by_b_only].map(count);
	const alone = `It cleared ${only} that its rival did not, and missed ${missed} that its rival cleared.`;
	const game = changedRules.length > 0 ? `the maze with these rules: ${changedRules.join("; ")}` : "the standard maze";
	return `${gap} ${alone} Both played ${game}.`;
}

export class Contest {
	private readonly element: HTMLElement;
	private readonly chart: RowChart;
	private readonly outcome = html("p", { class: "training-verdict", role: "status" });
	private run?: RunControl;

	constructor(
		private readonly fig: Panel,
		private readonly own: OwnFlies,
	) {
		this.element = fig.panel();
		this.chart = new RowChart(fig, this.element, {
			title: `The test: ${count(courses)} mazes never met in training`,
			x: clearedAxis,
			key: {},
		});
		const rivalMenu = menu("Paired against", rivals, (id) =>
			fig.attempt(async () => {
				fig.record({ rival: await own.choose(id, fig.values.rival) });
				this.play();
			}),
		);
		const offer = (): void => {
			rivalMenu.offer([...rivals, ...own.options(fig.values.rival)]);
			rivalMenu.show(idIn(fig.values.rival));
		};
		fig.watch(offer);
		own.watch(offer);
		this.element.append(this.outcome, html("div", { class: "kit-controls" }, rivalMenu.element));
		fig.onStart(() => this.play());
	}

	async test(fly: Fly): Promise<void> {
		await loadCircuitOf(fly);
		this.fig.record({ tested: this.own.textOf(fly) });
		this.play();
		this.element.scrollIntoView({ block: "nearest" });
	}

	/** Plays the test that the settings describe, if any. */
	private play(): void {
		const { fig, own } = this;
		const fly = own.find(fig.values.tested);
		this.run?.abandon();
		this.element.hidden = !fly;
		if (!fly) return;
		const [rival, rivalName] = this.rivalOf(fly.checkpoint);
		const name = own.nameOf(fly.id);
		const draw = (scores: ContestOutcome["scores"] | [] = []): void =>
			this.chart.draw([
				scoreRow(name.slice(0, longestLabel), scores[0]),
				{ ...scoreRow(rivalName.slice(0, longestLabel), scores[1]), tone: "zero" },
			]);
		draw();
		setText(this.outcome, "Playing…");
		const when = own.shelf.find(({ id }) => id === fly.id)?.unfinished ? " Its training is unfinished." : "";
		const onUpdate = ({ view }: Run<"training.contest">): void => {
			if (!view) return;
			draw(view.scores);
			setText(this.outcome, verdict(name, view) + when);
		};
		const players: [Contender, Contender] = [{ checkpoint: fly.checkpoint, controller: "trained" }, rival];
		const run = fig.run("training.contest", { players, courses }, { onUpdate });
		void run.whenEnded.then(() => run.state === "failed" && setText(this.outcome, "The test did not finish."));
		this.run = run;
	}

	private rivalOf(checkpoint: Bytes): [Contender, name: string] {
		const { fig, own } = this;
		const other = own.find(fig.values.rival);
		if (other) return [{ checkpoint: other.checkpoint, controller: "trained" }, own.nameOf(other.id)];
		if (!rivals.some(([id]) => id === fig.values.rival)) fig.record({ rival: "greedy" });
		const { rival } = fig.values;
		const senses = (): string => fig.call("training.open", { file: checkpoint }).task.senses.senses;
		const published = rival === "published" && publishedFly(fig, senses());
		const contender = published ? { checkpoint: published, controller: "trained" } : { checkpoint, controller: rival };
		return [contender, new Map(rivals).get(rival) ?? ""];
	}
}
