// "Test it": a fly on held-out courses, paired against another fly or a baseline.
import type { Contender, ContestOutcome } from "../../engine/exports.gen.ts";
import { clearedAxis, contestCourses as courses, scoreRow } from "../../fly/contest.ts";
import { compact, count, fixed, html, manifest, menu, RowChart, type Run, setText } from "../../kit/index.ts";
import { loadCircuitOf } from "../../shelf/chosen.ts";
import type { Fly } from "../../shelf/shelf.ts";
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

function verdict(name: string, { comparison, sameRules }: ContestOutcome): string {
	const { mean, low, high, detectable } = comparison.cleared_points;
	const interval = `95% interval ${fixed(low, 1)} to ${fixed(high, 1)}`;
	const gap = detectable
		? `“${name}” is ${fixed(Math.abs(mean), 1)} points ${mean > 0 ? "ahead" : "behind"}, maze for maze (${interval}).`
		: `No detectable difference, maze for maze (${interval} points).`;
	const [only, missed] = [comparison.cleared_by_a_only, comparison.cleared_by_b_only].map(count);
	const alone = `It cleared ${only} that its rival did not, and missed ${missed} that its rival cleared.`;
	return `${gap} ${alone}${sameRules ? "" : " Each played by its own rules, and those differ."}`;
}

export class Contest {
	private readonly element: HTMLElement;
	private readonly chart: RowChart;
	private readonly rivalMenu;
	private readonly outcome = html("p", { class: "training-verdict", role: "status" });
	private flies: Fly[] = [];
	private fly?: Fly;
	private rival = "greedy";
	private run?: Run<"training.contest">;

	constructor(private readonly fig: Panel) {
		this.element = fig.panel();
		this.chart = new RowChart(fig, this.element, {
			title: `The test: ${count(courses)} mazes never met in training`,
			x: clearedAxis,
			key: {},
		});
		this.rivalMenu = menu("Paired against", rivals, (rival) => {
			this.rival = rival;
			fig.attempt(() => this.fly && this.test(this.fly));
		});
		this.element.append(this.outcome, html("div", { class: "kit-controls" }, this.rivalMenu.element));
		fig.onStart(() => Object.assign(this.element, { hidden: true }));
	}

	showFlies(flies: Fly[]): void {
		this.flies = flies;
		this.rivalMenu.offer(this.options());
		this.rivalMenu.show(this.rival);
	}

	async test(fly: Fly): Promise<void> {
		const { fig } = this;
		if (!this.options().some(([id]) => id === this.rival)) this.rival = "greedy";
		const rivalName = new Map(this.options()).get(this.rival) ?? "";
		await loadCircuitOf(fly);
		const players: [Contender, Contender] = [
			{ checkpoint: fly.checkpoint, controller: "trained" },
			await this.rivalOf(fly),
		];
		this.fly = fly;
		this.run?.abandon();
		this.element.hidden = false;
		this.rivalMenu.show(this.rival);
		const draw = (scores: ContestOutcome["scores"] | [] = []): void =>
			this.chart.draw([
				scoreRow(fly.name.slice(0, longestLabel), scores[0]),
				{ ...scoreRow(rivalName.slice(0, longestLabel), scores[1]), tone: "zero" },
			]);
		draw();
		setText(this.outcome, "Playing…");
		this.element.scrollIntoView({ block: "nearest" });
		const onUpdate = ({ view, state }: Run<"training.contest">): void => {
			if (state === "failed") setText(this.outcome, "The test did not finish.");
			if (!view) return;
			draw(view.scores);
			const when = fly.unfinished ? ` This is its champion as of ${compact(fly.decisions)} decisions.` : "";
			setText(this.outcome, verdict(fly.name, view) + when);
		};
		this.run = fig.run("training.contest", { players, courses }, { onUpdate });
	}

	private options(): [string, string][] {
		return [...rivals, ...this.flies.map(({ id, name }): [string, string] => [id, name])];
	}

	private async rivalOf({ checkpoint }: Fly): Promise<Contender> {
		const other = this.flies.find(({ id }) => id === this.rival);
		if (other) await loadCircuitOf(other);
		const senses = (): string => this.fig.call("training.open", { file: checkpoint }).task.senses.senses;
		const trained = this.rival === "published" ? publishedFly(this.fig, senses()) : other?.checkpoint;
		return trained ? { checkpoint: trained, controller: "trained" } : { checkpoint, controller: this.rival };
	}
}
