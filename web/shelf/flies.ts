// The reader's flies.
import type { RunSettings } from "../engine/exports.gen.ts";
import type { Bytes } from "../engine/wire.ts";
import { type Item, Shelf } from "./shelf.ts";

export interface Fly extends Item {
	/** One line on how it was made and how well it did. */
	about: string;
	/** Its checkpoint file. */
	checkpoint: Bytes;
	/** The digest of the escape pathway that it senses through, if any. */
	pathway?: string;
	/** Decisions trained so far. */
	decisions: number;
	/** How to carry on training, until that has finished. */
	unfinished?: { settings: RunSettings; from?: Bytes; snapshot: Bytes; revision: number };
}

/** Training is the same in every tab, so the copy that has gone further wins. */
export const flyShelf = new Shelf<Fly>("flies", (fresh, present) => fresh.decisions >= present.decisions);
