// Clear rates on both wirings, under the frozen readout and under retrained ones, and how those learned.
import type { ContestOutcome, TrainingCurve } from "../../engine/exports.gen.ts";
import { clearedAxis, contestCourses, gapInWords, scoreRow } from "../../fly/contest.ts";
import { Chart, count, html, type Row, RowChart, type Shell, setText } from "../../kit/index.ts";

/** A contest that has not been asked for, is on its way, was called off, or is decided. */
type Standing = "waiting" | "training" | "playing" | "unfinished" | ContestOutcome;

function rows(group: string, standing: Standing): Row[] {
	const [scrambled, intact] = typeof standing === "string" ? [] : standing.scores;
	return [
		{ ...scoreRow("Intact", intact), group, tone: "zero" },
		{ ...scoreRow("Scrambled", scrambled), group },
	];
}

function inWords(standing: Standing, invitation: string): string {
	if (standing === "waiting") return invitation;
	if (standing === "unfinished") return "training stopped before its end, so there is no result.";
	return typeof standing === "string" ? `${standing}…` : `scrambled against intact, ${gapInWords(standing)}.`;
}

export class Results {
	private readonly rates: RowChart;
	private readonly curves?: Chart;
	private readonly frozenVerdict = html("span", { "data-readout": "frozen" });
	private readonly retrainedVerdict = html("span", { "data-readout": "retrained" });
	private frozen: Standing = "waiting";
	private retrained: Standing = "waiting";

	/** With `compact`, the rates go in that panel, with no curves, and words only about a retraining. */
	constructor(
		fig: Shell,
		private readonly compact?: Element,
	) {
		const title = `On ${count(contestCourses)} unseen mazes`;
		this.rates = new RowChart(fig, compact ?? fig.panel({ span: 6 }), { title, x: clearedAxis });
		if (compact) {
			compact.append(html("p", { class: "kit-note", role: "status" }, this.retrainedVerdict));
			return;
		}
		this.curves = new Chart(fig, fig.panel({ span: 6 }), {
			title: "Retraining: practice mazes cleared (%)",
			x: { label: "decisions trained" },
			y: { label: "validation courses cleared (%)", domain: [0, 100] },
			height: 258,
		});
		for (const [name, verdict] of Object.entries({ Frozen: this.frozenVerdict, Retrained: this.retrainedVerdict })) {
			const line = html("p", { class: "scramble-verdict", role: "status" }, html("strong", {}, `${name}: `), verdict);
			fig.panel({ span: 6 }).append(line);
		}
	}

	clear(budget: number): void {
		this.frozen = this.retrained = "waiting";
		if (this.curves) this.curves.options.x.include = [0, budget];
		this.curves?.draw({});
		this.draw();
	}

	showFrozen(standing: Standing): void {
		this.frozen = standing;
		this.draw();
	}

	showRetrained(standing: Standing): void {
		this.retrained = standing;
		this.draw();
	}

	showCurves(intact: TrainingCurve, scrambled: TrainingCurve): void {
		this.curves?.draw({
			lines: [
				{ label: "intact", points: intact.best, stepped: true, dashed: true, tone: "ink-soft" },
				{ label: "scrambled", points: scrambled.best, stepped: true },
			],
		});
	}

	private draw(): void {
		this.rates.draw([
			...rows("Frozen readout", this.frozen),
			...rows("Retrained, with equal practice", this.retrained),
		]);
		setText(this.frozenVerdict, inWords(this.frozen, "scramble the wiring to see what it costs."));
		const retrained = inWords(this.retrained, "a new readout will learn from zero on each wiring.");
		// The interval covers the luck of the mazes, and not that of training.
		const caution = " That is one training run each: another seed may tell otherwise.";
		const decided = typeof this.retrained !== "string";
		const words = retrained + (decided ? caution : "");
		const invitation = this.frozen === "waiting" ? "Scramble the wiring to fill in this chart." : "";
		if (this.compact) setText(this.retrainedVerdict, this.retrained === "waiting" ? invitation : `Retrained: ${words}`);
		else setText(this.retrainedVerdict, words);
	}
}
