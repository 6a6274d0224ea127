// The reader's fly of the moment: the latest champion in training, or the one picked from the shelf.
import { loadPathway, share } from "../engine/engine.ts";
import type { Bytes } from "../engine/wire.ts";
import { circuitFile, type Fly } from "./shelf.ts";

export interface ChosenFly {
	name: string;
	/** Its checkpoint file. The circuit that it names is loaded. */
	checkpoint: Bytes;
}

let chosen: ChosenFly | undefined;
const followers = new Set<(fly: ChosenFly) => void>();
const loadedCircuits = new Set<string | undefined>();

/** Loads the graphs that a fly names, in the page and its workers. */
export async function loadCircuitOf(fly: Pick<Fly, "circuit" | "pathway">): Promise<void> {
	if (fly.pathway) await loadPathway();
	const file = loadedCircuits.has(fly.circuit) ? undefined : await circuitFile(fly);
	if (file) share("circuit.load", file);
	loadedCircuits.add(fly.circuit);
}

export function chosenFly(): ChosenFly | undefined {
	return chosen;
}

export async function chooseFly(fly: Pick<Fly, "name" | "checkpoint" | "circuit" | "pathway">): Promise<void> {
	await loadCircuitOf(fly);
	chosen = { name: fly.name, checkpoint: fly.checkpoint };
	for (const follow of followers) follow(chosen);
}

/** Calls back at each later choice, until the signal (a figure's own) is aborted. */
export function followChosenFly(follow: (fly: ChosenFly) => void, signal: AbortSignal): void {
	followers.add(follow);
	signal.addEventListener("abort", () => followers.delete(follow));
}
