// What compass-wiring found for each ring that the figure can show.
import type { CompassSettings, StudyReplicate, StudyResult } from "../../engine/exports.gen.ts";

type Ring = Pick<CompassSettings, "wiring" | "seed">;

export class Published {
	constructor(
		private readonly result: StudyResult,
		/** Whether the site has the measured ring. Otherwise the designed one is "intact". */
		readonly measured: boolean,
	) {}

	/** A ring's error and tuning. Null models of the stand-in have none. */
	of({ wiring, seed }: Ring): StudyReplicate | undefined {
		if (!this.measured && wiring !== "intact" && wiring !== "designed") return undefined;
		const finding = this.result.conditions.find(({ name }) => name === (this.measured ? wiring : "designed"));
		return finding?.replicates.find((replicate) => replicate.seed === seed);
	}

	/** A ring's own tuning, or failing that the intact ring's. */
	tuning(ring: Ring): StudyReplicate["values"] {
		return (this.of(ring) ?? this.of({ ...ring, wiring: "intact" }))?.values ?? {};
	}
}
