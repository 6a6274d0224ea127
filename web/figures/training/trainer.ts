// Runs one training at a time, keeping it on the shelf as it goes so that a reload loses a second at most.
import type { RunSettings } from "../../engine/exports.gen.ts";
import type { Run, RunControl, Shell } from "../../kit/index.ts";
import { chooseFly, loadCircuitOf } from "../../shelf/chosen.ts";
import { type Fly, flyShelf } from "../../shelf/flies.ts";
import { about } from "./about.ts";

/** A run to start, or with a snapshot to resume. */
export type Plan = Pick<Fly, "id" | "name" | "created" | "circuit" | "pathway"> & {
	unfinished: Omit<NonNullable<Fly["unfinished"]>, "snapshot"> & Partial<NonNullable<Fly["unfinished"]>>;
};

export interface TrainerEvents {
	onBegin(run: Run<"training">, settings: RunSettings): void;
	onUpdate(run: Run<"training">): void;
}

const saveEveryMs = 1000;

/** The fly that was training when the engine restarted, which the rebuilt figure takes up again. */
let interrupted: string | undefined;
/** Each is taken up once only, in case its training is what brings the engine down. */
const takenUp = new Set<string | undefined>();

export function takeInterrupted(): string | undefined {
	if (takenUp.has(interrupted)) return undefined;
	takenUp.add(interrupted);
	return interrupted;
}

export class Trainer {
	private current?: { id: string; run: RunControl };

	constructor(
		private readonly fig: Shell,
		private readonly events: TrainerEvents,
	) {
		fig.signal.addEventListener("abort", () => {
			if (this.current?.run.state === "running") interrupted = this.current.id;
		});
	}

	/** The id of the fly that is in training, paused or not. */
	get busyWith(): string | undefined {
		return this.current?.run.ended ? undefined : this.current?.id;
	}

	async start(plan: Plan): Promise<RunControl> {
		const { fig, events } = this;
		const { settings, from, snapshot, revision } = plan.unfinished;
		if (revision !== fig.call("revision", null)) {
			throw new Error("this run began under another revision of the models: choose it under “Start from” instead");
		}
		await loadCircuitOf(plan);
		this.current?.run.stop();
		let savedAt = Number.NEGATIVE_INFINITY;
		let championRound: number | undefined;

		const onUpdate = (run: Run<"training">): void => {
			if (championRound === undefined) events.onBegin(run, settings);
			events.onUpdate(run);
			if (run.state === "failed") return;
			const { checkpoint, training } = run.view;
			const crowned = training.champion.round !== championRound;
			championRound = training.champion.round;
			if (crowned) fig.attempt(() => chooseFly({ ...plan, checkpoint }));
			if (!crowned && run.state === "running" && performance.now() - savedAt < saveEveryMs) return;
			savedAt = performance.now();
			const unfinished = run.state === "finished" ? undefined : { ...plan.unfinished, snapshot: run.snapshot };
			const fly = { ...plan, checkpoint, about: about(run.view), decisions: training.decisions, unfinished };
			fig.attempt(async () => {
				if ((await flyShelf.save(fly)) || run.ended) return;
				run.stop();
				fig.notify("The fly in training was deleted in another tab, so its training has stopped.");
			});
		};
		const run = fig.run("training", { settings, from }, { snapshot, resumable: true, onUpdate });
		this.current = { id: plan.id, run };
		return run;
	}
}
