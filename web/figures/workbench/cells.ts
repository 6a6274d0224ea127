// Choosing the cells that are fed and read: by search, or by typing the queries that connectome import takes.
import type { WorkbenchAssignment, WorkbenchMatches, WorkbenchPorts } from "../../engine/exports.gen.ts";
import { button, controls, count, html, setText } from "../../kit/index.ts";
import type { Bench, Loaded } from "./bench.ts";
import { roles } from "./picture.ts";

interface Actions {
	choose(ports: WorkbenchPorts): void;
	/** Rings cells in the picture. */
	mark(cells: number[]): void;
}

const ports = [
	{ role: "input", verb: "Feed" },
	{ role: "readout", verb: "Read" },
] as const;

function reachOf({ counts: { inputs, readouts }, outputsReached }: Loaded): string {
	if (inputs === 0 || readouts === 0) return "It needs some of each to play.";
	if (outputsReached === readouts) return "The senses reach every cell that is read.";
	if (outputsReached === 0) return "The senses reach no cell that is read, so it plays blind.";
	return `The senses reach ${count(outputsReached)} of those read; the hollow ones stay at rest.`;
}

export class CellChooser {
	private readonly summary = html("span", { role: "status" });
	private readonly fold: HTMLDetailsElement;
	private readonly search = html("input", { type: "text", placeholder: "Name or type", autocomplete: "off" });
	private readonly list = html("ul", { class: "bench-groups", "aria-label": "Matching cells" });
	private readonly tally = html("p", { class: "kit-note", role: "status" });
	private readonly together: HTMLElement;
	private loaded?: Loaded;
	private found?: WorkbenchMatches;
	/** Each shows a row's cells in their present roles. */
	private updaters: (() => void)[] = [];

	constructor(
		private readonly fig: Bench,
		parent: Element,
		private readonly actions: Actions,
	) {
		const only = ports.map(({ role, verb }) =>
			button(fig, `${verb} only these`, () => this.assign({ cells: this.found?.cells ?? [], role, only: true })),
		);
		this.together = html("div", { class: "kit-row", hidden: true }, ...only);
		const field = html("label", { class: "kit-field" }, html("span", {}, "Find cells"), this.search);
		const heading = html("summary", {}, html("strong", {}, "Choose cells"), this.summary);
		const finder = html("div", { class: "kit-controls" }, field, this.together);
		this.fold = parent.appendChild(html("details", { class: "bench-fold" }, heading, finder, this.list, this.tally));
		const restore = (): void => actions.choose({ inputs: "", outputs: "" });
		const typed = controls(fig, ["inputs", "outputs"], { parent: this.fold });
		for (const input of typed.querySelectorAll("input")) input.placeholder = "as in the file, or such as type=LC*";
		typed.classList.add("bench-queries");
		typed.append(
			button(fig, "Choose for me", () => this.suggest()),
			button(fig, "As in the file", restore, { look: "quiet" }),
		);
		this.search.addEventListener("input", () => fig.attempt(() => this.find()));
		this.fold.addEventListener("toggle", () => this.markFound());
	}

	/** Call it when the circuit starts to change. */
	wait(): void {
		this.loaded = undefined;
	}

	async show(loaded: Loaded, isAnother: boolean): Promise<void> {
		this.loaded = loaded;
		const { inputs, readouts } = loaded.counts;
		setText(this.summary, `${count(inputs)} fed, ${count(readouts)} read. ${reachOf(loaded)}`);
		this.summary.classList.toggle("bench-warning", loaded.outputsReached === 0);
		if (inputs === 0 || readouts === 0) this.fold.open = true;
		if (isAnother) {
			this.search.value = "";
			this.found = undefined;
			this.list.replaceChildren();
		}
		if (!this.found) return this.find();
		for (const update of this.updaters) update();
		this.markFound();
	}

	lookUp(text: string): Promise<void> {
		this.fold.open = true;
		this.search.value = text;
		return this.find();
	}

	async suggest(): Promise<void> {
		const circuit = this.loaded?.digest;
		if (circuit) this.actions.choose(await this.fig.ask("workbench.suggest", { circuit, args: null }));
	}

	private async assign(args: WorkbenchAssignment): Promise<void> {
		const circuit = this.loaded?.digest;
		if (circuit) this.actions.choose(await this.fig.ask("workbench.assign", { circuit, args }));
	}

	private async find(): Promise<void> {
		this.found = undefined;
		if (!this.loaded) return;
		const found = await this.fig.ask("workbench.search", { circuit: this.loaded.digest, args: this.search.value });
		const { groups, total, cells } = found;
		[this.found, this.updaters] = [found, []];
		this.list.replaceChildren(...groups.map((group) => this.row(group)));
		const more =
			total > groups.length ? `${groups.length} of ${count(total)} names are shown: type to find others.` : "";
		setText(this.tally, total === 0 ? "No cell has such a name or type." : more);
		this.together.hidden = this.search.value.trim() === "" || cells.length === 0;
		this.markFound();
	}

	private markFound(): void {
		if (this.loaded) this.actions.mark(this.fold.open && !this.together.hidden ? (this.found?.cells ?? []) : []);
	}

	private row({ column, value, cells }: WorkbenchMatches["groups"][number]): HTMLElement {
		const having = (role: string): number =>
			cells.filter((cell) => roles[this.loaded?.roles[cell] ?? -1]?.name === role).length;
		const toggles = ports.map(({ role, verb }) => {
			const flip = (): unknown =>
				this.assign({ cells, role: having(role) < cells.length ? role : "bridge", only: false });
			const toggle = button(this.fig, verb, flip);
			Object.assign(toggle, { ariaLabel: `${verb} ${value}` }).dataset.role = role;
			return { role, toggle };
		});
		const about = html("small");
		const update = (): void => {
			for (const { role, toggle } of toggles) {
				toggle.ariaPressed = having(role) === cells.length ? "true" : having(role) > 0 ? "mixed" : "false";
			}
			const beyond = this.loaded?.counts.inputs ? cells.filter((cell) => !this.loaded?.reached[cell]).length : 0;
			const size = `${count(cells.length)} ${cells.length === 1 ? "cell" : "cells"}`;
			setText(about, `${column} · ${size}${beyond > 0 ? ` · ${count(beyond)} unreached` : ""}`);
		};
		update();
		this.updaters.push(update);
		const words = html("span", { title: value }, html("b", {}, value), about);
		const row = html("li", {}, words, ...toggles.map(({ toggle }) => toggle));
		for (const type of ["pointerenter", "focusin"]) row.addEventListener(type, () => this.actions.mark(cells));
		for (const type of ["pointerleave", "focusout"]) row.addEventListener(type, () => this.markFound());
		return row;
	}
}
