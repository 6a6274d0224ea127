// The workbench's shelf: the reader's circuits, trained brains and audits.
import { button, download, html } from "../../kit/index.ts";
import { circuitFile } from "../../shelf/circuits.ts";
import { shelfList } from "../../shelf/list.ts";
import { watchShelf } from "../../shelf/shelf.ts";
import { type Kept, workbenchShelf } from "../../shelf/workbench.ts";
import { type Audit, exportAudit, isFinished } from "./audit.ts";
import type { Bench } from "./bench.ts";

const exportLabels = { circuit: "Save circuit", brain: "Save checkpoint", audit: "Save report" };

async function exportItem(fig: Bench, item: Kept): Promise<void> {
	if (item.kind === "audit") return exportAudit(fig, item, "html");
	const file = item.kind === "brain" ? item.taught.checkpoint : await circuitFile(item);
	if (file) download(`${item.name}.json`, file);
	if (item.kind === "brain" && (item.circuit || item.texts.inputs || item.texts.outputs)) {
		fig.notify("This brain plays on a circuit of your own choosing. To keep that, open it and press Save circuit.");
	}
}

export function addShelf(fig: Bench, audit: Audit, open: (item: Kept) => void): void {
	const panel = fig.panel();
	panel.classList.add("bench-shelf");
	panel.append(html("h2", {}, "Your shelf"));
	const show = shelfList<Kept>(fig, panel, {
		shelf: workbenchShelf,
		noun: "things",
		nothingYet: "Your circuits, your audits and the brains that you keep go here, in this browser.",
		about: ({ about }) => about,
		isBusy: ({ id }) => id === audit.busyWith,
		buttons(latest) {
			const save = button(fig, exportLabels[latest().kind], () => exportItem(fig, latest()), { icon: "download" });
			const update = (): void => {
				const item = latest();
				save.hidden = item.kind === "audit" && !isFinished(item);
			};
			return { elements: [save, button(fig, "Open", () => open(latest()))], update };
		},
	});
	const refresh = (): void => fig.attempt(async () => show(await workbenchShelf.list()));
	watchShelf(refresh, fig.signal);
	void show([]);
	refresh();
}
