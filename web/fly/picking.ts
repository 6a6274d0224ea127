// Picking a cell of a circuit, by pointer or keyboard.
import { minIndex } from "d3-array";
import { gameKeys, pointerPosition, type Shell } from "../kit/index.ts";
import type { CircuitView } from "./circuit.ts";

/** How far from a cell a pointer may be, in the diagram's units. */
const reach = 26;

/** `pick` gets nothing when the reader clicks on no cell or presses Escape. Returns a way to step through the cells. */
export function pickCells(fig: Shell, view: CircuitView, pick: (cell?: number) => void): (by: number) => void {
	const { stage, canvas } = view;

	const cellAt = (event: MouseEvent): number | undefined => {
		const { x, y } = pointerPosition(event, canvas);
		const scale = view.diagram.size[0] / canvas.width;
		const gaps = view.points.map((point) => Math.hypot(point[0] - scale * x, point[1] - scale * y));
		const nearest = minIndex(gaps);
		return (gaps[nearest] ?? reach) < reach ? nearest : undefined;
	};
	const hover = (cell?: number): void => {
		stage.style.cursor = cell === undefined ? "" : "pointer";
		view.hover(cell);
	};
	const step = (by: number): void => {
		const cells = view.points.length;
		if (cells > 0) pick(view.picked === undefined ? 0 : (((view.picked + by) % cells) + cells) % cells);
	};

	stage.addEventListener("pointermove", (event) => hover(cellAt(event)));
	stage.addEventListener("pointerleave", () => hover());
	stage.addEventListener("click", (event) => fig.attempt(() => pick(cellAt(event))));
	gameKeys(fig, stage, "The circuit: left and right arrows pick the next cell, up and down skip sixteen", {
		ArrowRight: () => step(1),
		ArrowLeft: () => step(-1),
		ArrowDown: () => step(16),
		ArrowUp: () => step(-16),
		Escape: () => pick(),
	});
	return step;
}
