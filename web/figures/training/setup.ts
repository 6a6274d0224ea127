// The panel's controls, and the plan for a new run that they describe.
import type { CircuitInfo } from "../../engine/exports.gen.ts";
import type { Bytes } from "../../engine/wire.ts";
import { idIn, type OwnFlies } from "../../fly/own.ts";
import type { SettingName } from "../../kit/figure.ts";
import { controls, count, type Figure, fold, html, loadPathway, manifest, menu, siteCircuit } from "../../kit/index.ts";
import type { Texts } from "../../kit/link.ts";
import type { Fly } from "../../shelf/flies.ts";
import { newId } from "../../shelf/shelf.ts";
import { methodWords, wiringWords } from "./about.ts";
import type { Plan } from "./trainer.ts";

export type Panel = Figure<"training">;

const mainNames: SettingName<"training">[] = ["method", "recipe", "senses", "wiring", "seed"];

/** Headings of the advanced settings, by the key of the Go struct that holds them. */
const sections = {
	"": "Training",
	pg: "Policy gradient",
	cem: "Cross-entropy method",
	imitate: "Imitation",
	assumptions: "The circuit’s assumptions",
	objective: "Rewards",
	senses: "Senses",
	rules: "Rules of the maze",
};

/** Settings that go with the assumptions, though Go holds them elsewhere. */
const ofTheCircuit = ["silence", "readoutCells", "wiringSeed"];

/** The published fly that goes with some senses, where the site's circuit has one. */
export function publishedFly(fig: Panel, senses: string): Bytes | undefined {
	if (manifest.circuitKind === "custom") return undefined;
	return fig.call("fly.published", { circuit: siteCircuit().digest, senses });
}

function addAdvanced(fig: Panel, parent: Element): void {
	const methods = fig.declared.find(({ name }) => name === "method")?.options ?? [];
	const titles = new Map(Object.entries(sections));
	for (const method of methods) if (!titles.has(method)) titles.set(method, method);
	const sectionOf = (name: string, path: string[]): string =>
		ofTheCircuit.includes(name) ? "assumptions" : (path.slice(0, -1).find((key) => titles.has(key)) ?? "");
	for (const [key, title] of titles) {
		const names = fig.declared
			.filter(({ name, path }) => path[0] === "run" && sectionOf(name, path) === key)
			.map(({ name }) => name as SettingName<"training">)
			.filter((name) => !mainNames.includes(name));
		if (names.length === 0) continue;
		const section = fold(parent, title);
		controls(fig, names, { parent: section });
		if (methods.includes(key)) fig.watch(() => Object.assign(section, { hidden: fig.values.method !== key }));
	}
}

export class Setup {
	/** Circuits supplied on this visit: labels by digest. */
	private readonly supplied = new Map<string, string>();
	/** The task as the reader had set it, before a fly to start from brought its own. */
	private ownTask: Texts = {};

	constructor(
		private readonly fig: Panel,
		private readonly own: OwnFlies,
	) {
		const panel = fig.panel();
		const labels = {
			method: methodWords,
			recipe: { improved: "Ours", plain: "Fly Maze’s" },
			senses: { classic: "Classic (Fly Maze’s)", lookahead: "Lookahead (engineered help)" },
			wiring: { ...wiringWords, intact: manifest.circuitKind === "measured" ? "Measured" : "As loaded" },
		};
		controls(fig, mainNames, { parent: panel, labels }).append(this.fromMenu(), this.circuitMenu());
		addAdvanced(
			fig,
			fold(panel, "Advanced settings", "medium graduate").appendChild(html("div", { class: "training-advanced" })),
		);
		// Settings shape the next run, and leave the present one alone.
		fig.onChange(
			fig.declared.map(({ name }) => name as SettingName<"training">),
			() => undefined,
		);
		fig.onStart(() => {
			this.ownTask = {};
		});
	}

	useCircuit({ digest, counts }: CircuitInfo, name: string): void {
		const own = digest === siteCircuit().digest;
		if (!own) this.supplied.set(digest, `${name} (${count(counts.cells)} cells)`);
		this.startAfresh({ ownCircuit: own ? "" : digest });
	}

	/** Sets the controls to those of a run that is being resumed. */
	showRun({ circuit = "", pathway, unfinished }: Fly): void {
		if (!unfinished) return;
		const { fig, own } = this;
		const checkpoint = unfinished.from;
		const from = checkpoint && own.textOf({ id: newId(), name: "The run’s own start", checkpoint, circuit, pathway });
		const run = fig.call("training.texts", unfinished.settings);
		this.ownTask = {};
		fig.replace({ ...this.textsOf("choices"), ...run, from: from ?? "", ownCircuit: circuit });
	}

