// The shelf as a list. Rows are kept across updates, so that a save never disturbs typing or focus.
import { button, download, html, type Shell, setText } from "../../kit/index.ts";
import { circuitFile } from "../../shelf/circuits.ts";
import { type Fly, flyShelf } from "../../shelf/flies.ts";
import type { Listed } from "../../shelf/shelf.ts";

type ListedFly = Listed<Fly>;

export interface ShelfActions {
	busyWith(): string | undefined;
	watch(fly: Fly): unknown;
	test(fly: Fly): unknown;
	resume(fly: Fly): unknown;
}

export const longestName = 80;
const notSaved = "Not saved: this browser’s storage is full or turned off. Export it before you leave.";
const nothingYet = "Each fly that you train or import is kept here, in this browser.";
const keepACopy =
	"Browsers may clear what a site has stored; Safari does after a week away. Export the flies that you want to keep.";

function flyRow(fig: Shell, first: ListedFly, actions: ShelfActions, onDeleted: (id: string) => void): Row {
	let fly = first;
	const name = html("input", { type: "text", maxlength: longestName, "aria-label": "Name" });
	name.addEventListener("change", () => {
		name.value = name.value.trim() || fly.name;
		void flyShelf.rename(fly.id, name.value);
	});
	const about = html("p", { class: "kit-note" });
	const warning = html("p", { class: "shelf-warning", role: "status" });
	const exportFly = async (): Promise<void> => {
		download(`${fly.name}.json`, fly.checkpoint);
		if (await circuitFile(fly)) fig.notify("This fly runs on a circuit that you supplied: keep that file with it.");
	};
	const remove = (): Promise<void> => {
		onDeleted(fly.id);
		return flyShelf.delete(fly.id);
	};
	const resume = button(fig, "Train on", () => actions.resume(fly), { icon: "play" });
	const trash = button(fig, "Delete", remove, { icon: "remove", look: "icon" });
	const buttons = html(
		"div",
		{ class: "kit-row" },
		resume,
		button(fig, "Watch", () => actions.watch(fly)),
		button(fig, "Test it", () => actions.test(fly)),
		button(fig, "Export", exportFly, { icon: "download", look: "icon" }),
		trash,
	);
	return {
		element: html("li", {}, html("div", { class: "shelf-words" }, name, about, warning), buttons),
		show(latest) {
			fly = latest;
			const busy = actions.busyWith() === fly.id;
			if (document.activeElement !== name) name.value = fly.name;
			setText(about, `${fly.about}${busy ? " · in training" : fly.unfinished ? " · unfinished" : ""}`);
			setText(warning, fly.unsaved ? notSaved : "");
			resume.hidden = busy || !fly.unfinished;
			trash.disabled = busy;
		},
	};
}

interface Row {
	element: HTMLElement;
	show(fly: ListedFly): void;
}

function deletedRow(fig: Shell, { id, name }: Fly): Row {
	const words = html("span", { class: "kit-note" });
	const undo = button(fig, "Undo", () => flyShelf.restore(id));
	const erase = button(fig, "Delete for good", () => flyShelf.erase(id), { look: "quiet" });
	return {
		element: html("li", { class: "kit-row" }, words, undo, erase),
		show: () => setText(words, `Deleted “${name}”.`),
	};
}

/** Returns the function that makes a list show some flies. It gives their rows by id. */
function keptRows(list: Element, makeRow: (fly: ListedFly) => Row): (flies: ListedFly[]) => Map<string, Row> {
	const rows = new Map<string, Row>();
	return (flies) => {
		for (const [id, row] of rows) {
			if (flies.some((fly) => fly.id === id)) continue;
			row.element.remove();
			rows.delete(id);
		}
		for (const [i, fly] of flies.entries()) {
			const row = rows.get(fly.id) ?? makeRow(fly);
			rows.set(fly.id, row);
			row.show(fly);
			if (list.children[i] !== row.element) list.insertBefore(row.element, list.children[i] ?? null);
		}
		return rows;
	};
}

/** Adds the list, and returns the function that brings it up to date. */
export function shelfList(fig: Shell, parent: Element, actions: ShelfActions): (flies: ListedFly[]) => Promise<void> {
	const list = html("ul", { class: "shelf-list", "aria-label": "Your flies" });
	const note = html("p", { class: "kit-note" });
	const deleted = html("ul", { class: "shelf-deleted", "aria-label": "Deleted flies" });
	parent.append(list, note, deleted);

	/** The fly just deleted here, whose Undo takes the focus from the row that has gone. */
	let justDeleted = "";
	const showKept = keptRows(list, (fly) =>
		flyRow(fig, fly, actions, (id) => {
			justDeleted = id;
		}),
	);
	const showDeleted = keptRows(deleted, (fly) => deletedRow(fig, fly));

	return async (flies) => {
		showKept(flies);
		setText(note, flies.length > 0 ? keepACopy : nothingYet);
		const row = showDeleted(await flyShelf.listDeleted()).get(justDeleted);
		if (!row) return;
		row.element.querySelector("button")?.focus();
		justDeleted = "";
	};
}
