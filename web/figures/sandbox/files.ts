// Saving and loading the reader's culture, and its tables.
import type { Handle, SandboxTable } from "../../engine/exports.gen.ts";
import type { Bytes } from "../../engine/wire.ts";
import { button, download, downloadCsv, type Figure, fileImport, fold, html, row } from "../../kit/index.ts";

const tables: Record<SandboxTable["table"], string> = {
	spikes: "Spikes, last 3 s",
	"next-spikes": "Spikes, next 30 s",
	weights: "Weights",
	metrics: "Metrics",
};

/** `resume` takes on a saved culture. It throws on a bad file, before anything has changed. */
export function fileTools(
	fig: Figure<"sandbox">,
	parent: Element,
	dish: () => Handle<"ShownDish">,
	resume: (file: Bytes) => void,
): void {
	const section = fold(parent, "Save, load and export");
	const named = (what: string): string => `${what}-${fig.values.game}-${fig.values.seed}`;
	const save = (): void => download(`${named("culture")}.json`, fig.call("sandbox.save", dish()));
	const load = fileImport(fig, "Load culture", (file, name) => {
		resume(file);
		fig.notify(`“${name}” continues from where it was saved.`);
	});
	const hint = html("span", { class: "kit-note" }, "Or drop a saved culture on this figure.");
	row(section, button(fig, "Save culture", save, { icon: "download" }), load, hint);
	const exports = Object.entries(tables).map(([name, label]) => {
		const table = name as SandboxTable["table"];
		const write = (): void => downloadCsv(named(name), fig.call("sandbox.table", { dish: dish(), table }));
		return button(fig, `${label} (CSV)`, write, { icon: "download" });
	});
	row(section, ...exports);
}
