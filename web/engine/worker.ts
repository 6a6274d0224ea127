// What runs in a worker: a copy of each module that it is sent, answering calls in the order they come.
import type { Handle } from "./exports.gen.ts";
import { type AnyExport, type Args, EngineCrash, type Instance, instantiate } from "./instance.ts";
import type { Code } from "./modules.ts";

/** A call that is `unanswered` must succeed. */
export type ToWorker =
	{ code: Code; wasmExec: string } | { module: string; name: AnyExport; args: Args<AnyExport>; unanswered?: boolean };
export type FromWorker = { result: unknown; handles: Handle[] } | { error: string; fatal: boolean };

const instances = new Map<string, Instance>();

async function serve(message: ToWorker): Promise<void> {
	try {
		if ("code" in message) {
			instances.set(message.code.name, await instantiate(Promise.resolve(message.code.module), message.wasmExec));
			return;
		}
		const handles: Handle[] = [];
		const result = instances.get(message.module)?.(message.name, message.args, (handle) => handles.push(handle));
		const transfer = result instanceof Uint8Array ? [result.buffer] : [];
		if (!message.unanswered) postMessage({ result, handles } satisfies FromWorker, { transfer });
	} catch (error) {
		const fatal = "code" in message || message.unanswered || error instanceof EngineCrash;
		postMessage({ error: (error as Error).message, fatal } satisfies FromWorker);
	}
}

let queue = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
	queue = queue.then(() => serve(data));
});
