/** What the build tells the page. URLs are relative to the page. */
export interface Manifest {
	engine: string;
	wasmExec: string;
	worker: string;
	circuit: string;
	circuitKind: "measured" | "synthetic" | "custom";
	pathway?: string;
	checkpoint?: string;
	arcade?: string;
	originals: string;
	results: Record<string, string>;
}

export const manifest: Manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "{}");

export function absolute(url: string): string {
	return new URL(url, document.baseURI).href;
}

/** A file of the site could not be fetched: the network is down, or a new release has replaced it. */
export class MissingFile extends Error {}

export async function fetchBytes(url: string): Promise<Uint8Array<ArrayBuffer>> {
	try {
		const response = await fetch(url);
		if (!response.ok) throw new Error(`the server answered ${response.status}`);
		return new Uint8Array(await response.arrayBuffer());
	} catch (cause) {
		throw new MissingFile(`${url} did not arrive`, { cause });
	}
}

export async function fetchJson<T>(url: string): Promise<T> {
	return JSON.parse(new TextDecoder().decode(await fetchBytes(url)));
}
