// The dial's coordinates. Go measures anticlockwise from home, which is drawn at the top.
import type { CompassFrame } from "../../engine/exports.gen.ts";
import type { Point } from "../../kit/index.ts";

/** Half the picture's side, the radius of the horizon, and that of the circle within which the cells lie. */
export const reach = 250;
export const horizon = 216;
const cellsWithin = 204;

export function placeOf({ places }: CompassFrame, cell: number): Point {
	return { x: -cellsWithin * (places[2 * cell + 1] ?? 0), y: -cellsWithin * (places[2 * cell] ?? 0) };
}

/** From 0 to 1. Squaring makes the middle of a bump stand out. */
export function glowOf({ awake, brightness }: CompassFrame, cell: number): number {
	return awake * (brightness[cell] ?? 0) ** 2;
}

export function pointAt(degrees: number, radius: number): Point {
	const angle = (degrees * Math.PI) / 180;
	return { x: -radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** From 0 to 360. */
export function degreesTo({ x, y }: Point): number {
	return ((Math.atan2(-x, -y) * 180) / Math.PI + 360) % 360;
}

/** The transform that turns a drawing made to face home. */
export function turned(degrees: number): string {
	return `rotate(${(-degrees).toFixed(2)})`;
}
