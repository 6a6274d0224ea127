// The reader's fly of the moment: the latest champion in training, or the one picked from the shelf.
import { loadPathway, share } from "../engine/engine.ts";
import { recall, remember } from "../page/storage.ts";
import { circuitFile } from "./circuits.ts";
import type { Fly } from "./flies.ts";

/** A fly whose circuit is loaded. Its id tells it from others; its name is as it was when chosen. */
export type ChosenFly = Pick<Fly, "id" | "name" | "checkpoint" | "circuit" | "pathway">;

let chosen: ChosenFly | undefined;
const followers = new Set<(fly: ChosenFly) => void>();
const loadedCircuits = new Set<string | undefined>();

/** Loads the graphs that a fly names, in the page and its workers. */
export async function loadCircuitOf(fly: Pick<Fly, "circuit" | "pathway">): Promise<void> {
	if (fly.pathway) await loadPathway();
	const file = loadedCircuits.has(fly.circuit) ? undefined : await circuitFile(fly);
	if (!file) return;
	share("circuit.load", file);
	loadedCircuits.add(fly.circuit);
}

export function chosenFly(): ChosenFly | undefined {
	return chosen;
}

/** The id of the fly that was chosen last in this tab, perhaps on another page. */
export function lastChosenId(): string | null {
	return recall("fly", "sessionStorage");
}

export async function chooseFly(fly: ChosenFly): Promise<void> {
	await loadCircuitOf(fly);
	if (fly.id !== chosen?.id) remember("fly", fly.id, "sessionStorage");
	chosen = fly;
	for (const follow of followers) follow(chosen);
}

/** Calls back at each later choice, until the signal (a figure's own) is aborted. */
export function followChosenFly(follow: (fly: ChosenFly) => void, signal: AbortSignal): void {
	followers.add(follow);
	signal.addEventListener("abort", () => followers.delete(follow));
}
