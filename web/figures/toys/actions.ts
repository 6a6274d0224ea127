// A table of the three actions, with a bar for each one's chance.
import { button, fixed, html, type Shell } from "../../kit/index.ts";
import { meter } from "../dish/meter.ts";
import type { Triple } from "./triangle.ts";

export const actionNames = ["Left", "Right", "Fire"];

/** As the triangle's corners run from left to right. */
export const actionOrder = [0, 2, 1];

export interface Column {
	heading: string | HTMLElement;
	cell(action: number): HTMLElement;
}

/** A column of numbers, and the function that fills it. */
export function numbers(
	heading: Column["heading"],
	name: string,
	decimals: number,
): [Column, (values: number[]) => void] {
	const cells = actionNames.map((action) => html("span", { "data-readout": `${name}-${action.toLowerCase()}` }));
	const show = (values: number[]): void => {
		for (const [action, cell] of cells.entries()) {
			cell.textContent = values[action] === Infinity ? "∞" : fixed(values[action] ?? 0, decimals);
		}
	};
	return [{ heading, cell: (action) => cells[action] ?? html("span") }, show];
}

/** A button in the colour of the burst that it sends. */
export function burstButton(fig: Shell, kind: "pattern" | "noise", label: string, send: () => unknown): HTMLElement {
	const element = button(fig, label, send);
	element.dataset.burst = kind;
	return element;
}

/** A column of buttons that send bursts after an action. */
export function senders(fig: Shell, bursts: { pattern(action: number): void; noise?(action: number): void }): Column {
	const cell = (action: number): HTMLElement => {
		const buttons = (["pattern", "noise"] as const).map((kind) => {
			const [send, label] = [bursts[kind], kind === "noise" ? "Noise" : "Pattern"];
			const element = send && burstButton(fig, kind, label, () => send(action));
			element?.setAttribute("aria-label", `${label} after ${actionNames[action]}`);
			return element;
		});
		return html("span", { class: "toy-senders" }, ...buttons);
	};
	return { heading: "Send after it", cell };
}

export function actionTable(parent: Element, heading: Column["heading"], columns: Column[]): (chances: Triple) => void {
	const rows = actionOrder.map((action) => {
		const name = actionNames[action] ?? "";
		const bar = meter("motor", name.toLowerCase());
		const cells = [bar.element, ...columns.map(({ cell }) => cell(action))].map((cell) => html("td", {}, cell));
		return { action, bar, element: html("tr", {}, html("th", { scope: "row" }, name), ...cells) };
	});
	const headings = [heading, ...columns.map((column) => column.heading)].map((h) => html("th", { scope: "col" }, h));
	const head = html("thead", {}, html("tr", {}, html("td"), ...headings));
	const body = html("tbody", {}, ...rows.map(({ element }) => element));
	parent.append(html("table", { class: "dish-table toy-actions" }, head, body));
	return (chances) => {
		for (const { action, bar } of rows) bar.show(chances[action] ?? 0, `${fixed(100 * (chances[action] ?? 0), 0)}%`);
	};
}
