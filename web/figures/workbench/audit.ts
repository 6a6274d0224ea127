// The audit: running it, keeping it on the shelf as it goes, and giving out its files.
import type { WorkbenchExport, WorkbenchPlan } from "../../engine/exports.gen.ts";
import {
	button,
	controls,
	count,
	download,
	fold,
	html,
	type Run,
	type RunControl,
	runBar,
	setText,
	toggle,
} from "../../kit/index.ts";
import type { RunBar } from "../../kit/progress.ts";
import { newId } from "../../shelf/shelf.ts";
import { type KeptAudit, workbenchShelf } from "../../shelf/workbench.ts";
import {
	auditSettings,
	type Bench,
	commandWords,
	conditionsOf,
	keyOf,
	type Loaded,
	liveSettings,
	newItem,
	taskOf,
} from "./bench.ts";
import { Ladder } from "./ladder.ts";

const saveEveryMs = 1000;
const invitation =
	"One rival proves little: it may be lucky. The audit trains many brains on each rung below, " +
	"each with the same chance to learn, and tests them on courses that none has seen.";

const formats: Record<WorkbenchExport["format"], { label: string; type: string }> = {
	html: { label: "Report", type: "text/html" },
	svg: { label: "SVG", type: "image/svg+xml" },
	csv: { label: "CSV", type: "text/csv" },
	json: { label: "JSON", type: "application/json" },
};

export function isFinished({ view }: KeptAudit): boolean {
	return view.trials === view.total;
}

export async function exportAudit(
	fig: Bench,
	{ name, view }: KeptAudit,
	format: WorkbenchExport["format"],
): Promise<void> {
	const file = await fig.ask("workbench.export", { result: view.result, format });
	download(`${name} audit.${format}`, file, formats[format].type);
}

export class Audit {
	readonly element: HTMLElement;
	/** Resolves once all that has been found so far is on the shelf. */
	saved: Promise<unknown> = Promise.resolve();

	private readonly bar: RunBar;
	private readonly ladder: Ladder;
	private readonly headline = html("p", { class: "bench-headline" });
	private readonly announcer = html("span", { class: "bench-unseen", role: "status" });
	private readonly command = html("code");
	private readonly method = html("p", { class: "kit-note" });
	private readonly outcome: HTMLElement;
	private readonly reproduce: HTMLElement;
	private readonly circuitButton: HTMLElement;
	private plan: WorkbenchPlan;
	private loaded?: Loaded;
	private record?: KeptAudit;
	private run?: RunControl;
	private savedAt = 0;
	private unsaved = false;
	private shows = 0;
	/** Whether the reader asked for it before the circuit was ready. */
	private wanted = false;
	/** The name of the audit that a change of settings last stopped. */
	private interrupted = "";

	constructor(
		private readonly fig: Bench,
		/** Notes whether a link to the page should run the audit. */
		private readonly onAudited: (audited: boolean) => void,
		saveCircuit: () => unknown,
	) {
		this.plan = fig.call("workbench.plan", fig.settings);
		this.ladder = new Ladder(this.plan);
		const idleLabel = (): string => (!this.record ? "Audit" : isFinished(this.record) ? "Audit again" : "Resume");
		this.bar = runBar(fig, idleLabel, () => void this.start());
		const grounds = toggle("Explain each verdict, with its interval", (on) =>
			this.ladder.element.classList.toggle("bench-grounds", on),
		);
		const files = Object.entries(formats).map(([format, { label }]) =>
			button(fig, label, () => this.record && exportAudit(fig, this.record, format as WorkbenchExport["format"]), {
				icon: "download",
			}),
		);
		this.outcome = html(
			"div",
			{ class: "bench-outcome", hidden: true },
			grounds.element,
			html("div", { class: "kit-row" }, ...files),
		);
		this.circuitButton = button(fig, "Save its circuit", saveCircuit, { icon: "download" });
		const lead = html("span", { class: "kit-note" }, "The same numbers, from a terminal:");
		this.reproduce = html("div", { class: "bench-command", hidden: true }, lead, this.command, this.circuitButton);

		this.element = fig.panel();
		this.element.classList.add("bench-audit");
		const heading = html(
			"div",
			{ class: "bench-heading" },
			html("h2", {}, "Does the wiring matter?"),
			this.bar.element,
		);
		this.element.append(heading, this.headline, this.announcer, this.ladder.element, this.outcome, this.reproduce);
		const details = fold(this.element, "The audit’s method and size");
		details.append(this.method);
		controls(fig, auditSettings, { parent: details });
		this.draw();
	}

	/** The id of the audit that is under way. */
	get busyWith(): string | undefined {
		return this.run && !this.run.ended ? this.record?.id : undefined;
	}

