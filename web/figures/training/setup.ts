// The panel's controls, and the plan for a new run that they describe.
import type { CircuitInfo } from "../../engine/exports.gen.ts";
import type { Bytes } from "../../engine/wire.ts";
import type { SettingName } from "../../kit/figure.ts";
import { controls, count, type Figure, fold, html, loadPathway, manifest, menu, siteCircuit } from "../../kit/index.ts";
import { loadCircuitOf } from "../../shelf/chosen.ts";
import { type Fly, newFlyId } from "../../shelf/shelf.ts";
import { methodWords, wiringWords } from "./about.ts";
import type { Plan } from "./trainer.ts";

export type Panel = Figure<"training">;

const mainNames: SettingName<"training">[] = ["method", "recipe", "senses", "wiring", "seed"];

/** Headings of the advanced settings, by the key of the Go struct that holds them. */
const sections = {
	"": "Training",
	pg: "Policy gradient",
	cem: "Cross-entropy method",
	objective: "Rewards",
	senses: "Senses",
	rules: "Rules of the maze",
};

/** The published fly that goes with some senses, where the site's circuit has one. */
export function publishedFly(fig: Panel, senses: string): Bytes | undefined {
	if (manifest.circuitKind === "custom") return undefined;
	return fig.call("training.published", { circuit: siteCircuit().digest, senses });
}

function addAdvanced(fig: Panel, parent: Element): void {
	const sectionOf = (path: string[]): string => path.slice(0, -1).find((key) => key in sections) ?? "";
	for (const [key, title] of Object.entries(sections)) {
		const names = fig.declared
			.filter(({ path }) => sectionOf(path) === key)
			.map(({ name }) => name as SettingName<"training">)
			.filter((name) => !mainNames.includes(name));
		const section = fold(parent, title);
		controls(fig, names, { parent: section });
		if (key in methodWords) fig.watch(() => Object.assign(section, { hidden: fig.values.method !== key }));
	}
}

export class Setup {
	private flies: Fly[] = [];
	private readonly circuits = new Map<string, string>();
	private readonly circuitMenu;
	private readonly fromMenu;
	/** The digest of a circuit that the reader supplied, or "" for the site's. */
	private circuit = "";
	private from?: { id: string; checkpoint: Bytes };

	constructor(private readonly fig: Panel) {
		const panel = fig.panel();
		const labels = {
			method: methodWords,
			recipe: { improved: "Ours", plain: "Fly Maze’s" },
			senses: { classic: "Classic (Fly Maze’s)", lookahead: "Lookahead (engineered help)" },
			wiring: { ...wiringWords, intact: manifest.circuitKind === "measured" ? "Measured" : "As loaded" },
		};
		const grid = controls(fig, mainNames, { parent: panel, labels });
		this.circuitMenu = menu("Circuit", [], (digest) => this.choose(digest, undefined));
		this.fromMenu = menu("Start from", [], (id) => fig.attempt(() => this.continueFrom(id)));
		this.fromMenu.element.dataset.levels = "medium graduate";
		grid.append(this.fromMenu.element, this.circuitMenu.element);
		addAdvanced(
			fig,
			fold(panel, "Advanced settings", "medium graduate").appendChild(html("div", { class: "training-advanced" })),
		);
		// Settings shape the next run, and leave the present one alone.
		fig.onChange(
			fig.declared.map(({ name }) => name as SettingName<"training">),
			() => undefined,
		);
		fig.onStart(() => this.choose("", undefined));
	}

	showFlies(flies: Fly[]): void {
		this.flies = flies;
		this.choose(
			this.circuit,
			this.from?.id === "published" || flies.some(({ id }) => id === this.from?.id) ? this.from : undefined,
		);
	}

	useCircuit({ digest, counts }: CircuitInfo, name: string): void {
		const own = digest === siteCircuit().digest;
		if (!own) this.circuits.set(digest, `${name} (${count(counts.cells)} cells)`);
		this.choose(own ? "" : digest, undefined);
	}

	async plan(): Promise<Plan> {
		const settings = structuredClone(this.fig.settings);
		settings.task.wiring.circuit = this.circuit || siteCircuit().digest;
		if (settings.task.senses.escapeChannels === "pathway") settings.task.senses.pathway = await loadPathway();
		const numbers = this.flies.map(({ name }) => Number(name.match(/^Fly (\d{1,6})$/)?.[1] ?? 0));
		return {
			id: newFlyId(),
			name: `Fly ${Math.max(0, ...numbers) + 1}`,
			created: Date.now(),
			circuit: this.circuit || undefined,
			pathway: settings.task.senses.pathway,
			unfinished: { settings, from: this.from?.checkpoint, revision: this.fig.call("revision", null) },
		};
	}

	private choose(circuit: string, from: Setup["from"]): void {
		[this.circuit, this.from] = [circuit, from];
		this.circuitMenu.offer([["", `This page’s (${manifest.circuitKind})`], ...this.circuits]);
		this.circuitMenu.show(circuit);
		this.circuitMenu.element.hidden = this.circuits.size === 0;
		const published: [string, string][] = manifest.circuitKind === "custom" ? [] : [["published", "Our published fly"]];
		this.fromMenu.offer([
			["", "Nothing"],
			...published,
			...this.flies.map(({ id, name }): [string, string] => [id, name]),
		]);
		this.fromMenu.show(from?.id ?? "");
	}

	/** Also sets the controls to the task that the fly was trained for. */
	private async continueFrom(id: string): Promise<void> {
		const { fig } = this;
		const fly = this.flies.find((listed) => listed.id === id);
		const checkpoint = id === "published" ? publishedFly(fig, fig.values.senses) : fly?.checkpoint;
		this.choose(this.circuit, undefined);
		if (!checkpoint) return;
		await loadCircuitOf(fly ?? {});
		const { method, recipe, seed, decisions } = fig.values;
		const values = { method, recipe, seed: String(seed), decisions: String(decisions) };
		fig.assume(fig.call("training.continuing", { from: checkpoint, values }));
		if (fly?.circuit && !this.circuits.has(fly.circuit)) this.circuits.set(fly.circuit, `That of ${fly.name}`);
		this.choose(fly?.circuit ?? "", { id, checkpoint });
	}
}
