// The shelf as a list. Rows are kept across updates, so that a save never disturbs typing or focus.
import { button, download, html, type Shell, setText } from "../../kit/index.ts";
import { circuitFile, deleteFly, type Fly, type ListedFly, renameFly, saveFly } from "../../shelf/shelf.ts";

export interface ShelfActions {
	busyWith(): string | undefined;
	watch(fly: Fly): unknown;
	test(fly: Fly): unknown;
	resume(fly: Fly): unknown;
}

export const longestName = 80;
const notSaved = "Not saved: this browser’s storage is full or turned off. Export it before you leave.";

function flyRow(fig: Shell, first: ListedFly, actions: ShelfActions, onDeleted: (fly: Fly) => void): Row {
	let fly = first;
	const name = html("input", { type: "text", maxlength: longestName, "aria-label": "Name" });
	name.addEventListener("change", () => {
		name.value = name.value.trim() || fly.name;
		void renameFly(fly.id, name.value);
	});
	const about = html("p", { class: "kit-note" });
	const warning = html("p", { class: "shelf-warning", role: "status" });
	const exportFly = async (): Promise<void> => {
		download(`${fly.name}.json`, fly.checkpoint);
		if (await circuitFile(fly)) fig.notify("This fly runs on a circuit that you supplied: keep that file with it.");
	};
	const remove = async (): Promise<void> => {
		await deleteFly(fly);
		onDeleted(fly);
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

/** Adds the list, and returns the function that brings it up to date. */
export function shelfList(fig: Shell, parent: Element, actions: ShelfActions): (flies: ListedFly[]) => void {
	const rows = new Map<string, Row>();
	const list = html("ul", { class: "shelf-list", "aria-label": "Your flies" });
	const empty = html("p", { class: "kit-note" }, "Each fly that you train or import is kept here, in this browser.");
	const undoing = html("div", { class: "kit-row" });
	parent.append(list, empty, undoing);

	const offerUndo = (fly: Fly): void => {
		const restore = (): Promise<void> => {
			undoing.replaceChildren();
			return saveFly(fly);
		};
		const undo = button(fig, "Undo", restore);
		undoing.replaceChildren(html("span", { class: "kit-note" }, `Deleted “${fly.name}”.`), undo);
		undo.focus();
	};

	return (flies) => {
		for (const [id, row] of rows) {
			if (flies.some((fly) => fly.id === id)) continue;
			row.element.remove();
			rows.delete(id);
		}
		for (const [i, fly] of flies.entries()) {
			const row = rows.get(fly.id) ?? flyRow(fig, fly, actions, offerUndo);
			rows.set(fly.id, row);
			row.show(fly);
			if (list.children[i] !== row.element) list.insertBefore(row.element, list.children[i] ?? null);
		}
		empty.hidden = flies.length > 0;
	};
}
