// Calls that every copy of every module must have had, such as loading a circuit that jobs name.
import type { CommonExport } from "./exports.gen.ts";
import type { Args } from "./instance.ts";

export interface SharedCall {
	name: CommonExport;
	args: Args<CommonExport>;
	/** A worker puts the call off until a request holds this text. */
	until?: string;
}

export const sharedCalls: SharedCall[] = [];

/** For one copy of a module: each call of the result gives the shared calls that it has not had yet. */
export function sharedBacklog(): () => SharedCall[] {
	let had = 0;
	return () => {
		const backlog = sharedCalls.slice(had);
		had = sharedCalls.length;
		return backlog;
	};
}
