// Circuits that the reader supplied. Each is stored once, for as long as an item on the shelf uses it.
import type { Bytes } from "../engine/wire.ts";
import { kinds, type Transaction, transact } from "./database.ts";

const inMemory = new Map<string, Bytes>();

/** Notes a circuit's file, to be stored with the first item that uses it. */
export function offerCircuit(digest: string, file: Bytes): void {
	inMemory.set(digest, file);
}

/** Whether a loaded circuit came from the reader. The engine has the synthetic one of its own. */
export function isSupplied(digest = ""): boolean {
	return inMemory.has(digest);
}

/** The circuit file to load before an item, or nothing if it runs on the site's own. */
export async function circuitFile({ circuit }: { circuit?: string }): Promise<Bytes | undefined> {
	if (!circuit) return undefined;
	if (!inMemory.has(circuit)) {
		const read = (transaction: Transaction<"readonly">): Promise<Bytes | undefined> =>
			transaction.objectStore("circuits").get(circuit);
		const file = await transact("readonly", read).catch(() => undefined);
		// Another tab may erase the stored copy while this one trains a new fly on it.
		if (file) offerCircuit(circuit, file);
	}
	return inMemory.get(circuit);
}

export async function storeCircuit(transaction: Transaction<"readwrite">, digest: string): Promise<void> {
	const [store, file] = [transaction.objectStore("circuits"), inMemory.get(digest)];
	if (file && !(await store.getKey(digest))) await store.put(file, digest);
}

export async function dropUnusedCircuits(transaction: Transaction<"readwrite">): Promise<void> {
	const items = await Promise.all(kinds.map((kind) => transaction.objectStore(kind).getAll()));
	const used = new Set(items.flat().map(({ circuit }) => circuit));
	const store = transaction.objectStore("circuits");
	for (const digest of await store.getAllKeys()) if (!used.has(digest)) await store.delete(digest);
}
