// What the reader has made, of any kind, kept in this browser and shared by its tabs. It needs no engine, so
// the arcade reads it too. What storage refuses stays in memory, marked unsaved, until storage takes it.
import { dropUnusedCircuits, storeCircuit } from "./circuits.ts";
import { type Kind, transact } from "./database.ts";

/** What every stored record has. Later releases must go on reading it: add fields, or migrate in `upgrade`. */
export interface Item {
	id: string;
	name: string;
	/** Milliseconds since 1970. */
	created: number;
	/** The key of its circuit's file, if the reader supplied that: see `circuitFile`. */
	circuit?: string;
	/** When the reader deleted it. It can be restored until it is erased. */
	deleted?: number;
}

export type Listed<T extends Item> = T & { unsaved?: true };

/** All that is left of an erased item, so that a tab still working on it does not bring it back. */
interface Erased {
	id: string;
	erased: true;
}

const listeners = new Set<() => void>();
const withUnsaved = new Set<Kind>();
const otherTabs = Object.assign(new BroadcastChannel("small-brains shelf"), { onmessage: tellListeners });
let askedToPersist = false;

function tellListeners(): void {
	for (const listener of listeners) listener();
}

function warnOfLoss(event: Event): void {
	event.preventDefault();
}

/** Without this, a browser may clear the shelf when the disk is short or the site goes unvisited. */
function askToPersist(): void {
	if (askedToPersist) return;
	askedToPersist = true;
	// The storage manager is absent over plain HTTP.
	navigator.storage?.persist().catch(() => undefined);
}

/** Calls back when any shelf changes, in this tab or another. */
export function watchShelf(listener: () => void, signal?: AbortSignal): void {
	listeners.add(listener);
	signal?.addEventListener("abort", () => listeners.delete(listener));
}

export function newId(): string {
	return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** The items of one kind. */
export class Shelf<T extends Item> {
	private readonly unsaved = new Map<string, T>();
	/** What storage last held, which stays on show while it cannot be read. */
	private stored: T[] = [];

	/** `supersedes` says whether a copy being saved should replace the one on the shelf. */
	constructor(
		private readonly kind: Kind,
		private readonly supersedes: (fresh: T, present: T) => boolean = () => true,
	) {}

	/** Newest first. */
	async list(): Promise<Listed<T>[]> {
		return (await this.all()).filter(({ deleted }) => !deleted).sort((a, b) => b.created - a.created);
	}

	/** The last to be deleted first. */
	async listDeleted(): Promise<Listed<T>[]> {
		return (await this.all()).filter(({ deleted }) => deleted).sort((a, b) => (b.deleted ?? 0) - (a.deleted ?? 0));
	}

	/**
	 * Adds an item or brings it up to date, keeping the name that the reader gave it. The result is false
	 * if the reader has deleted it, which saving does not undo.
	 */
	async save(item: T): Promise<boolean> {
		askToPersist();
		const saved = await this.edit(item.id, (present) => {
			if (!present) return item;
			return this.supersedes(item, present) ? { ...item, name: present.name, deleted: present.deleted } : present;
		});
		return saved !== undefined && !saved.deleted;
	}

	async rename(id: string, name: string): Promise<void> {
		await this.edit(id, (present) => present && { ...present, name });
	}

	async delete(id: string): Promise<void> {
		await this.edit(id, (present) => present && { ...present, deleted: Date.now() });
	}

	async restore(id: string): Promise<void> {
		await this.edit(id, (present) => present && { ...present, deleted: undefined });
	}

	/** Frees the space that an item takes, and that of its circuit if nothing else uses it. */
	async erase(id: string): Promise<void> {
		const onlyInMemory = this.unsaved.has(id) && !this.stored.some((item) => item.id === id);
		await transact("readwrite", async (transaction) => {
			await transaction.objectStore(this.kind).put({ id, erased: true } satisfies Erased);
			await dropUnusedCircuits(transaction);
		}).catch((error: unknown) => {
			if (!onlyInMemory) throw error;
		});
		this.unsaved.delete(id);
		await this.changed(true);
	}

	private async all(): Promise<Listed<T>[]> {
		this.stored = await transact("readonly", (transaction) => transaction.objectStore(this.kind).getAll()).then(
			(records: (T | Erased)[]) => records.filter((record): record is T => !("erased" in record)),
			() => this.stored,
		);
		const inMemory = [...this.unsaved.values()].map((item): Listed<T> => ({ ...item, unsaved: true }));
		return [...inMemory, ...this.stored.filter(({ id }) => !this.unsaved.has(id))];
	}

	private async edit(id: string, change: (present?: T) => T | undefined): Promise<T | undefined> {
		const item = await this.write(id, change);
		await this.changed(!this.unsaved.has(id));
		return item;
	}

	/** Changes an item as it is stored now, in one transaction, so that tabs never undo each other. */
	private async write(id: string, change: (present?: T) => T | undefined): Promise<T | undefined> {
		try {
			const written = await transact("readwrite", async (transaction) => {
				const store = transaction.objectStore(this.kind);
				const stored: T | Erased | undefined = await store.get(id);
				const item = stored && "erased" in stored ? undefined : change(this.unsaved.get(id) ?? stored);
				if (item?.circuit) await storeCircuit(transaction, item.circuit);
				if (item) await store.put(item);
				return item;
			});
			this.unsaved.delete(id);
			return written;
		} catch {
			const item = change(this.unsaved.get(id) ?? this.stored.find((stored) => stored.id === id));
			if (item) this.unsaved.set(id, item);
			return item;
		}
	}

	private async changed(storageWorks: boolean): Promise<void> {
		if (storageWorks) for (const id of [...this.unsaved.keys()]) await this.write(id, (present) => present);
		if ([...this.unsaved.values()].some(({ deleted }) => !deleted)) withUnsaved.add(this.kind);
		else withUnsaved.delete(this.kind);
		if (withUnsaved.size > 0) addEventListener("beforeunload", warnOfLoss);
		else removeEventListener("beforeunload", warnOfLoss);
		otherTabs.postMessage(null);
		tellListeners();
	}
}

/** Ids and labels for a menu. Items that share a name are numbered, from the oldest. */
export function labelled(items: Item[]): [id: string, label: string][] {
	return items.map(({ id, name }, i) => {
		const older = items.slice(i + 1).filter((other) => other.name === name).length;
		return [id, older > 0 ? `${name} (${older + 1})` : name];
	});
}
