// Two flies on the same held-out courses.
import type { Contender, ContestOutcome, ContestScore } from "../engine/exports.gen.ts";
import { fixed, type Row, type RunControl, type Shell } from "../kit/index.ts";

export const contestCourses = 1000;

export const clearedAxis = { label: "cleared (%), with its 95% interval", domain: [0, 100] as [number, number] };

/** Starts the contest on the worker pool, and calls back once it is decided. */
export function contest(
	fig: Shell,
	players: [Omit<Contender, "controller">, Omit<Contender, "controller">],
	decided: (outcome: ContestOutcome) => void,
): RunControl {
	const [a, b] = players;
	const controller = "trained";
	return fig.run(
		"training.contest",
		{
			players: [
				{ ...a, controller },
				{ ...b, controller },
			],
			courses: contestCourses,
		},
		{ onUpdate: ({ view }) => view && decided(view) },
	);
}

export function scoreRow(label: string, score?: ContestScore): Row {
	if (!score) return { label, text: "–" };
	return {
		label,
		bar: score.cleared,
		mean: score.cleared,
		interval: score.interval,
		text: `${fixed(score.cleared, 1)}%`,
	};
}

/** What the first player's handicap does, course for course. */
export function gapInWords({ comparison }: ContestOutcome): string {
	const { mean, low, high, detectable } = comparison.cleared_points;
	const interval = `95% interval ${fixed(low, 1)} to ${fixed(high, 1)}`;
	if (!detectable) return `no detectable change (${interval} points)`;
	return `${fixed(Math.abs(mean), 1)} points ${mean < 0 ? "lower" : "higher"} (${interval})`;
}
