// The reader's flies, kept in IndexedDB. It needs no engine, so the arcade reads it too.
// What storage refuses stays in memory, marked unsaved, until the page closes.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { TrainSettings } from "../engine/exports.gen.ts";
import type { Bytes } from "../engine/wire.ts";

/** A stored record. Later releases must go on reading it: add fields, or migrate in `upgrade`. */
export interface Fly {
	id: string;
	name: string;
	/** Milliseconds since 1970. */
	created: number;
	/** One line on how it was made and how well it did. */
	about: string;
	/** Its checkpoint file. */
	checkpoint: Bytes;
	/** The digest of its circuit, if the reader supplied that: see `circuitFile`. */
	circuit?: string;
	/** The digest of the escape pathway that it senses through, if any. */
	pathway?: string;
	/** Decisions trained so far. */
	decisions: number;
	/** How to carry on training, until that has finished. */
	unfinished?: { settings: TrainSettings; from?: Bytes; snapshot: Bytes; revision: number };
}

export type ListedFly = Fly & { unsaved?: true };

interface Schema extends DBSchema {
	flies: { key: string; value: Fly };
	circuits: { key: string; value: Bytes };
}

const unsaved = new Map<string, Fly>();
const circuits = new Map<string, Bytes>();
const listeners = new Set<() => void>();
let otherTabs: BroadcastChannel | undefined;
let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
	opening ??= openDB<Schema>("small-brains", 1, {
		upgrade(created) {
			created.createObjectStore("flies", { keyPath: "id" });
			created.createObjectStore("circuits");
		},
		// Makes way for a newer release in another tab.
		blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
	});
	return opening;
}

function tellListeners(): void {
	for (const listener of listeners) listener();
}

function warnOfLoss(event: Event): void {
	event.preventDefault();
}

function changed(): void {
	if (unsaved.size > 0) addEventListener("beforeunload", warnOfLoss);
	else removeEventListener("beforeunload", warnOfLoss);
	otherTabs?.postMessage(null);
	tellListeners();
}

/** Calls back when the shelf changes, in this tab or another. */
export function watchShelf(listener: () => void, signal?: AbortSignal): void {
	otherTabs ??= Object.assign(new BroadcastChannel("small-brains shelf"), { onmessage: tellListeners });
	listeners.add(listener);
	signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** Newest first. Where storage is denied, these are the unsaved flies alone. */
export async function listFlies(): Promise<ListedFly[]> {
	const stored = await database()
		.then((opened) => opened.getAll("flies"))
		.catch(() => []);
	const inMemory = [...unsaved.values()].map((fly): ListedFly => ({ ...fly, unsaved: true }));
	return [...inMemory, ...stored.filter(({ id }) => !unsaved.has(id))].sort((a, b) => b.created - a.created);
}

export function newFlyId(): string {
	return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** Edits a fly as it is stored now, in one transaction, so that tabs never undo each other. */
async function edit(id: string, change: (present: Fly | undefined) => Fly | undefined): Promise<void> {
	let fly = change(unsaved.get(id));
	try {
		const transaction = (await database()).transaction(["flies", "circuits"], "readwrite");
		const write = async (): Promise<void> => {
			const flies = transaction.objectStore("flies");
			const stored = await flies.get(id);
			fly = change(unsaved.get(id) ?? stored);
			if (!fly) return;
			const file = circuits.get(fly.circuit ?? "");
			if (file && !stored) await transaction.objectStore("circuits").put(file, fly.circuit);
			await flies.put(fly);
		};
		await Promise.all([write(), transaction.done]);
		unsaved.delete(id);
	} catch {
		if (fly) unsaved.set(id, fly);
	}
	changed();
}

/**
 * Adds a fly, or records its further training. Training is the same in every tab, so the copy that
 * has gone further wins; a name that the reader gave is kept.
 */
export function saveFly(fly: Fly): Promise<void> {
	return edit(fly.id, (present) => {
		if (present && present.decisions > fly.decisions) return present;
		return { ...fly, name: present?.name ?? fly.name };
	});
}

export function renameFly(id: string, name: string): Promise<void> {
	return edit(id, (present) => present && { ...present, name });
}

/** Also frees its circuit if no other fly uses that, keeping it in memory in case of an undo. */
export async function deleteFly({ id, circuit }: Fly): Promise<void> {
	await circuitFile({ circuit });
	const opened = await database().catch(() => undefined);
	if (opened) {
		const transaction = opened.transaction(["flies", "circuits"], "readwrite");
		await transaction.objectStore("flies").delete(id);
		const others = await transaction.objectStore("flies").getAll();
		if (circuit && !others.some((fly) => fly.circuit === circuit)) {
			await transaction.objectStore("circuits").delete(circuit);
		}
		await transaction.done;
	}
	unsaved.delete(id);
	changed();
}

/** Notes a circuit that the reader supplied. It is stored with the first fly that uses it. */
export function offerCircuit(digest: string, file: Bytes): void {
	circuits.set(digest, file);
}

/** The circuit file to load before a fly's checkpoint, or nothing if it runs on the site's own. */
export async function circuitFile({ circuit }: Pick<Fly, "circuit">): Promise<Bytes | undefined> {
	if (!circuit) return undefined;
	const opened = await database().catch(() => undefined);
	const file = circuits.get(circuit) ?? (await opened?.get("circuits", circuit));
	// Another tab may delete the stored copy while this one trains a new fly on it.
	if (file) offerCircuit(circuit, file);
	return file;
}
