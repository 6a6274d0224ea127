// Searching afresh for a ring's tuning, and saying whose tuning is on show.
import { type Figure, fixed, html, runBar, setText } from "../../kit/index.ts";
import type { Published } from "./published.ts";

export interface Retuning {
	start(): void;
	showTuning(own: boolean): void;
}

export function retuning(fig: Figure<"compass">, parent: Element, published: Published, circuit: string): Retuning {
	const status = html("p", { class: "kit-note compass-tuning", role: "status" });
	/** The error of each tuning that has been found here, by its text. */
	const errors = new Map<string, number>();
	let isOwn = false;

	const describe = (): void => {
		const [ours, theirs] = [published.of(fig.settings)?.values.error, errors.get(fig.values.retuned)];
		const degrees = (error: number): string => `${fixed(error, 0)}°`;
		const test = "on average after 50 ticks in the dark";
		if (isOwn) {
			const yours = theirs === undefined ? "" : `, and errs by ${degrees(theirs)} ${test}`;
			const beside = ours === undefined ? "" : ` Our longer search reached ${degrees(ours)}.`;
			setText(status, `This tuning is yours${yours}.${beside}`);
		} else if (ours === undefined) setText(status, "This wiring has not been tuned yet. To be fair to it, retune.");
		else setText(status, `With our tuning, this wiring errs by ${degrees(ours)} ${test}.`);
	};
	const bar = runBar(fig, "Retune", () =>
		fig.run(
			"compass.retune",
			{ circuit, settings: fig.settings },
			{
				onUpdate(run) {
					bar.show(run);
					const found = run.view.found;
					if (found && run.ended) {
						errors.set(found.retuned, found.error);
						fig.set({ retuned: found.retuned });
					} else if (run.ended) describe();
					else setText(status, "Searching for the nine numbers afresh…");
				},
			},
		),
	);
	parent.append(status, bar.element);
	return {
		start: () => bar.show(),
		showTuning(own) {
			isOwn = own;
			describe();
		},
	};
}
