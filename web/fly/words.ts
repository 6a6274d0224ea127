// The names of directions, senses and cells, in the order in which Go numbers them.
import type { DiagramCell } from "../engine/exports.gen.ts";

export const directions = ["up", "right", "down", "left"] as const;
export const arrows = ["↑", "→", "↓", "←"] as const;

/** The gate is not a sense: its four inputs bypass the circuit. */
export const senseNames = ["food", "threat", "wall", "prey", "self", "gate"] as const;
export type SenseName = (typeof senseNames)[number];

export const roleWords = { input: "sensory", bridge: "bridge", readout: "descending" };

export function cellName({ type, side }: DiagramCell): string {
	return `${type || "untyped cell"}${side && `, ${side}`}`;
}

export function senseOf({ sense }: DiagramCell): SenseName | undefined {
	return sense < 0 ? undefined : senseNames[Math.floor(sense / directions.length)];
}

export function effectOf({ sign }: DiagramCell): string {
	return sign === 0 ? "no effect here" : sign > 0 ? "excites" : "inhibits";
}
