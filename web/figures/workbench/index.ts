// The workbench: any brain learns any game beside a null model, and is audited. docs/workbench.md maps its parts.
import type { WorkbenchPreview } from "../../engine/exports.gen.ts";
import { shareWithWorkers } from "../../engine/shared.ts";
import { button, controls, defineFigure, download, html, setText } from "../../kit/index.ts";
import { linkTo, openedAlone, type Texts } from "../../kit/link.ts";
import { sentence } from "../../kit/shell.ts";
import { offerCircuit } from "../../shelf/circuits.ts";
import { longestName } from "../../shelf/list.ts";
import { newId } from "../../shelf/shelf.ts";
import { type Kept, workbenchShelf } from "../../shelf/workbench.ts";
import { Audit } from "./audit.ts";
import { auditSettings, type Bench, departures, type Loaded, liveSettings, teachers } from "./bench.ts";
import { brainChoice, findBrain, keepBrainsOffline } from "./brains.ts";
import { CellChooser } from "./cells.ts";
import { Importer, sentenceList, sizeOf } from "./import.ts";
import { CircuitPicture } from "./picture.ts";
import { addShelf } from "./shelf.ts";
import { Stage } from "./stage.ts";
import "./workbench.css";

/** Browsers limit how often the address may change, and a slider changes it at every stop. */
const addressDelayMs = 250;

class Workbench {
	private readonly picture: CircuitPicture;
	private readonly cells: CellChooser;
	private readonly stage: Stage;
	private readonly audit: Audit;
	private readonly name = html("b");
	private readonly title = html("span");
	private readonly provenance = html("div", { class: "bench-provenance" });
	private loaded?: Loaded;
	/** The settings under which a circuit last loaded, and the brain that the picture shows. */
	private lastGood?: Texts;
	private pictured?: string;
	/** Whether the next start should run an audit that its settings ask for, as that of a link should. */
	private carryOn = true;
	/** The item that the reader has just opened, which is shown even if the models have been revised since. */
	private opening?: Kept;
	private starts = 0;
	private addressTimer?: number;

	constructor(private readonly fig: Bench) {
		fig.root.classList.add("bench");
		const importer = new Importer(fig, (preview) => this.adopt(preview));
		this.addChoices(importer.picker);
		fig.body.append(importer.panel);

		const brain = fig.panel({ span: 5 });
		brain.append(html("p", { class: "bench-name" }, this.name, this.title));
		this.picture = new CircuitPicture(brain, (id) => fig.attempt(() => this.cells.lookUp(id)));
		this.stage = new Stage(fig, fig.panel({ span: 7 }), {
			light: (levels, now) => this.picture.light(levels, now),
			picture: brain,
			remedy: button(fig, "Choose cells for me", () => this.cells.suggest(), { look: "primary" }),
		});

		const folds = fig.panel();
		folds.classList.add("bench-folds");
		this.cells = new CellChooser(fig, folds, {
			choose: (ports) => this.go({ ...fig.texts, ...ports }),
			mark: (cells) => this.picture.mark(cells),
		});
		this.addAssumptions(folds);

		const saveCircuit = (): Promise<void> => this.saveCircuit();
		this.audit = new Audit(fig, (audited) => this.note({ audit: String(audited) }), saveCircuit);
		addShelf(fig, this.audit, (item) => this.open(item));
		fig.toolbar.append(button(fig, "Save circuit", saveCircuit, { icon: "download", look: "quiet" }));

		fig.beforeStart(() => this.audit.wait());
		fig.onStart(() => fig.attempt(() => this.start()));
		fig.onChange(liveSettings, () => fig.attempt(() => this.play()));
		fig.onChange(auditSettings, () => {
			this.audit.wait();
			this.note({ audit: "false" });
			fig.attempt(() => this.showAudit());
		});
		keepBrainsOffline(fig.signal);
	}

	private addChoices(picker: HTMLElement): void {
		const { fig } = this;
		const choices = controls(fig, ["game", "method", "seed"], { labels: { method: teachers } });
		choices.querySelector("[data-setting=seed] label")?.replaceChildren("Seed");
		const brains = brainChoice(fig, (circuit) => this.go({ ...fig.texts, circuit, inputs: "", outputs: "" }));
		const audit = (): void => {
			this.audit.ask();
			this.reveal(this.audit.element);
		};
		choices.classList.add("bench-choices");
		choices.prepend(html("div", { class: "bench-brains" }, brains, picker));
		choices.append(button(fig, "Audit it", audit, { look: "primary" }));
	}

	private addAssumptions(parent: Element): void {
		const summary = html("span", {}, "What no map of wiring can tell, and whose map this is.");
		const heading = html("summary", {}, html("strong", {}, "Assumptions"), summary);
		const details = parent.appendChild(html("details", { class: "bench-fold" }, heading, this.provenance));
		const ranges = { updatesPerDecision: { min: 1, max: 12 }, cellNoise: { min: 0, max: 1 } };
		controls(this.fig, ["gains", "leak", "updatesPerDecision", "cellNoise"], { parent: details, ranges });
		details.append(
			html(
				"p",
				{ class: "kit-note" },
				"A gain is how strongly cells drive one another. Every brain tries each, and keeps its best.",
			),
		);
	}

	private reveal(element: HTMLElement): void {
		const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
		element.scrollIntoView({ block: "start", behavior: calm ? "auto" : "smooth" });
	}

	/** Starts again with these settings alone. */
	private go(texts: Texts): void {
		this.fig.notify();
		this.fig.replace(departures(this.fig, texts));
		this.fig.restart();
	}

