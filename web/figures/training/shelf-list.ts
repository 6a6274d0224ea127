// The reader's flies as a list.
import { button, download, type Shell } from "../../kit/index.ts";
import { circuitFile } from "../../shelf/circuits.ts";
import { type Fly, flyShelf } from "../../shelf/flies.ts";
import { shelfList } from "../../shelf/list.ts";
import type { Listed } from "../../shelf/shelf.ts";

export interface ShelfActions {
	busyWith(): string | undefined;
	watch(fly: Fly): unknown;
	test(fly: Fly): unknown;
	resume(fly: Fly): unknown;
}

/** Adds the list, and returns the function that brings it up to date. */
export function flyList(fig: Shell, parent: Element, actions: ShelfActions): (flies: Listed<Fly>[]) => Promise<void> {
	const isBusy = (fly: Fly): boolean => actions.busyWith() === fly.id;
	const exportFly = async (fly: Fly): Promise<void> => {
		download(`${fly.name}.json`, fly.checkpoint);
		if (await circuitFile(fly)) fig.notify("This fly runs on a circuit that you supplied: keep that file with it.");
	};
	return shelfList(fig, parent, {
		shelf: flyShelf,
		noun: "flies",
		nothingYet: "Each fly that you train or import is kept here, in this browser.",
		about: (fly) => `${fly.about}${isBusy(fly) ? " · in training" : fly.unfinished ? " · unfinished" : ""}`,
		isBusy,
		buttons(fly) {
			const resume = button(fig, "Train on", () => actions.resume(fly()), { icon: "play" });
			return {
				elements: [
					resume,
					button(fig, "Watch", () => actions.watch(fly())),
					button(fig, "Test it", () => actions.test(fly())),
					button(fig, "Export", () => exportFly(fly()), { icon: "download", look: "icon" }),
				],
				update: () => Object.assign(resume, { hidden: isBusy(fly()) || !fly().unfinished }),
			};
		},
	});
}
