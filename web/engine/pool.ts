// The Web Workers that all runs share. Jobs are pure, so a dead worker's are simply given out again.
import type { Code } from "./modules.ts";
import { Thread, WorkerLost } from "./thread.ts";
import type { Bytes } from "./wire.ts";

const mostWorkers = 8;
const attemptsPerJob = 3;
/** Jobs take about 100 ms, so this long is death. */
const silenceMs = 20_000;

/** A job on a large circuit can take seconds. If nobody wants it any more, a new worker is quicker than waiting. */
const unwantedMs = 700;

export const poolSize = Math.min(mostWorkers, navigator.hardwareConcurrency || 2);

interface Task {
	code: Code;
	job: Bytes;
	roundSize: number;
	failures: number;
	signal: AbortSignal;
	resolve(result: Bytes): void;
	reject(error: unknown): void;
}

let waiting: Task[] = [];
let pool: Thread[] = [];

/** Replaces the workers that have died or been idle. */
function fullPool(): Thread[] {
	pool = pool.filter((thread) => !thread.lost);
	while (pool.length < poolSize) pool.push(new Thread());
	return pool;
}

/** Starts a module in the pool while a run's first round is being planned. */
export function warmUp(code: Code): void {
	for (const thread of fullPool()) thread.prepare(code);
}

async function give(thread: Thread, task: Task): Promise<void> {
	let timer: number | undefined;
	const giveUp = (): void => {
		timer = setTimeout(() => thread.dismiss(), unwantedMs);
	};
	task.signal.addEventListener("abort", giveUp);
	try {
		// A job that is merely slow, as on a very large circuit, gets longer at each attempt.
		task.resolve(await thread.call(task.code, "job.work", task.job, { patienceMs: silenceMs * 4 ** task.failures }));
	} catch (error) {
		if (error instanceof WorkerLost && error.atWork) task.failures++;
		if (error instanceof WorkerLost && task.failures < attemptsPerJob) waiting.unshift(task);
		else task.reject(error);
	}
	task.signal.removeEventListener("abort", giveUp);
	clearTimeout(timer);
	dispatch();
}

function dispatch(): void {
	waiting = waiting.filter((task) => !task.signal.aborted);
	for (let task = waiting[0]; task; task = waiting[0]) {
		const leastBusy = fullPool().reduce((best, thread) => (thread.load < best.load ? thread : best));
		// A second job in hand keeps a worker busy while the page draws a frame.
		if (leastBusy.load >= 2) return;
		waiting.shift();
		void give(leastBusy, task);
	}
}

/** Does a round of a module's encoded jobs. Once the signal is aborted, the promise may never settle. */
export function work(code: Code, jobs: Bytes[], signal: AbortSignal): Promise<Bytes[]> {
	const common = { code, roundSize: jobs.length, failures: 0, signal };
	const results = jobs.map(
		(job) => new Promise<Bytes>((resolve, reject) => waiting.push({ ...common, job, resolve, reject })),
	);
	// Short rounds go first, so that training is not held up behind each round of a study.
	waiting.sort((a, b) => a.roundSize - b.roundSize);
	dispatch();
	return Promise.all(results);
}
