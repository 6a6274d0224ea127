// The page's driver of long work: it takes rounds of jobs from Go and has the pool do them.
import { call, release } from "./engine.ts";
import type { Handle, Runs } from "./exports.gen.ts";
import { poolSize, work } from "./pool.ts";
import type { Bytes } from "./wire.ts";

export type RunName = keyof Runs;
export type RunState = "running" | "paused" | "finished" | "stopped" | "failed";

export interface RunOptions<N extends RunName> {
	/** Called a few times a second, and at every change of state. */
	onUpdate(run: Run<N>): void;
	/** From `snapshot()` of a run that had the same arguments. */
	snapshot?: Bytes;
	/** Fewer make progress livelier, where jobs are long. */
	jobsPerWorker?: number;
}

/** As in the goroutine driver: a trainer splits its rounds by this. */
const usualJobsPerWorker = 16;
const updateEveryMs = 200;

export class Run<N extends RunName> {
	state: RunState = "paused";
	/** What Go last reported. It stays readable after the run has ended. */
	view: Runs[N]["view"];
	/** Work done and to do, in the run's own unit. */
	progress = { done: 0, total: 0 };
	error?: unknown;

	private readonly handle: Handle<"LiveRun">;
	private readonly onUpdate: (run: Run<N>) => void;
	private readonly width: number;
	private driving = new AbortController();
	private pace = { seconds: 0, done: 0 };

	/** Makes the run, paused. Bad arguments throw here; later faults end it as "failed". */
	constructor(name: N, args: Runs[N]["args"], { onUpdate, snapshot, jobsPerWorker }: RunOptions<N>) {
		this.width = poolSize * (jobsPerWorker ?? usualJobsPerWorker);
		this.onUpdate = onUpdate;
		this.handle = call("run.start", { name, args, snapshot });
		this.view = call("run.view", this.handle) as Runs[N]["view"];
	}

	get ended(): boolean {
		return this.state !== "running" && this.state !== "paused";
	}

	/** Units of work a second, pauses left out. */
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
		const { signal } = this.driving;
		this.drive(signal).catch((error: unknown) => {
			if (!signal.aborted) this.fail(error);
		});
	}

	/** Drops the round in hand, which is asked for again on resuming. */
	pause(): void {
		if (this.state === "running") this.halt("paused");
	}

	stop(): void {
		if (!this.ended) this.halt("stopped");
	}

	/** Ends the run without a last update, for an owner that is going away. */
	abandon(): void {
		if (this.ended) return;
		this.state = "stopped";
		this.driving.abort();
		release(this.handle);
	}

	/** The state after the last merged round. It can be taken up to and within the last update. */
	snapshot(): Bytes {
		return call("run.snapshot", this.handle);
	}

	private async drive(signal: AbortSignal): Promise<void> {
		let updatedAt = Number.NEGATIVE_INFINITY;
		let roundAt = 0;
		for (let results: Bytes[] = []; ; ) {
			// Yielding first lets the caller of resume() finish before any update reaches it.
			await Promise.resolve();
			if (signal.aborted) return;
			const round = call("run.advance", { run: this.handle, results, width: this.width });
			const now = performance.now();
			if (results.length > 0) {
				this.pace.seconds += (now - roundAt) / 1000;
				this.pace.done += round.progress.done - this.progress.done;
			}
			[roundAt, this.progress] = [now, round.progress];
			if (round.jobs.length === 0) return this.halt("finished");
			if (now - updatedAt >= updateEveryMs) {
				updatedAt = now;
				// In a task of its own, after the workers have their jobs.
				setTimeout(() => this.updateWhileDriving(signal));
			}
			results = await work(round.jobs, signal);
		}
	}

	private updateWhileDriving(signal: AbortSignal): void {
		try {
			if (!signal.aborted) this.update();
		} catch (error) {
			this.fail(error);
		}
	}

	private update(): void {
		this.view = call("run.view", this.handle) as Runs[N]["view"];
		this.onUpdate(this);
	}

	private halt(state: RunState): void {
		this.state = state;
		this.driving.abort();
		try {
			this.update();
			if (this.ended) release(this.handle);
		} catch (error) {
			this.fail(error);
		}
	}

	private fail(error: unknown): void {
		[this.state, this.error] = ["failed", error];
		this.driving.abort();
		release(this.handle);
		this.onUpdate(this);
	}
}
