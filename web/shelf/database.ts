// The shelf's IndexedDB database: a store for each kind of item, and one of circuit files by digest.
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

/** To add a kind of item, name its store here and raise the version. */
export const kinds = ["flies", "workbench"] as const;
const version = 2;

export type Kind = (typeof kinds)[number];
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

let connection: Promise<IDBPDatabase> | undefined;

function connect(): Promise<IDBPDatabase> {
	return openDB("small-brains", version, {
		upgrade(database) {
			const lacks = (store: string): boolean => !database.objectStoreNames.contains(store);
			for (const kind of kinds.filter(lacks)) database.createObjectStore(kind, { keyPath: "id" });
			if (lacks("circuits")) database.createObjectStore("circuits");
		},
		// Makes way for a newer release in another tab.
		blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
	});
}

/**
 * Does some work in one transaction over every store. If that fails it is done once more, on a new
 * connection: iOS closes those of a page in the background, and does not always say so.
 */
export function transact<Mode extends "readonly" | "readwrite", Result>(
	mode: Mode,
	work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
	const attempt = async (): Promise<Result> => {
		connection ??= connect();
		const used = connection;
		try {
			const transaction = (await used).transaction([...kinds, "circuits"] as string[], mode);
			const [result] = await Promise.all([work(transaction), transaction.done]);
			return result;
		} catch (error) {
			if (connection === used) connection = undefined;
			used.then((database) => database.close()).catch(() => undefined);
			throw error;
		}
	};
	return attempt().catch(attempt);
}
