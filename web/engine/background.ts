// One worker for each module, which steers its runs and answers its asynchronous exports.
import type { AsyncExports, Handle } from "./exports.gen.ts";
import type { Args, Result } from "./instance.ts";
import { type Code, fetchModule, moduleOf } from "./modules.ts";
import { Thread } from "./thread.ts";

/** Unlike a job, a call here cannot be given out again, and a large file may take a phone minutes. */
const patienceMs = 300_000;

const threads = new Map<string, Thread>();

/** Calls that all go to one worker, and so can share handles. They fail if it has died. */
export type Ask = <N extends keyof AsyncExports>(
	name: N,
	args: Args<N>,
	onHandle?: (handle: Handle) => void,
) => Promise<Result<N>>;

function threadNamed(worker: string): Thread {
	const known = threads.get(worker);
	const thread = known && !known.lost ? known : new Thread();
	threads.set(worker, thread);
	return thread;
}

/** Starts a module in its background worker before its first call. */
export function warmUpBackground(code: Code): void {
	threadNamed(code.name).prepare(code);
}

export function background(code: Code, worker = code.name): Ask {
	const thread = threadNamed(worker);
	return (name, args, onHandle) => thread.call(code, name, args, { patienceMs, onHandle });
}

/** Calls an asynchronous export, fetching its module if need be. A figure uses its own `ask`. */
export const ask: Ask = async (name, args, onHandle) =>
	background(await fetchModule(moduleOf("exports", name)))(name, args, onHandle);

/** As `ask`, for a call of seconds: a worker of its own holds nothing else up, and gives its memory back when idle. */
export const askApart: Ask = async (name, args, onHandle) =>
	background(await fetchModule(moduleOf("exports", name)), "apart")(name, args, onHandle);

export function releaseInBackground(ids: number[]): void {
	for (const thread of threads.values()) for (const id of ids) thread.release(id);
}