	async plan(): Promise<Plan> {
		const { fig, own } = this;
		const settings = structuredClone(fig.settings.run);
		const circuit = fig.values.ownCircuit || undefined;
		const from = this.parent(fig.values.from);
		if (fig.values.from && !from) throw new Error("this browser lacks the fly under “Start from”: choose another");
		if (circuit && !this.supplied.has(circuit) && !own.shelf.some((fly) => fly.circuit === circuit)) {
			throw new Error("a link cannot carry a circuit: import its file, or choose another under “Circuit”");
		}
		settings.task.wiring.circuit = circuit ?? siteCircuit().digest;
		if (settings.task.senses.escapeChannels === "pathway") settings.task.senses.pathway = await loadPathway();
		const numbers = own.shelf.map(({ name }) => Number(name.match(/^Fly (\d{1,6})$/)?.[1] ?? 0));
		return {
			id: newId(),
			name: `Fly ${Math.max(0, ...numbers) + 1}`,
			created: Date.now(),
			circuit,
			pathway: settings.task.senses.pathway,
			unfinished: { settings, from, revision: fig.call("revision", null) },
		};
	}

	private fromMenu(): HTMLElement {
		const { fig, own } = this;
		const fixed: [string, string][] = [["", "Nothing"]];
		if (manifest.circuitKind !== "custom") fixed.push(["published", "Our published fly"]);
		const field = menu("Start from", fixed, (id) => fig.attempt(() => this.startFrom(id).finally(offer)));
		const offer = (): void => {
			field.offer([...fixed, ...own.options(fig.values.from)]);
			field.show(idIn(fig.values.from));
		};
		fig.watch(offer);
		own.watch(offer);
		field.element.dataset.levels = "medium graduate";
		return field.element;
	}

	private circuitMenu(): HTMLElement {
		const { fig, own } = this;
		const field = menu("Circuit", [], (ownCircuit) => fig.attempt(() => this.startAfresh({ ownCircuit })));
		const offer = (): void => {
			const { ownCircuit } = fig.values;
			const circuits = new Map([["", `This page’s (${manifest.circuitKind})`]]);
			if (ownCircuit) circuits.set(ownCircuit, "The link’s (import its file)");
			for (const { circuit, name } of own.shelf) if (circuit) circuits.set(circuit, `That of ${name}`);
			field.offer([...new Map([...circuits, ...this.supplied])]);
			field.show(ownCircuit);
			fig.leaveOutOfLink("your circuit (send its file)", ownCircuit !== "");
			field.element.hidden = circuits.size + this.supplied.size === 1;
		};
		fig.watch(offer);
		own.watch(offer);
		return field.element;
	}

	private parent(from: string): Bytes | undefined {
		return from === "published" ? publishedFly(this.fig, this.fig.values.senses) : this.own.find(from)?.checkpoint;
	}

	/** The texts of the task and the readout's shape, which a fly brings with it; of the trainer; or of the menus. */
	private textsOf(wanted: "task" | "trainer" | "choices"): Texts {
		const partOf = ([part, key]: string[]): string =>
			part === "choices" ? part : key === "task" || key === "hidden" ? "task" : "trainer";
		const names = this.fig.declared.filter(({ path }) => partOf(path) === wanted).map(({ name }) => name);
		return Object.fromEntries(Object.entries(this.fig.texts).filter(([name]) => names.includes(name)));
	}

	/** Takes away the fly to start from, and all that it brought. */
	private startAfresh(choices: Texts = {}): void {
		const task = this.fig.values.from ? this.ownTask : this.textsOf("task");
		this.fig.replace({ ...this.textsOf("trainer"), ...task, ...this.textsOf("choices"), from: "", ...choices });
	}

	/** Also sets the controls to the task that the fly was trained for. */
	private async startFrom(id: string): Promise<void> {
		const { fig, own } = this;
		const from = await own.choose(id, fig.values.from);
		const checkpoint = this.parent(from);
		if (!checkpoint) return this.startAfresh();
		const ownCircuit = own.find(from)?.circuit ?? "";
		const run = fig.call("training.continuing", { from: checkpoint, values: this.textsOf("trainer") });
		if (!fig.values.from) this.ownTask = this.textsOf("task");
		fig.replace({ ...run, ...this.textsOf("trainer"), ...this.textsOf("choices"), from, ownCircuit });
	}
}
