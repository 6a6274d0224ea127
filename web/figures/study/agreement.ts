import type { StudyResult, StudyView } from "../../engine/exports.gen.ts";
import { count } from "../../kit/index.ts";

/** Says how a rerun's finished trials compare with the published ones. */
export function agreement({ trials, shared, equal }: StudyView, yours: StudyResult, ours: StudyResult): string {
	const done = `${count(trials)} ${trials === 1 ? "trial" : "trials"} rerun.`;
	if (equal < shared)
		return `${done} ${count(shared - equal)} of them should match ours and do not: please report this.`;
	if (shared === trials) return `${done} Every one matches ours exactly.`;
	if (shared > 0) return `${done} The ${count(shared)} on our seeds match ours exactly; the rest are new.`;
	const { circuit, pathway } = yours.request;
	if (circuit !== ours.request.circuit || pathway !== ours.request.pathway) {
		return `${done} They ran on this build’s wiring, which is not the wiring behind our points.`;
	}
	return `${done} These seeds are new, so expect your points among ours rather than on them.`;
}
