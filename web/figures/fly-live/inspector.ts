// Looking into the playing fly: its senses, any one cell, and what it loses when a part is silenced.
import type { ContestOutcome, DiagramCell, FlyFrame } from "../../engine/exports.gen.ts";
import type { Bytes } from "../../engine/wire.ts";
import type { CircuitView } from "../../fly/circuit.ts";
import { compasses } from "../../fly/compasses.ts";
import { clearedAxis, contest, contestCourses, gapInWords, scoreRow } from "../../fly/contest.ts";
import type { LiveMaze } from "../../fly/maze.ts";
import { pickCells } from "../../fly/picking.ts";
import { directions, effectOf, roleWords, senseOf } from "../../fly/words.ts";
import {
	button,
	count,
	type Figure,
	fixed,
	html,
	RowChart,
	type RunControl,
	readouts,
	row,
	setText,
	unfold,
} from "../../kit/index.ts";
import type { Part } from "../../kit/parts.ts";
import { Silencer } from "./silencer.ts";

const facts = {
	type: "Type",
	side: "Side",
	bodyId: "bodyId",
	transmitter: "Transmitter",
	role: "Role",
	activity: "Activity",
};

function describe(cell?: DiagramCell): Record<keyof typeof facts, string> {
	if (!cell) return { type: "–", side: "–", bodyId: "–", transmitter: "–", role: "–", activity: "–" };
	const sense = senseOf(cell);
	return {
		type: cell.type || "unknown",
		side: cell.side || "unknown",
		bodyId: cell.bodyId,
		transmitter: `${cell.transmitter} (${effectOf(cell)})`,
		role: sense ? `senses ${sense}, ${directions[cell.sense % directions.length]}` : roleWords[cell.role],
		activity: "–",
	};
}

export class Inspector {
	private readonly silencer: Silencer;
	private readonly showSenses;
	private readonly card = html("div", { class: "fly-live-card" });
	private readonly showCell = readouts(this.card, facts);
	private readonly verdict = html("p", { class: "fly-live-verdict", role: "status" });
	private readonly spoken = html("p", { class: "kit-note", role: "status" });
	private chart?: RowChart;
	private run?: RunControl;

	constructor(
		private readonly fig: Figure<"fly-live">,
		private readonly maze: LiveMaze,
		private readonly circuit: CircuitView,
	) {
		this.silencer = new Silencer(fig);
		const panel = fig.panel({ title: "Senses (press a name to silence it)", span: 6 });
		panel.classList.add("fly-live-senses");
		this.showSenses = compasses(panel, (sense) => [this.silencer.switch(sense, () => [sense])]);
		fig.onChange(["cell"], () => this.showPicked());
	}

	/** Adds the cell's card and the clear rates, which unfold when they have something to show. */
	addPanels(): Record<string, Part> {
		const { fig, circuit, silencer } = this;
		const step = pickCells(fig, circuit, (cell = -1) => fig.set({ cell: circuit.diagram.cells[cell]?.bodyId ?? "" }));
		const panel = fig.panel({ title: "One cell", span: 6 });
		panel.append(this.spoken, this.card);
		row(
			panel,
			button(fig, "Previous", () => step(-1)),
			button(fig, "Next", () => step(1)),
			silencer.switch("Silence this cell", () => (this.picked ? [this.picked.bodyId] : [])),
			silencer.switch("Silence its type", () => this.namesOfType()),
		);

		const rates = fig.panel({ span: 6 });
		const title = `What silencing costs: ${count(contestCourses)} new mazes`;
		this.chart = new RowChart(fig, rates, { title, x: clearedAxis });
		rates.append(this.verdict);
		row(
			rates,
			button(fig, "Restore all", () => fig.set({ silence: "" })),
		);
		return { cell: { label: "One cell", elements: [panel] }, cost: { label: "Cost", elements: [rates] } };
	}

	/** Takes note of the fly that now plays, and measures it if any of it is silenced. */
	follow(checkpoint: Bytes): void {
		const { silence } = this.fig.values;
		this.showPicked();
		this.run?.abandon();
		this.showRates();
		if (!silence) return;
		unfold(this.fig.element, "cost");
		this.run = contest(this.fig, [{ checkpoint, silence }, { checkpoint }], (outcome) => this.showRates(outcome));
	}

	draw({ seen, activity }: FlyFrame): void {
		this.showSenses(seen);
		const level = activity[this.circuit.picked ?? -1];
		if (level !== undefined) this.showCell({ activity: fixed(level, 2) });
	}

	private get picked(): DiagramCell | undefined {
		return this.circuit.diagram?.cells[this.circuit.picked ?? -1];
	}

	/** A type whose name would be misread in a list of names is given by its cells. */
	private namesOfType(): string[] {
		const type = this.picked?.type;
		if (!type) return [];
		if (!/[+,]/.test(type)) return [type];
		return this.circuit.diagram.cells.filter((cell) => cell.type === type).map(({ bodyId }) => bodyId);
	}

	private showPicked(): void {
		const { fig, circuit } = this;
		const cell = circuit.diagram.cells.findIndex(({ bodyId }) => bodyId === fig.values.cell);
		circuit.picked = cell < 0 ? undefined : cell;
		circuit.links = cell < 0 ? undefined : fig.call("fly.links", { show: this.maze.show, cell });
		if (cell >= 0) unfold(fig.element, "cell");
		const told = describe(this.picked);
		this.showCell(told);
		const linked = `${told.type}: the circuit now shows its ${count(circuit.links?.length ?? 0)} connections.`;
		setText(this.spoken, this.picked ? linked : "Pick a cell in the circuit above.");
		this.silencer.refresh();
	}

	private showRates(outcome?: ContestOutcome): void {
		const silenced = this.silencer.names.join(", ");
		this.chart?.draw([
			{ ...scoreRow("Whole", outcome?.scores[1]), tone: "zero" },
			scoreRow("Silenced", outcome?.scores[0]),
		]);
		const result = `Without ${silenced}: ${outcome ? `${gapInWords(outcome)}.` : "playing…"}`;
		setText(this.verdict, silenced ? result : "Silence a sense, a cell or a type. The readout is not retrained.");
	}
}
