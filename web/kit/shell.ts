// What every figure has, whatever its settings: a layout, a notice, and the lifetime of what it holds.
import { ask } from "../engine/background.ts";
import { call, engineReady, release } from "../engine/engine.ts";
import type { AsyncExports, Exports, Handle, Runs } from "../engine/exports.gen.ts";
import { type Args, EngineCrash, type Result } from "../engine/instance.ts";
import { MissingFile, manifest } from "../engine/manifest.ts";
import { moduleOf } from "../engine/modules.ts";
import { Driver, type Run, type RunControl, type RunName, type RunOptions } from "../engine/run.ts";
import { html, setText } from "./dom.ts";

export interface PanelOptions {
	title?: string | HTMLElement;
	/** Twelfths of the figure's width. On a phone a panel takes the whole width, or `narrowSpan`. */
	span?: number;
	narrowSpan?: number;
	/** The reading levels that show it, such as "medium graduate". */
	levels?: string;
}

const circuitNotes = {
	measured: "",
	synthetic: "This build plays on a synthetic circuit: a random graph of the same size, not the fly’s measured wiring.",
	custom: "This build plays on a custom circuit, with a readout trained for it, not on the article’s measured one.",
};

/** Go's errors are fragments in lower case; readers get sentences. */
export function sentence(error: unknown): string {
	if (error instanceof MissingFile) {
		return "A file did not arrive. Check the connection; if the site has been updated, reload the page.";
	}
	const text = error instanceof Error ? error.message : String(error);
	// A leading name of a setting or file, such as aMinus or run.json, keeps its case.
	return text.replace(/^[a-z](?=[a-z]*[ :,])/, (initial) => initial.toUpperCase()).replace(/(?<![.?!])$/, ".");
}

export class Shell {
	/** The grid of panels. */
	readonly body = html("div", { class: "kit-panels" });
	/** Where a figure's own buttons go, before Reset. */
	readonly toolbar = html("div", { class: "kit-row" });
	readonly root: HTMLElement;
	/** Aborted when this copy of the figure is thrown away: pass it to listeners outside the figure. */
	readonly signal: AbortSignal;
	/** Whether this copy of the figure brought the engine down. */
	crashed = false;

	protected readonly tools = html("div", { class: "kit-row kit-tools" });
	private readonly notice = html("p", { class: "kit-notice", role: "status" });
	private readonly life = new AbortController();
	private readonly lasting: Handle[] = [];
	private handles = this.lasting;
	private runs: RunControl[] = [];

	constructor(readonly element: HTMLElement) {
		this.signal = this.life.signal;
		const bar = html("div", { class: "kit-bar" }, this.toolbar, this.tools);
		this.root = html("div", { class: "kit" }, this.body, bar, this.notice);
		this.notice.addEventListener("click", () => getSelection()?.isCollapsed && this.notify());
	}

	/** The figure's options, as written in the article. */
	get options(): DOMStringMap {
		return this.element.dataset;
	}

	/** Calls Go. Handles got while building last; later ones are released at the next start. */
	call<N extends keyof Exports>(name: N, args: Args<N>): Result<N> {
		return call(name, args, (handle) => this.handles.push(handle));
	}

	/** Fetches the module of an export, for `call`. The first module and that of the settings are there already. */
	load(name: keyof Exports): Promise<void> {
		return engineReady(moduleOf("exports", name));
	}

	/** Calls Go off the main thread. If the figure starts again first, the promise never settles. */
	async ask<N extends keyof AsyncExports>(name: N, args: Args<N>): Promise<Result<N>> {
		const owner = this.handles;
		const outdated = (): boolean => this.signal.aborted || (owner !== this.lasting && owner !== this.handles);
		const answer = ask(name, args, (handle) => (outdated() ? release(handle) : owner.push(handle)));
		await Promise.allSettled([answer]);
		return outdated() ? new Promise(() => undefined) : answer;
	}

	/** Releases a live object early, for a figure that makes many between starts. */
	release(handle: Handle): void {
		const index = this.handles.indexOf(handle);
		if (index >= 0) this.handles.splice(index, 1);
		release(handle);
	}

	/** Starts long work on the worker pool. The next start of the figure abandons it. */
	run<N extends RunName>(name: N, args: Runs[N]["args"], options: RunOptions<N>): RunControl {
		const onUpdate = (run: Run<N>): void => this.attempt(() => options.onUpdate(run));
		const run = new Driver(name, args, { ...options, onUpdate });
		void run.whenEnded.then(() => run.state === "failed" && this.report(run.error));
		this.runs = [...this.runs.filter((earlier) => !earlier.ended), run];
		return run;
	}

	panel({ title, span = 12, narrowSpan = 12, levels }: PanelOptions = {}): HTMLElement {
		const style = `--span:${span};--narrow-span:${narrowSpan}`;
		const heading = title && html("div", { class: "kit-title" }, title);
		return this.body.appendChild(html("div", { class: "kit-panel", style, "data-levels": levels }, heading));
	}

	/** Says, where it is so, that the fly in this figure is not the measured one. */
	noteCircuit(): void {
		const note = circuitNotes[manifest.circuitKind];
		if (note) this.root.append(html("p", { class: "kit-note" }, note));
	}

	/** Shows a line under the figure, with any attachments, until the next one; no text clears it. */
	notify(text = "", kind: "news" | "error" = "news", ...attachments: Node[]): void {
		setText(this.notice, text);
		this.notice.append(...attachments);
		this.notice.dataset.kind = kind;
	}

	report(error: unknown): void {
		if (error instanceof EngineCrash) this.crashed = true;
		// These are slips in our scripts rather than refusals of input, so they keep their stack trace.
		if (error instanceof TypeError || error instanceof ReferenceError) console.error(error);
		this.notify(sentence(error), "error");
	}

	/** Does something, perhaps asynchronous, showing any error. Kit components already call through it. */
	attempt(action: () => unknown): void {
		if (this.signal.aborted) return;
		try {
			const outcome = action();
			if (outcome instanceof Promise) outcome.catch((error: unknown) => this.report(error));
		} catch (error) {
			this.report(error);
		}
	}

	dispose(): void {
		this.life.abort();
		this.letGo();
		release(...this.lasting);
	}

	/** Drops the runs and live objects of the last start. */
	protected letGo(): void {
		for (const run of this.runs.splice(0)) run.abandon();
		if (this.handles !== this.lasting) release(...this.handles);
		this.handles = [];
	}
}
