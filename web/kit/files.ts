// Opening files, by button or drop.
import type { Bytes } from "../engine/wire.ts";
import { button } from "./button.ts";
import { html } from "./dom.ts";
import { type Shell, sentence } from "./shell.ts";

/**
 * Returns a button that opens files, which may also be dropped anywhere on the figure. If `read`
 * throws, the notice names the file and the fault.
 */
export function fileImport(fig: Shell, label: string, read: (bytes: Bytes, name: string) => unknown): HTMLElement {
	const take = async (files: File[]): Promise<void> => {
		fig.notify();
		const faults = [];
		for (const file of files) {
			try {
				// One byte past the limit is enough for Go to refuse the file by its size.
				const head = file.slice(0, fig.call("file.limit", null) + 1);
				await read(new Uint8Array(await head.arrayBuffer()), file.name);
			} catch (error) {
				fig.report(error);
				faults.push(`“${file.name}” was not opened. ${sentence(error)}`);
			}
		}
		if (faults.length > 0) fig.notify(faults.join(" "), "error");
	};
	return filePicker(fig, label, take);
}

/** As `fileImport`, for files that belong together or are too large to read whole. */
export function filePicker(fig: Shell, label: string, take: (files: File[]) => unknown): HTMLElement {
	const input = html("input", { type: "file", multiple: true, hidden: true, "aria-label": label });
	input.addEventListener("change", () => {
		fig.attempt(() => take([...(input.files ?? [])]));
		input.value = "";
	});
	const { root } = fig;
	root.addEventListener("dragover", (event) => {
		if (!event.dataTransfer?.types.includes("Files")) return;
		event.preventDefault();
		root.classList.add("kit-dropping");
	});
	root.addEventListener("dragleave", () => root.classList.remove("kit-dropping"));
	root.addEventListener("drop", (event) => {
		root.classList.remove("kit-dropping");
		const files = [...(event.dataTransfer?.files ?? [])];
		if (files.length === 0) return;
		event.preventDefault();
		fig.attempt(() => take(files));
	});
	return html(
		"span",
		{},
		input,
		button(fig, label, () => input.click(), { icon: "upload" }),
	);
}
