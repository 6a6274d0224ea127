// Many settings need a fresh culture. The one that it replaces is kept, so that no click loses it.
import type { Bytes } from "../../engine/wire.ts";
import { duration, type Figure, menu } from "../../kit/index.ts";
import type { Arm } from "./arm.ts";

/** A younger culture is regrown in moments. Each that is kept takes about 60 KB. */
const [leastSeconds, mostKept] = [30, 100];

/** Returns the function to tell, at each frame, how long the reader's culture has played. */
export function earlierCultures(
	fig: Figure<"sandbox">,
	parent: Element,
	arm: Arm,
	resume: (file: Bytes) => void,
): (seconds: number) => void {
	const kept: { file: Bytes; words: string }[] = [];
	let played = 0;
	const list = menu("Earlier cultures", [], (index) =>
		fig.attempt(() => {
			for (const { file } of kept.splice(Number(index), 1)) resume(file);
		}),
	);
	parent.append(list.element);
	fig.beforeStart(() => {
		if (played >= leastSeconds) {
			const file = fig.call("sandbox.save", arm.stage.opened.dish);
			kept.unshift({ file, words: `${duration(played)} played · ${arm.description}` });
			kept.splice(mostKept);
		}
		played = 0;
		const prompt = kept.length > 0 ? "Go back to…" : "None yet";
		list.offer([["", prompt], ...kept.map(({ words }, index): [string, string] => [String(index), words])]);
		list.show("");
	});
	return (seconds) => {
		played = seconds;
	};
}
