// The page's end of one worker. It is sent a module with the first call that needs it.
import type { AsyncExports, Handle } from "./exports.gen.ts";
import type { Args, Result } from "./instance.ts";
import { absolute, manifest } from "./manifest.ts";
import type { Code } from "./modules.ts";
import { type SharedCall, sharedBacklog } from "./shared.ts";
import { frame } from "./wire.ts";
import type { FromWorker, ToWorker } from "./worker.ts";

/** A worker holds tens of megabytes, which it gives back after this long with nothing to do or to keep. */
const idleMs = 60_000;

/** The worker died before it answered. `atWork` says that this was the call which it had in hand. */
export class WorkerLost extends Error {
	constructor(
		cause: string,
		readonly atWork: boolean,
	) {
		super(cause);
	}
}

export interface CallOptions {
	/** A worker that the browser kills sends no event, so a silence this long is taken for death. */
	patienceMs: number;
	onHandle?(handle: Handle): void;
}

interface Pending extends CallOptions {
	module: string;
	resolve(result: never): void;
	reject(error: Error): void;
}

export class Thread {
	/** Why the worker has gone, once it has. */
	lost?: string;

	private readonly worker = new Worker(absolute(manifest.worker), { type: "module" });
	private readonly pending: Pending[] = [];
	private readonly backlogs = new Map<string, () => SharedCall[]>();
	/** The module that holds each live object. */
	private readonly held = new Map<number, string>();
	private timer = 0;

	constructor() {
		this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
		this.worker.onerror = (event) => {
			event.preventDefault();
			this.end(event.message || "a worker could not start; if the site was updated, reload the page");
		};
		this.watch();
	}

	/** How many calls it has yet to answer. */
	get load(): number {
		return this.pending.length;
	}

	/** Has the worker start a module, and catch up with the shared calls. */
	prepare(code: Code): void {
		if (!this.backlogs.has(code.name)) {
			this.backlogs.set(code.name, sharedBacklog());
			this.post({ code, wasmExec: absolute(manifest.wasmExec) });
		}
		for (const { until, name, args } of this.backlogs.get(code.name)?.() ?? []) {
			const shared = { name, args };
			const call: SharedCall = until ? { name: "defer", args: { until, request: frame(shared) } } : shared;
			this.post({ module: code.name, ...call, unanswered: true });
		}
	}

	call<N extends keyof AsyncExports>(code: Code, name: N, args: Args<N>, options: CallOptions): Promise<Result<N>> {
		return new Promise((resolve, reject) => {
			if (this.lost) throw new WorkerLost(this.lost, false);
			this.prepare(code);
			this.post({ module: code.name, name, args });
			if (this.pending.push({ ...options, module: code.name, resolve, reject }) === 1) this.watch();
		});
	}

	/** Lets go of a live object, if it is this worker's. */
	release(id: number): void {
		const module = this.held.get(id);
		if (!module || this.lost) return;
		this.held.delete(id);
		this.post({ module, name: "release", args: [id], unanswered: true });
		if (this.load === 0) this.watch();
	}

	/** Ends the worker, through no fault of the call that it has in hand. */
	dismiss(): void {
		this.end("a worker was dismissed", false);
	}

	private post(message: ToWorker): void {
		this.worker.postMessage(message);
	}

	private receive(message: FromWorker): void {
		if ("error" in message && message.fatal) {
			this.end(message.error);
			return;
		}
		const call = this.pending.shift();
		if ("error" in message) call?.reject(new Error(message.error));
		else if (call) {
			for (const handle of message.handles) {
				this.held.set(handle.$handle, call.module);
				call.onHandle?.(handle);
			}
			call.resolve(message.result as never);
		}
		this.watch();
	}

	private watch(): void {
		clearTimeout(this.timer);
		const [call] = this.pending;
		if (!call && this.held.size > 0) return;
		this.timer = setTimeout(() => this.end("a worker stopped answering"), call?.patienceMs ?? idleMs);
	}

	private end(cause: string, failed = true): void {
		clearTimeout(this.timer);
		this.lost = cause;
		this.worker.onmessage = this.worker.onerror = null;
		this.worker.terminate();
		for (const [i, call] of this.pending.splice(0).entries()) call.reject(new WorkerLost(cause, failed && i === 0));
	}
}
