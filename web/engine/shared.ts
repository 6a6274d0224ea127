// Calls that every copy of every module must have had, such as loading a circuit that jobs name.
import type { AsyncExports } from "./exports.gen.ts";
import type { AnyExport, Args } from "./instance.ts";

export interface SharedCall {
	name: AnyExport;
	args: Args<AnyExport>;
	/** A worker puts the call off until a request holds this text. */
	until?: string;
	/** The page's own copies leave it out. */
	workersOnly?: true;
}

/** A call that a later one has replaced leaves a gap. */
export const sharedCalls: (SharedCall | undefined)[] = [];

/**
 * Has each worker make a call before the first request that holds some text, in place of any earlier call of that name.
 * It is for loading what the main thread has no time for. Ask it once first, since in a worker it must not fail.
 */
export function shareWithWorkers<N extends keyof AsyncExports>(name: N, args: Args<N>, until: string): void {
	for (const [i, earlier] of sharedCalls.entries()) if (earlier?.name === name) sharedCalls[i] = undefined;
	sharedCalls.push({ name, args, until, workersOnly: true });
}

/** For one copy of a module: each call of the result gives the shared calls that it has not had yet. */
export function sharedBacklog(): () => SharedCall[] {
	let had = 0;
	return () => {
		const backlog = sharedCalls.slice(had).filter((call) => call !== undefined);
		had = sharedCalls.length;
		return backlog;
	};
}
