// The page's own copies of the engine's modules: called synchronously, and replaced if one crashes.
import { releaseInBackground } from "./background.ts";
import type { CircuitInfo, CommonExport, Exports, Handle } from "./exports.gen.ts";
import { type Args, EngineCrash, type Instance, instantiate, type Result } from "./instance.ts";
import { absolute, fetchBytes, firstModule, manifest } from "./manifest.ts";
import { fetchModule, moduleOfCall } from "./modules.ts";
import { type SharedCall, sharedBacklog, sharedCalls } from "./shared.ts";

interface Copy {
	starting?: Promise<void>;
	instance?: Instance;
	backlog(): SharedCall[];
}

const copies = new Map<string, Copy>();
const crashListeners = new Set<() => void>();
let circuit: CircuitInfo | undefined;
let pathway: Promise<string> | undefined;

async function start(module: string, copy: Copy): Promise<void> {
	const compiled = fetchModule(module).then((code) => code.module);
	const [instance, circuitFile] = await Promise.all([
		instantiate(compiled, absolute(manifest.wasmExec)),
		circuit || module !== firstModule ? null : fetchBytes(manifest.circuit),
	]);
	copy.instance = instance;
	if (circuitFile) circuit = share("circuit.load", circuitFile);
}

/** Resolves once a module's exports may be called. After a failure or a crash, calling it again starts afresh. */
export function engineReady(module = firstModule): Promise<void> {
	const copy = copies.get(module) ?? { backlog: sharedBacklog() };
	copies.set(module, copy);
	copy.starting ??= start(module, copy).catch((error: unknown) => {
		if (copies.get(module) === copy) copies.delete(module);
		throw error;
	});
	return copy.starting;
}

function callModule<N extends keyof Exports>(
	module: string,
	name: N,
	args: Args<N>,
	onHandle?: (handle: Handle) => void,
): Result<N> {
	const copy = copies.get(module);
	if (!copies.get(firstModule)?.instance) throw new EngineCrash("the engine is restarting");
	if (!copy?.instance) throw new TypeError(`${name} is in the ${module} module: await fig.load("${name}") first`);
	try {
		for (const shared of copy.backlog()) if (!shared.workersOnly) copy.instance(shared.name, shared.args);
		return copy.instance(name, args, onHandle);
	} catch (error) {
		if (error instanceof EngineCrash) {
			copies.clear();
			for (const listener of crashListeners) queueMicrotask(listener);
		}
		throw error;
	}
}

/** Calls an export of internal/figure. A figure uses its own `call`, which also releases handles. */
export function call<N extends keyof Exports>(name: N, args: Args<N>, onHandle?: (handle: Handle) => void): Result<N> {
	return callModule(moduleOfCall(name, args), name, args, onHandle);
}

/** Calls an export here, and has every other module, worker and later engine call it before its next call. */
export function share<N extends CommonExport>(name: N, args: Args<N>): Result<N> {
	const result = call(name, args);
	// A large circuit takes long to parse, and most runs name another.
	sharedCalls.push({ name, args, until: name === "circuit.load" ? (result as CircuitInfo).digest : undefined });
	copies.get(firstModule)?.backlog(); // it has had this one
	return result;
}

/** Lets go of live objects, whichever module holds them. Those of a crashed engine are gone already. */
export function release(...handles: Handle[]): void {
	const ids = handles.map((handle) => handle.$handle);
	releaseInBackground(ids);
	if (ids.length === 0 || !copies.get(firstModule)?.instance) return;
	for (const [module, { instance }] of copies) if (instance) callModule(module, "release", ids);
}

/** The circuit that the site was built with. Its digest is how exports and jobs name it. */
export function siteCircuit(): CircuitInfo {
	if (!circuit) throw new Error("the engine is not ready");
	return circuit;
}

/** Loads the site's escape pathway everywhere and gives its digest, or nothing if the build has none. */
export async function loadPathway(): Promise<string | undefined> {
	if (!manifest.pathway) return undefined;
	pathway ??= fetchBytes(manifest.pathway)
		.then((file) => share("pathway.load", file))
		.catch((error: unknown) => {
			pathway = undefined;
			throw error;
		});
	return pathway;
}

const readyCircuits = new Map<string, Promise<string>>();

/** Loads a ready circuit such as "worm" everywhere and gives its digest, or nothing if the build lacks its data. */
export async function loadReady(name: string): Promise<string | undefined> {
	const file = manifest.circuits.find((circuit) => circuit.name === name)?.file;
	if (!file) return undefined;
	const loading = readyCircuits.get(name) ?? fetchBytes(file).then((bytes) => share("circuit.load", bytes).digest);
	readyCircuits.set(name, loading);
	return loading.catch((error: unknown) => {
		readyCircuits.delete(name);
		throw error;
	});
}

export function onEngineCrash(listener: () => void): void {
	crashListeners.add(listener);
}
