// The policy as a table whose cells take a brush: a row for each electrode, a column for each action.
import type { DishFrame, DishOpened } from "../../engine/exports.gen.ts";
import { byLevel, fixed, html, setText } from "../../kit/index.ts";
import { poolOrder } from "./culture.ts";
import { meter } from "./meter.ts";

const moves: Record<string, [rows: number, columns: number]> = {
	ArrowUp: [-1, 0],
	ArrowDown: [1, 0],
	ArrowLeft: [0, -1],
	ArrowRight: [0, 1],
};

/** The table is one stop for Tab, and the arrow keys move within it. */
function rove(rows: HTMLButtonElement[][]): void {
	for (const [r, row] of rows.entries()) {
		for (const [c, cell] of row.entries()) {
			cell.tabIndex = r + c === 0 ? 0 : -1;
			cell.addEventListener("focus", () => {
				for (const other of rows.flat()) other.tabIndex = other === cell ? 0 : -1;
			});
			cell.addEventListener("keydown", (event) => {
				const move = moves[event.key];
				if (!move) return;
				event.preventDefault();
				rows[r + move[0]]?.[c + move[1]]?.focus();
			});
		}
	}
}

/** Fills `table`, and returns the function that shows a frame's policy. */
export function drawPolicy(
	table: HTMLTableElement,
	layout: DishOpened,
	brush: (electrode: number, pool: number) => void,
): (frame: DishFrame) => void {
	const { electrodes, actions } = layout;
	const pools = poolOrder(layout);
	const rows = electrodes.map((name, electrode) => {
		const cells = pools.map((pool) => {
			const chance = html("span");
			const where = html("span", { class: "dish-unseen" }, `Brush ${name}, ${actions[pool]}: `);
			const button = html("button", { type: "button", "data-cell": `${name}-${actions[pool]}` }, where, chance);
			button.addEventListener("click", () => brush(electrode, pool));
			return { button, chance, index: electrode * actions.length + pool };
		});
		const entropy = meter("ink-soft");
		const element = html("tr", {}, html("th", { scope: "row" }, name));
		element.append(...cells.map(({ button }) => html("td", {}, button)), html("td", {}, entropy.element));
		return { element, cells, entropy, electrode };
	});
	// Pong's electrodes run up the court.
	if (layout.game === "pong") rows.reverse();
	rove(rows.map(({ cells }) => cells.map(({ button }) => button)));
	const headings = pools.map((pool) => html("th", { scope: "col" }, actions[pool] ?? ""));
	const last = html("th", { scope: "col", class: "dish-entropy" }, byLevel("Unsure", "Entropy"));
	table.replaceChildren(
		html("thead", {}, html("tr", {}, html("td"), ...headings, last)),
		html("tbody", {}, ...rows.map(({ element }) => element)),
	);

	let shown = "";
	return ({ policy, entropies, mostEntropy }) => {
		if (policy.join() === shown) return;
		shown = policy.join();
		for (const { cells, entropy, electrode } of rows) {
			for (const { button, chance, index } of cells) {
				const percent = `${Math.round(100 * (policy[index] ?? 0))}%`;
				setText(chance, percent);
				button.style.setProperty("--chance", percent);
			}
			const bits = entropies[electrode] ?? 0;
			entropy.show(bits / mostEntropy, fixed(bits, 1));
		}
	};
}