	/** Records settings without starting again, and keeps the address up to date, so that a reload comes back here. */
	private note(changes: Texts = {}): void {
		const { fig } = this;
		const texts = departures(fig, { ...fig.texts, ...changes });
		fig.replace(texts);
		if (this.loaded) this.lastGood = texts;
		clearTimeout(this.addressTimer);
		this.addressTimer = setTimeout(() => {
			const address = new URL(linkTo(fig.element.id, { texts }, openedAlone));
			const isUsual = Object.keys(texts).length === 0 && !openedAlone;
			history.replaceState(history.state, "", address.pathname + (isUsual ? "" : address.search));
		}, addressDelayMs);
	}

	private async start(): Promise<void> {
		const { fig, carryOn } = this;
		const wanted = carryOn && fig.values.audit;
		[this.loaded, this.carryOn] = [undefined, false];
		this.stage.wait();
		this.cells.wait();
		const isAnother = this.pictured !== fig.values.circuit;
		if (isAnother) this.picture.wait();
		const start = ++this.starts;
		const loaded = await this.load(start).catch((error: unknown) => start === this.starts && this.retreat(error));
		if (!loaded) return;

		const { digest: circuit } = loaded;
		this.picture.show(loaded, isAnother ? await fig.ask("workbench.picture", { circuit, args: null }) : undefined);
		[this.loaded, this.pictured] = [loaded, fig.values.circuit];
		this.describe(loaded);
		fig.leaveOutOfLink("your own circuit, whose file you must send too", loaded.own !== undefined);
		await Promise.all([this.play(), this.showAudit(wanted), this.cells.show(loaded, isAnother)]);
		if (start === this.starts) this.opening = undefined;
	}

	private async load(start: number): Promise<Loaded | undefined> {
		const { fig } = this;
		const { circuit: name, inputs, outputs } = fig.values;
		const [{ label, title, file, own }, shelf] = await Promise.all([findBrain(name), workbenchShelf.list()]);
		if (start !== this.starts) return undefined;
		const choice = { file, inputs, outputs };
		const circuit = await fig.ask("workbench.use", choice);
		shareWithWorkers("workbench.use", choice, circuit.digest);
		const shelved = shelf.find((item) => item.kind === "circuit" && item.circuit === name);
		const called = label || shelved?.name || circuit.name || "Your circuit";
		setText(this.name, called);
		setText(this.title, own ? `Your own: ${sizeOf(circuit.counts)}` : title);
		return { ...circuit, title: called, own, plan: fig.call("workbench.plan", fig.settings) };
	}

	/** Goes back to the last circuit that loaded, or else to the usual one, and says why. */
	private retreat(error: unknown): undefined {
		const { fig } = this;
		const texts = this.lastGood ?? {};
		const isStuck = JSON.stringify(texts) === JSON.stringify(departures(fig, fig.texts));
		this.lastGood = this.opening = undefined;
		if (!isStuck) {
			this.carryOn = true;
			this.go(texts);
		}
		fig.notify(sentence(error), "error");
		return undefined;
	}

	private describe({ credit, assumptions = [], plan }: Loaded): void {
		const rates = "Each cell is one number, and only the readout learns: the wiring never changes.";
		const expert = this.fig.values.method === "imitate" ? [plan.expert] : [];
		const credited = html("p", { class: "kit-note" }, credit ? `Data: ${credit}` : "");
		this.provenance.replaceChildren(sentenceList([...assumptions, rates, ...expert]), credited);
	}

	private async find<Kind extends "brain" | "audit">(
		kind: Kind,
		key: string,
	): Promise<Extract<Kept, { kind: Kind }> | undefined> {
		const { opening } = this;
		const items = (await workbenchShelf.list()).filter((item) => item.kind === kind);
		const opened = items.find(({ id }) => id === opening?.id);
		const found = opened ?? items.find((item) => "key" in item && item.key === key);
		return found as Extract<Kept, { kind: Kind }> | undefined;
	}

	private async play(): Promise<void> {
		if (!this.loaded) return;
		this.note();
		await this.stage.start(this.loaded, (key) => this.find("brain", key));
	}

	private async showAudit(wanted = false): Promise<void> {
		if (this.loaded) await this.audit.show(this.loaded, (key) => this.find("audit", key), wanted);
	}

	private open(item: Kept): void {
		if (item.id !== this.audit.busyWith) {
			this.opening = item;
			this.go(item.texts);
		}
		this.reveal(item.kind === "audit" ? this.audit.element : (this.fig.body.firstElementChild as HTMLElement));
	}

	private async adopt({ key, file, name, counts }: WorkbenchPreview): Promise<void> {
		offerCircuit(key, file);
		this.go({ ...this.fig.texts, circuit: key, inputs: "", outputs: "" });
		if ((await workbenchShelf.list()).some((item) => item.kind === "circuit" && item.circuit === key)) return;
		const item = { id: newId(), name: name.slice(0, longestName), created: Date.now(), texts: { circuit: key } };
		await workbenchShelf.save({ ...item, kind: "circuit", circuit: key, about: `Circuit · ${sizeOf(counts)}` });
	}

	/** With the chosen ports, and under the name that the audit's command gives it. */
	private async saveCircuit(): Promise<void> {
		const circuit = this.loaded?.digest;
		if (circuit) download("circuit.json", await this.fig.ask("workbench.circuitFile", { circuit, args: null }));
	}
}

export default defineFigure({ settings: "workbench", build: (fig) => void new Workbench(fig) });
