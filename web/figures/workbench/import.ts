// The reader's own files: read in a worker, and previewed before they change anything.
import { askApart } from "../../engine/background.ts";
import type { TablesReading, WorkbenchPreview } from "../../engine/exports.gen.ts";
import { button, count, filePicker, fold, html, row } from "../../kit/index.ts";
import { sentence } from "../../kit/shell.ts";
import { type Bench, commandWords } from "./bench.ts";

const mostColumns = 14;

export function sizeOf({ cells, edges }: WorkbenchPreview["counts"]): string {
	return `${count(cells)} cells and ${count(edges)} connections`;
}

export function sentenceList(sentences: string[]): HTMLElement {
	return html("ul", { class: "bench-sentences" }, ...sentences.map((text) => html("li", {}, text)));
}

function tableReading({ file, form, rows, columns }: TablesReading): HTMLElement {
	const all = columns ?? [];
	const understood = all
		.slice(0, mostColumns)
		.map(({ name, meaning }) => html("li", {}, html("b", {}, name || "(no name)"), html("small", {}, meaning)));
	const more = all.length > mostColumns && html("li", {}, `and ${all.length - mostColumns} more`);
	return html(
		"div",
		{},
		html("p", {}, html("b", {}, file), ` is ${form}, with ${count(rows)} ${rows === 1 ? "row" : "rows"}.`),
		html("ul", { class: "bench-columns", "aria-label": "Columns" }, ...understood, more),
	);
}

export class Importer {
	/** The button that opens files. They may also be dropped anywhere on the figure. */
	readonly picker: HTMLElement;
	readonly panel = html("section", {
		class: "kit-panel bench-import",
		"aria-label": "Your files",
		tabindex: -1,
		hidden: true,
	});

	private readonly findings = html("div", { "aria-live": "polite" });
	private readonly options: HTMLDetailsElement;
	private readonly form = html("form", { class: "kit-controls" });
	private readonly accept: HTMLButtonElement;
	private files: File[] = [];
	private preview?: WorkbenchPreview;
	private readings = 0;

	constructor(
		private readonly fig: Bench,
		use: (preview: WorkbenchPreview) => unknown,
	) {
		this.picker = filePicker(fig, "Your own…", (files) => this.open(files));
		const acceptIt = (): unknown => {
			const { preview } = this;
			this.close();
			return preview && use(preview);
		};
		this.accept = button(fig, "Use this brain", acceptIt, { look: "primary" });
		this.panel.append(this.findings);
		this.options = fold(this.panel, "Read them differently");
		this.options.append(this.form);
		const promise = html("span", { class: "kit-note" }, "Your files stay in this browser.");
		row(
			this.panel,
			this.accept,
			button(fig, "Close", () => this.close()),
			promise,
		);

		// The reading's messages name the command's flags, so each field shows its own.
		for (const { name, label, help, kind } of fig.call("settings.declared", "workbench-reading")) {
			const input = html(
				"input",
				kind === "switch" ? { name, type: "checkbox", value: "true" } : { name, type: "text" },
			);
			const words = html("span", {}, `${label} `, html("code", {}, `--${name}`));
			this.form.append(html("label", { class: "kit-field", title: help }, words, input));
		}
		this.form.addEventListener("change", () => fig.attempt(() => this.read()));
	}

	private async open(files: File[]): Promise<void> {
		if (files.length === 0) return;
		this.files = files;
		this.form.reset();
		this.panel.hidden = this.options.open = false;
		this.options.hidden = true;
		this.panel.focus();
		await this.read();
	}

	private close(): void {
		this.readings++;
		[this.files, this.preview, this.panel.hidden] = [[], undefined, true];
		this.picker.querySelector("button")?.focus();
	}

	private async read(): Promise<void> {
		const reading = ++this.readings;
		const names = new Intl.ListFormat("en-GB").format(this.files.slice(0, 6).map(({ name }) => `“${name}”`));
		this.accept.hidden = true;
		this.findings.replaceChildren(html("h2", {}, `Reading ${names}…`));
		const sizes = this.files.map(({ name, size }) => ({ name, size }));
		const refusal = this.fig.call("workbench.admit", sizes);
		const preview = refusal.fault
			? refusal
			: await this.ask().catch((error: unknown) => ({ ...refusal, fault: sentence(error) }));
		if (reading === this.readings) this.show(preview, names);
	}

	private async ask(): Promise<WorkbenchPreview> {
		const given = [...new FormData(this.form)].filter(([, text]) => String(text).trim() !== "");
		const files = await Promise.all(
			this.files.map(async (file) => ({
				name: file.name,
				size: file.size,
				data: new Uint8Array(await file.arrayBuffer()),
			})),
		);
		return askApart("workbench.import", { files, options: Object.fromEntries(given) as Record<string, string> });
	}

	private show(preview: WorkbenchPreview, names: string): void {
		const { fault, command, report, counts } = preview;
		const statements = [...report.assumed, ...report.dropped.map((phrase) => `Dropped: ${phrase}.`)];
		const parts = fault
			? [
					html("h2", {}, `${names} could not be read`),
					html("p", { class: "bench-warning" }, sentence(fault)),
					command && html("div", { class: "bench-command" }, html("code", {}, ...commandWords(command))),
				]
			: [
					html("h2", {}, `${preview.name}: ${sizeOf(counts)}`),
					...report.tables.map(tableReading),
					statements.length > 0 && html("div", {}, html("b", {}, "What was assumed"), sentenceList(statements)),
				];
		this.findings.replaceChildren(...parts.filter((part) => part instanceof HTMLElement));
		[this.preview, this.accept.hidden, this.options.hidden] = [preview, fault !== "", command !== ""];
		if (fault.includes("--")) this.options.open = true;
	}
}
