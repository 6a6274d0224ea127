// One running copy of a module, in the page or in a worker.
import type { AsyncExports, Exports, Handle } from "./exports.gen.ts";
import { type Bytes, frame, unframe } from "./wire.ts";

export type AnyExport = keyof Exports | keyof AsyncExports;
export type Args<N extends AnyExport> = (Exports & AsyncExports)[N]["args"];
export type Result<N extends AnyExport> = (Exports & AsyncExports)[N]["result"];

/** Go panicked or exited, so the instance must be replaced. Any other error leaves it whole. */
export class EngineCrash extends Error {}

declare global {
	// Defined by wasm_exec.js and by wasm/engine.
	var Go: new () => {
		env: Record<string, string>;
		importObject: WebAssembly.Imports;
		run(instance: WebAssembly.Instance): Promise<void>;
	};
	var smallBrainsEngine: (request: Bytes) => Bytes;
}

export type Instance = <N extends AnyExport>(name: N, args: Args<N>, onHandle?: (handle: Handle) => void) => Result<N>;

interface Reply {
	result: never;
	error?: string;
	crashed?: boolean;
}

export async function instantiate(compiled: Promise<WebAssembly.Module>, wasmExecUrl: string): Promise<Instance> {
	const [module] = await Promise.all([compiled, globalThis.Go ?? import(wasmExecUrl)]);
	const go = new Go();
	// At this setting a first figure starts without a collection, and few hold up a frame or a job.
	go.env = { GOGC: "300" };
	void go.run(await WebAssembly.instantiate(module, go.importObject));
	const serve = globalThis.smallBrainsEngine;

	return (name, args, onHandle) => {
		const request = frame({ name, args });
		let reply: Reply;
		try {
			reply = unframe(serve(request), onHandle) as Reply;
		} catch (cause) {
			throw new EngineCrash("the engine stopped unexpectedly", { cause });
		}
		if (reply.error) throw reply.crashed ? new EngineCrash(reply.error) : new Error(reply.error);
		return reply.result;
	};
}