	/** Ends any run, keeping what it has found, and empties the ladder. */
	wait(): void {
		if (this.busyWith && this.record?.view.trials) this.interrupted = this.record.name;
		this.run?.abandon();
		this.save();
		this.shows++;
		this.run = this.record = this.loaded = undefined;
		this.wanted = false;
		this.plan = this.fig.call("workbench.plan", this.fig.settings);
		this.bar.show();
		this.draw();
	}

	/** Shows the audit of these settings if the shelf has it, and if it is wanted, runs whatever is left of it. */
	async show(loaded: Loaded, find: (key: string) => Promise<KeptAudit | undefined>, wanted = false): Promise<void> {
		const { shows } = this;
		await this.saved;
		const record = await find(keyOf(this.fig, loaded, liveSettings));
		if (shows !== this.shows) return;
		[this.loaded, this.record] = [loaded, record];
		this.bar.show();
		this.draw();
		const finished = record !== undefined && isFinished(record);
		this.onAudited(finished);
		if ((wanted || this.wanted) && !finished) this.start();
	}

	/** Starts or resumes it, unless it has finished. */
	ask(): void {
		this.bar.element.querySelector("button")?.focus({ preventScroll: true });
		if (this.run?.state === "paused") {
			this.run.resume();
			this.bar.show(this.run);
		} else if (!this.record || !isFinished(this.record)) this.start();
	}

	private start(): void {
		const { fig, loaded } = this;
		this.wanted = !loaded;
		if (!loaded || (this.run && !this.run.ended)) return;
		const key = keyOf(fig, loaded, liveSettings);
		// One from another revision of the models can be read, but not carried on.
		const earlier = this.record?.key === key ? this.record : undefined;
		const conditions = conditionsOf(fig, liveSettings);
		const item = { ...(earlier ?? newItem(fig, loaded)), kind: "audit" as const, key };
		const onUpdate = (run: Run<"workbench.audit">): void => {
			const { view, snapshot, ended } = run;
			if (view.trials !== this.record?.view.trials || ended) {
				const finished = view.trials === view.total;
				const state = finished ? view.result.conclusion : `${view.trials} of ${view.total} brains tested`;
				const about = ["Audit", ...conditions, state].join(" · ");
				this.record = {
					...item,
					id: this.record?.id ?? item.id,
					about,
					view,
					snapshot: finished ? undefined : snapshot,
				};
				this.unsaved = view.trials > 0;
				this.draw();
			}
			if (run.state !== "running" || performance.now() - this.savedAt > saveEveryMs) this.save();
			this.bar.show(run);
		};
		[this.record, this.interrupted] = [earlier, ""];
		const run = fig.run("workbench.audit", taskOf(fig, loaded), {
			onUpdate,
			resumable: true,
			snapshot: earlier?.snapshot,
		});
		void run.whenEnded.then(() => {
			if (this.run !== run) return;
			this.onAudited(run.state === "finished");
			this.draw();
		});
		this.run = run;
		this.onAudited(true);
		this.bar.show(run);
		this.draw();
	}

	private save(): void {
		const { record } = this;
		if (!record || !this.unsaved) return;
		[this.unsaved, this.savedAt] = [false, performance.now()];
		this.saved = workbenchShelf.save(record).then((isKept) => {
			// The reader deleted it and then carried it on, which makes it another.
			if (isKept || this.record?.id !== record.id) return;
			[this.record, this.unsaved] = [{ ...this.record, id: newId() }, true];
			this.save();
		});
	}

	private draw(): void {
		const { view } = this.record ?? {};
		const running = this.run !== undefined && !this.run.ended;
		const conclusion = view?.result.conclusion ?? "";
		const sofar = view ? `${count(view.trials)} of ${count(view.total)} brains have been trained and tested. ` : "";
		const progress = `${sofar}Each dot is one brain. The verdict comes when all are in.`;
		const stopped = `The audit “${this.interrupted}” was stopped by that change. It waits on your shelf.`;
		setText(this.headline, conclusion || (view || running ? progress : this.interrupted ? stopped : invitation));
		setText(this.announcer, conclusion);
		this.headline.toggleAttribute("data-concluded", conclusion !== "");
		this.ladder.show(this.plan, view?.result);
		this.outcome.hidden = conclusion === "";
		this.reproduce.hidden = !view;
		this.circuitButton.hidden = !view?.circuitFile;
		const command = view?.result.command ?? "";
		if (this.command.textContent !== command) this.command.replaceChildren(...commandWords(command));
		setText(this.method, view?.result.study.method ?? "");
	}
}
