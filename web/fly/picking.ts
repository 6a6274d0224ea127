// Picking a cell of a circuit, by pointer or keyboard.
import { minIndex } from "d3-array";
import { gameKeys, html, pointerPosition, type Shell, setText } from "../kit/index.ts";
import type { CircuitView } from "./circuit.ts";
import { cellName } from "./words.ts";

/** How far from a cell a pointer may be, in the diagram's units. */
const reach = 26;

/** `pick` gets nothing when the reader clicks on no cell or presses Escape. Returns a way to step through the cells. */
export function pickCells(fig: Shell, view: CircuitView, pick: (cell?: number) => void): (by: number) => void {
	const { stage, canvas } = view;
	const tip = stage.appendChild(html("span", { class: "fly-tip", hidden: true, "aria-hidden": "true" }));

	const cellAt = (event: MouseEvent): number | undefined => {
		const { x, y } = pointerPosition(event, canvas);
		const scale = view.diagram.size[0] / canvas.width;
		const gaps = view.points.map((point) => Math.hypot(point[0] - scale * x, point[1] - scale * y));
		const nearest = minIndex(gaps);
		return (gaps[nearest] ?? reach) < reach ? nearest : undefined;
	};
	const name = (index = -1): void => {
		const [cell, point, [width, height]] = [view.diagram.cells[index], view.points[index], view.diagram.size];
		tip.hidden = !cell;
		stage.style.cursor = cell ? "pointer" : "";
		if (!cell || !point) return;
		const across = (100 * point[0]) / width;
		tip.style.cssText = `left:${across}%;top:${(100 * point[1]) / height}%;--shift:${-across}%`;
		setText(tip, cellName(cell));
	};
	const step = (by: number): void => {
		const cells = view.points.length;
		if (cells > 0) pick(view.picked === undefined ? 0 : (((view.picked + by) % cells) + cells) % cells);
	};

	stage.addEventListener("pointermove", (event) => name(cellAt(event)));
	stage.addEventListener("pointerleave", () => name());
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
