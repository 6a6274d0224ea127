// A shelf as a list. Rows are kept across updates, so that a save never disturbs typing or focus.
import { button, html, type Shell, setText } from "../kit/index.ts";
import type { Item, Listed, Shelf } from "./shelf.ts";
import "./list.css";

export interface ListOptions<T extends Item> {
	shelf: Shelf<T>;
	/** What the items are called, in the plural. */
	noun: string;
	nothingYet: string;
	/** The line under an item's name. */
	about(item: T): string;
	/** An item that is being worked on cannot be deleted. */
	isBusy(item: T): boolean;
	/** Makes a row's own buttons. `update` is called whenever the item may have changed. */
	buttons(latest: () => T): { elements: HTMLElement[]; update?(): void };
}

interface Row<T> {
	element: HTMLElement;
	show(item: T): void;
}

export const longestName = 80;
const notSaved = "Not saved: this browser’s storage is full or turned off. Export it before you leave.";
const mayBeCleared = "Browsers may clear what a site has stored; Safari does after a week away.";

function itemRow<T extends Item>(fig: Shell, first: T, options: ListOptions<T>, remove: () => unknown): Row<Listed<T>> {
	let item = first;
	const name = html("input", { type: "text", maxlength: longestName, "aria-label": "Name" });
	name.addEventListener("change", () => {
		name.value = name.value.trim() || item.name;
		void options.shelf.rename(item.id, name.value);
	});
	const about = html("p", { class: "kit-note" });
	const warning = html("p", { class: "shelf-warning", role: "status" });
	const own = options.buttons(() => item);
	const trash = button(fig, "Delete", remove, { icon: "remove", look: "icon" });
	const buttons = html("div", { class: "kit-row" }, ...own.elements, trash);
	return {
		element: html("li", {}, html("div", { class: "shelf-words" }, name, about, warning), buttons),
		show(latest) {
			item = latest;
			if (document.activeElement !== name) name.value = item.name;
			setText(about, options.about(item));
			setText(warning, latest.unsaved ? notSaved : "");
			own.update?.();
			trash.disabled = options.isBusy(item);
		},
	};
}

function deletedRow<T extends Item>(fig: Shell, shelf: Shelf<T>, { id, name }: T): Row<T> {
	const words = html("span", { class: "kit-note" });
	const undo = button(fig, "Undo", () => shelf.restore(id));
	const erase = button(fig, "Delete for good", () => shelf.erase(id), { look: "quiet" });
	return {
		element: html("li", { class: "kit-row" }, words, undo, erase),
		show: () => setText(words, `Deleted “${name}”.`),
	};
}

/** Returns the function that makes a list show some items. It gives their rows by id. */
function keptRows<T extends Item>(list: Element, makeRow: (item: T) => Row<T>): (items: T[]) => Map<string, Row<T>> {
	const rows = new Map<string, Row<T>>();
	return (items) => {
		for (const [id, row] of rows) {
			if (items.some((item) => item.id === id)) continue;
			row.element.remove();
			rows.delete(id);
		}
		for (const [i, item] of items.entries()) {
			const row = rows.get(item.id) ?? makeRow(item);
			rows.set(item.id, row);
			row.show(item);
			if (list.children[i] !== row.element) list.insertBefore(row.element, list.children[i] ?? null);
		}
		return rows;
	};
}

/** Adds the list, and returns the function that brings it up to date. */
export function shelfList<T extends Item>(
	fig: Shell,
	parent: Element,
	options: ListOptions<T>,
): (items: Listed<T>[]) => Promise<void> {
	const { shelf, noun, nothingYet } = options;
	const list = html("ul", { class: "shelf-list", "aria-label": `Your ${noun}` });
	const note = html("p", { class: "kit-note" });
	const deleted = html("ul", { class: "shelf-deleted", "aria-label": `Deleted ${noun}` });
	parent.append(list, note, deleted);

	/** The item just deleted here, whose Undo takes the focus from the row that has gone. */
	let justDeleted = "";
	const showKept = keptRows<Listed<T>>(list, (item) =>
		itemRow<T>(fig, item, options, () => {
			justDeleted = item.id;
			return shelf.delete(item.id);
		}),
	);
	const showDeleted = keptRows<T>(deleted, (item) => deletedRow(fig, shelf, item));

	return async (items) => {
		showKept(items);
		setText(note, items.length > 0 ? `${mayBeCleared} Export the ${noun} that you want to keep.` : nothingYet);
		const row = showDeleted(await shelf.listDeleted()).get(justDeleted);
		if (!row) return;
		row.element.querySelector("button")?.focus();
		justDeleted = "";
	};
}
