// The Web Workers that all runs share. Jobs are pure, so a dead worker's are simply given out again.
import { engineModule, sharedCalls } from "./engine.ts";
import { absolute, manifest } from "./manifest.ts";
import type { Bytes } from "./wire.ts";
import type { FromWorker, ToWorker } from "./worker.ts";

const mostWorkers = 8;
const attemptsPerJob = 3;
/** A worker that the browser kills sends no event. Jobs take about 100 ms, so this long is death. */
const silenceMs = 20_000;
/** Each worker holds tens of megabytes, which an idle pool gives back. */
const idleMs = 60_000;

export const poolSize = Math.min(mostWorkers, navigator.hardwareConcurrency || 2);

interface Task {
	job: Bytes;
	roundSize: number;
	failures: number;
	signal: AbortSignal;
	resolve(result: Bytes): void;
	reject(error: Error): void;
}

let waiting: Task[] = [];
const members = new Set<Member>();

class Member {
	readonly tasks: Task[] = [];
	private readonly worker = new Worker(absolute(manifest.worker), { type: "module" });
	private sharedCount = 0;
	private timer = 0;

	constructor(module: WebAssembly.Module) {
		this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
		this.worker.onerror = (event) => {
			event.preventDefault();
			this.retire(event.message || "a worker could not start; if the site was updated, reload the page");
		};
		this.post({ module, wasmExec: absolute(manifest.wasmExec) });
		this.watch();
	}

	give(task: Task): void {
		for (const shared of sharedCalls.slice(this.sharedCount)) this.post({ shared });
		this.sharedCount = sharedCalls.length;
		this.post({ job: task.job });
		if (this.tasks.push(task) === 1) this.watch();
	}

	private post(message: ToWorker): void {
		this.worker.postMessage(message);
	}

	private receive(message: FromWorker): void {
		if ("error" in message && message.fatal) {
			this.retire(message.error);
			return;
		}
		const task = this.tasks.shift();
		if ("result" in message) task?.resolve(message.result);
		else task?.reject(new Error(message.error));
		this.watch();
		void dispatch();
	}

	private watch(): void {
		clearTimeout(this.timer);
		// A job that is merely slow, as on a very large circuit, gets longer at each attempt.
		const task = this.tasks[0];
		const patience = task ? silenceMs * 4 ** task.failures : idleMs;
		this.timer = setTimeout(() => this.retire("a worker stopped answering"), patience);
	}

	private retire(cause: string): void {
		clearTimeout(this.timer);
		this.worker.onmessage = this.worker.onerror = null;
		this.worker.terminate();
		members.delete(this);
		const blamed = this.tasks[0];
		if (blamed && ++blamed.failures === attemptsPerJob) this.tasks.shift()?.reject(new Error(cause));
		waiting.unshift(...this.tasks);
		void dispatch();
	}
}

function leastBusy(module: WebAssembly.Module): Member {
	const [member] = [...members].sort((a, b) => a.tasks.length - b.tasks.length);
	if (member && (member.tasks.length === 0 || members.size >= poolSize)) return member;
	const recruit = new Member(module);
	members.add(recruit);
	return recruit;
}

async function dispatch(): Promise<void> {
	const module = await engineModule();
	waiting = waiting.filter((task) => !task.signal.aborted);
	for (let task = waiting[0]; task; task = waiting[0]) {
		const member = leastBusy(module);
		// A second job in hand keeps a worker busy while the page draws a frame.
		if (member.tasks.length >= 2) return;
		member.give(task);
		waiting.shift();
	}
}

/** Does a round of encoded jobs. Once the signal is aborted, the promise may never settle. */
export function work(jobs: Bytes[], signal: AbortSignal): Promise<Bytes[]> {
	const roundSize = jobs.length;
	const results = jobs.map(
		(job) =>
			new Promise<Bytes>((resolve, reject) => waiting.push({ job, roundSize, failures: 0, signal, resolve, reject })),
	);
	// Short rounds go first, so that training is not held up behind each round of a study.
	waiting.sort((a, b) => a.roundSize - b.roundSize);
	void dispatch();
	return Promise.all(results);
}
