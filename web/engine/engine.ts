// The page's own engine: loaded once, called synchronously, and replaced if it crashes.
import type { CircuitInfo, Handle } from "./exports.gen.ts";
import { type Args, EngineCrash, type ExportName, type Instance, instantiate, type Result } from "./instance.ts";
import { absolute, fetchBytes, fetchWith, manifest } from "./manifest.ts";

/** A call that every copy of the engine must have had, such as loading a circuit that jobs name. */
export interface SharedCall {
	name: ExportName;
	args: Args<ExportName>;
}

export const sharedCalls: SharedCall[] = [];

let compiled: Promise<WebAssembly.Module> | undefined;
let starting: Promise<void> | undefined;
let instance: Instance | undefined;
let circuit: CircuitInfo | undefined;
let pathway: string | undefined;
const crashListeners = new Set<() => void>();

/** Compiles while downloading. That insists on a MIME type which many hosts get wrong, so it is supplied. */
function compile({ body }: Response): Promise<WebAssembly.Module> {
	return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
}

export function engineModule(): Promise<WebAssembly.Module> {
	compiled ??= fetchWith(manifest.engine, compile).catch((error: unknown) => {
		compiled = undefined;
		throw error;
	});
	return compiled;
}

async function start(): Promise<void> {
	const [fresh, circuitFile] = await Promise.all([
		instantiate(engineModule(), absolute(manifest.wasmExec)),
		circuit ? null : fetchBytes(manifest.circuit),
	]);
	instance = fresh;
	for (const { name, args } of sharedCalls) instance(name, args);
	if (circuitFile) circuit = share("circuit.load", circuitFile);
}

/** Resolves once `call` may be used. After a failure or a crash, calling it again starts afresh. */
export function engineReady(): Promise<void> {
	starting ??= start().catch((error: unknown) => {
		starting = undefined;
		throw error;
	});
	return starting;
}

/** Calls an export of internal/api. A figure uses its own `call`, which also releases handles. */
export function call<N extends ExportName>(name: N, args: Args<N>, onHandle?: (handle: Handle) => void): Result<N> {
	if (!instance) throw new EngineCrash("the engine is restarting");
	try {
		return instance(name, args, onHandle);
	} catch (error) {
		if (error instanceof EngineCrash) {
			instance = starting = undefined;
			for (const listener of crashListeners) queueMicrotask(listener);
		}
		throw error;
	}
}

/** Calls an export here, and has every worker and every later engine call it too. */
export function share<N extends ExportName>(name: N, args: Args<N>): Result<N> {
	const result = call(name, args);
	sharedCalls.push({ name, args });
	return result;
}

/** Lets go of live objects. Those of a crashed engine are gone already. */
export function release(...handles: Handle[]): void {
	if (instance && handles.length > 0) {
		call(
			"release",
			handles.map((handle) => handle.$handle),
		);
	}
}

/** The circuit that the site was built with. Its digest is how exports and jobs name it. */
export function siteCircuit(): CircuitInfo {
	if (!circuit) throw new Error("the engine is not ready");
	return circuit;
}

/** Loads the site's escape pathway everywhere and gives its digest, or nothing if the build has none. */
export async function loadPathway(): Promise<string | undefined> {
	if (manifest.pathway) pathway ??= share("pathway.load", await fetchBytes(manifest.pathway));
	return pathway;
}

export function onEngineCrash(listener: () => void): void {
	crashListeners.add(listener);
}
