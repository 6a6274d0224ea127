// Words for a fly's settings.
import type { TrainedFly } from "../../engine/exports.gen.ts";
import { compact, rounded } from "../../kit/index.ts";

export const methodWords: Record<string, string> = { pg: "Policy gradient", cem: "Cross-entropy" };

export const wiringWords: Record<string, string> = {
	rewired: "Rewired",
	"shuffled-counts": "Shuffled counts",
	synthetic: "A random graph",
	none: "No circuit",
};

/** One line for the shelf. */
export function about({ task, training, cleared }: TrainedFly): string {
	const { senses } = task.senses;
	const { wiring } = task.wiring;
	const facts = [
		methodWords[training.method],
		training.settings?.recipe === "plain" && "plain recipe",
		`${senses} senses${senses === "lookahead" ? " (engineered help)" : ""}`,
		wiring !== "intact" && (wiringWords[wiring] ?? wiring).toLowerCase(),
		typeof training.settings?.seed === "number" && `seed ${training.settings.seed}`,
		training.parent && "continued",
		training.imported
			? "trained by Fly Maze"
			: `${rounded(cleared)}% of practice mazes after ${compact(training.decisions)} decisions`,
	];
	return facts.filter(Boolean).join(" · ");
}
