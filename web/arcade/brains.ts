// Opponents from the reader's shelf and files.
import { circuitFile } from "../shelf/circuits.ts";
import { flyShelf } from "../shelf/flies.ts";
import { watchShelf } from "../shelf/shelf.ts";
import type { Inbox } from "./host.ts";

/** Offers each fly on the shelf once, now or when another tab finishes training it. */
export function offerShelf(inbox: Inbox): void {
	const offered = new Set<string>();
	const offer = async (inTraining: boolean): Promise<void> => {
		for (const fly of await flyShelf.list()) {
			if (offered.has(fly.id) || (fly.unfinished && !inTraining)) continue;
			offered.add(fly.id);
			inbox.brains.push({ name: fly.name, bytes: fly.checkpoint, source: "shelf", circuit: await circuitFile(fly) });
		}
	};
	void offer(true);
	watchShelf(() => void offer(false));
}

/** Takes files from a picker, or dropped anywhere on the page. */
export function offerFiles(inbox: Inbox, picker: HTMLInputElement, limit: number, done: () => void): void {
	const take = async (files: File[]): Promise<void> => {
		for (const file of files) {
			try {
				// One byte past the limit is enough for Go to refuse the file by its size.
				const bytes = new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
				inbox.brains.push({ name: file.name, bytes, source: "opened" });
			} catch {
				inbox.notice = `"${file.name}" was not opened: it is a folder, or cannot be read.`;
			}
		}
		done();
	};
	picker.addEventListener("change", () => {
		void take([...(picker.files ?? [])]);
		picker.value = "";
	});
	addEventListener("dragover", (event) => event.preventDefault());
	addEventListener(
		"drop",
		(event) => {
			event.preventDefault();
			event.stopPropagation();
			void take([...(event.dataTransfer?.files ?? [])]);
		},
		{ capture: true },
	);
}
