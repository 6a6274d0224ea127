// The driver of long work. Go plans and merges each round in a background worker and the pool does its
// jobs, so the page only passes them along.
import { type Ask, background, releaseInBackground, warmUpBackground } from "./background.ts";
import type { Handle, Runs } from "./exports.gen.ts";
import { type Code, fetchModule, moduleOf } from "./modules.ts";
import { poolSize, warmUp, work } from "./pool.ts";
import type { Bytes } from "./wire.ts";

export type RunName = keyof Runs;
export type RunState = "running" | "paused" | "finished" | "stopped" | "failed";

/** What can be known of a run and done to it from the start, while its module may still be on its way. */
export interface RunControl {
	readonly state: RunState;
	readonly ended: boolean;
	/** Resolves when it ends, for whatever reason. */
	readonly whenEnded: Promise<void>;
	readonly error?: unknown;
	/** Work done and to do, in the run's own unit. */
	readonly progress: { done: number; total: number };
	/** Units of work a second, pauses left out. */
	readonly rate: number;
	readonly secondsLeft: number | undefined;
	/** Drops the round in hand, which is asked for again on resuming. */
	pause(): void;
	resume(): void;
	stop(): void;
	/** Ends the run without a last update, for an owner that is going away. */
	abandon(): void;
}

/** A run once Go has reported on it, as `onUpdate` gets it. */
export interface Run<N extends RunName> extends RunControl {
	/** What Go last reported. It stays readable after the run has ended. */
	readonly view: Runs[N]["view"];
	/** The run's state at the moment of `view`, if it was started with `resumable`. */
	readonly snapshot: Bytes;
}

export interface RunOptions<N extends RunName> {
	/** Called a few times a second and at every change of state, from Go's first report on. */
	onUpdate(run: Run<N>): void;
	/** Has each update carry a snapshot. */
	resumable?: boolean;
	/** Resumes a run that had the same arguments. */
	snapshot?: Bytes;
}

const updateEveryMs = 200;

interface Steering {
	code: Code;
	ask: Ask;
	handle: Handle<"LiveRun">;
}

/** Starts the workers for a run that the reader seems about to ask for. Unused, they end after a minute. */
export async function expectRun(name: RunName): Promise<void> {
	const code = await fetchModule(moduleOf("runs", name));
	warmUpBackground(code);
	warmUp(code);
}

async function open(name: RunName, args: unknown, snapshot?: Bytes): Promise<Steering> {
	const code = await fetchModule(moduleOf("runs", name));
	const ask = background(code);
	const starting = ask("run.start", { name, args, snapshot });
	warmUp(code);
	return { code, ask, handle: await starting };
}

export class Driver<N extends RunName> implements Run<N> {
	state: RunState = "paused";
	view!: Runs[N]["view"];
	snapshot!: Bytes;
	progress = { done: 0, total: 0 };
	error?: unknown;
	readonly whenEnded: Promise<void>;

	private readonly steering: Promise<Steering>;
	private announceEnd?: () => void;
	private driving = new AbortController();
	private reported = false;
	private pace = { seconds: 0, done: 0 };

	/** Starts the run. Any fault, bad arguments included, ends it as "failed". */
	constructor(
		name: N,
		args: Runs[N]["args"],
		private readonly options: RunOptions<N>,
	) {
		this.whenEnded = new Promise((resolve) => {
			this.announceEnd = resolve;
		});
		this.steering = open(name, structuredClone(args), options.snapshot);
		this.resume();
	}

	get ended(): boolean {
		return this.state !== "running" && this.state !== "paused";
	}

	get rate(): number {
		return this.pace.seconds > 0 ? this.pace.done / this.pace.seconds : 0;
	}

	get secondsLeft(): number | undefined {
		return this.rate > 0 ? Math.max(0, this.progress.total - this.progress.done) / this.rate : undefined;
	}

	resume(): void {
		if (this.state !== "paused") return;
		this.state = "running";
		this.driving = new AbortController();
		this.drive(this.driving.signal).catch((error: unknown) => this.fail(error));
	}

	pause(): void {
		if (this.state === "running") this.halt("paused");
	}

	stop(): void {
		if (!this.ended) this.halt("stopped");
	}

	abandon(): void {
		this.reported = false;
		this.stop();
	}

	private async drive(signal: AbortSignal): Promise<void> {
		const { code, ask, handle } = await this.steering;
		let reportedAt = Number.NEGATIVE_INFINITY;
		let roundAt = 0;
		for (let results: Bytes[] = []; !signal.aborted; ) {
			const round = await ask("run.advance", { run: handle, results, threads: poolSize });
			if (signal.aborted) return;
			const now = performance.now();
			if (results.length > 0) {
				this.pace.seconds += (now - roundAt) / 1000;
				this.pace.done += round.progress.done - this.progress.done;
			}
			[roundAt, this.progress] = [now, round.progress];
			if (round.jobs.length === 0) return this.report(() => this.halt("finished"));
			if (now - reportedAt >= updateEveryMs) {
				reportedAt = now;
				// Go makes the report while the pool is at work.
				this.report(() => this.options.onUpdate(this)).catch((error: unknown) => this.fail(error));
			}
			results = await work(code, round.jobs, signal);
		}
	}

	private async report(announce: () => void): Promise<void> {
		const { ask, handle } = await this.steering;
		const { view, snapshot } = await ask("run.report", { run: handle, snapshot: this.options.resumable ?? false });
		if (this.ended) return;
		[this.view, this.snapshot, this.reported] = [view as Runs[N]["view"], snapshot, true];
		announce();
	}

	private fail(error: unknown): void {
		if (this.ended) return;
		this.error = error;
		this.halt("failed");
	}

	private halt(state: RunState): void {
		this.state = state;
		this.driving.abort();
		if (this.ended) {
			this.steering.then(({ handle }) => releaseInBackground([handle.$handle])).catch(() => undefined);
			this.announceEnd?.();
		}
		if (this.reported) this.options.onUpdate(this);
	}
}
