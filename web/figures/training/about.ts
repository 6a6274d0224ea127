// Words for a fly's settings.
import type { TrainedFly } from "../../engine/exports.gen.ts";
import { compact, rounded } from "../../kit/index.ts";

export const methodWords: Record<string, string> = {
	pg: "Policy gradient",
	cem: "Cross-entropy",
	imitate: "Imitation",
};

export const wiringWords: Record<string, string> = {
	rewired: "Rewired",
	"shuffled-counts": "Shuffled counts",
	synthetic: "A random graph",
	none: "No circuit",
};

function achievement({ training, cleared, validated, impossible }: TrainedFly): string {
	if (impossible) return "its file’s record of training is impossible, and is ignored";
	if (training.imported) return "trained by Fly Maze";
	if (!validated) return "not yet scored";
	return `${rounded(cleared)}% of practice mazes after ${compact(training.decisions)} decisions`;
}

/** One line for the shelf. */
export function about(fly: TrainedFly): string {
	const { task, training } = fly;
	const { senses } = task.senses;
	const { wiring, wiringSeed } = task.wiring;
	const facts = [
		methodWords[training.method] ?? training.method,
		training.settings?.imitateFirst && "after imitation",
		training.settings?.recipe === "plain" && "plain recipe",
		`${senses} senses${senses === "lookahead" ? " (engineered help)" : ""}`,
		wiring !== "intact" && (wiringWords[wiring] ?? wiring).toLowerCase(),
		wiringSeed !== 1 && `wiring seed ${wiringSeed}`,
		...fly.conditions,
		training.settings?.seed && `seed ${Number(training.settings.seed)}`,
		training.parent && "continued",
		achievement(fly),
	];
	return facts.filter(Boolean).join(" · ");
}
