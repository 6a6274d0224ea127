/** The names that one of the engine's modules answers to. */
export type Offer = Partial<Record<"exports" | "runs" | "settings", string[]>>;

/** What the build tells the page. URLs are relative to the page. */
export interface Manifest {
	modules: Record<string, { url: string; offer: Offer }>;
	wasmExec: string;
	worker: string;
	circuit: string;
	circuitKind: "measured" | "synthetic" | "custom";
	circuits: ReadyCircuit[];
	pathway?: string;
	checkpoint?: string;
	arcade?: string;
	originals: string;
	results: Record<string, string>;
}

/** A circuit that a page can offer, and fetch when it is asked for. Without `file`, this build lacks its data. */
export interface ReadyCircuit {
	name: string;
	title: string;
	credit: string;
	assumptions: string[];
	digest: string;
	file?: string;
	counts?: { cells: number; edges: number; contacts: number; inputs: number; readouts: number };
}

export const manifest: Manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "{}");

/** The module that loads first. It answers to every name that no other offers. */
export const firstModule = "live";

export function absolute(url: string): string {
	return new URL(url, document.baseURI).href;
}

/** A file of the site could not be fetched: the network is down, or a new release has replaced it. */
export class MissingFile extends Error {}

/** Fetches a file of the site and reads it, giving any failure as a MissingFile. */
export async function fetchWith<T>(url: string, read: (response: Response) => Promise<T>): Promise<T> {
	try {
		const response = await fetch(url);
		if (!response.ok) throw new Error(`the server answered ${response.status}`);
		return await read(response);
	} catch (cause) {
		// The engine did arrive, and this browser cannot run it.
		if (cause instanceof WebAssembly.CompileError)
			throw new Error(`the engine could not be compiled: ${cause.message}`);
		throw new MissingFile(`${url} did not arrive`, { cause });
	}
}

export function fetchBytes(url: string): Promise<Uint8Array<ArrayBuffer>> {
	return fetchWith(url, async (response) => new Uint8Array(await response.arrayBuffer()));
}

export function fetchJson<T>(url: string): Promise<T> {
	return fetchWith(url, (response) => response.json());
}
