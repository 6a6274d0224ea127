// What the reader has made on the workbench: circuits, trained brains and audits.
import type { WorkbenchAudit, WorkbenchTaught } from "../engine/exports.gen.ts";
import type { Bytes } from "../engine/wire.ts";
import { type Item, Shelf } from "./shelf.ts";

interface Common extends Item {
	/** One line on what it is. */
	about: string;
	/** The workbench's settings that bring it back, as a link holds them. */
	texts: Record<string, string>;
}

/** Its file is stored under `circuit`. */
export interface KeptCircuit extends Common {
	kind: "circuit";
}

/** A `key` holds all that the work depends on, so the same settings find it again. */
export interface KeptBrain extends Common {
	kind: "brain";
	key: string;
	taught: WorkbenchTaught;
}

export interface KeptAudit extends Common {
	kind: "audit";
	key: string;
	view: WorkbenchAudit;
	/** How to carry on, until it has finished. */
	snapshot?: Bytes;
}

export type Kept = KeptCircuit | KeptBrain | KeptAudit;

const trialsOf = (item: Kept): number => (item.kind === "audit" ? item.view.trials : 0);

/** An audit is the same in every tab, so the copy that has gone further wins. */
export const workbenchShelf = new Shelf<Kept>("workbench", (fresh, present) => trialsOf(fresh) >= trialsOf(present));
