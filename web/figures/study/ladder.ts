// The verdicts of a ladder of null models: a word for each rung, and the sentences behind the words.
import type { StudyFinding, StudyResult } from "../../engine/exports.gen.ts";
import { fold, html, type Row } from "../../kit/index.ts";

const tags: Record<string, Row["tag"]> = {
	helps: { text: "wiring helps", tone: "positive" },
	hinders: { text: "wiring hinders", tone: "negative" },
	undetected: { text: "undetected", tone: "ink-soft" },
};

/** A rung's verdict, which is said of the measured wiring. */
export function verdictTag({ verdict }: StudyFinding): Row["tag"] {
	return verdict ? tags[verdict] : undefined;
}

/** Adds a fold that explains the verdict of each of these findings, if any has one. */
export function explainVerdicts(parent: Element, { conclusion }: StudyResult, findings: StudyFinding[]): void {
	const entries = findings.flatMap(({ label, group, asks, judgement }) =>
		judgement
			? [
					html("dt", {}, group ? `${group}: ${label}` : label, asks && html("span", {}, ` ${asks}`)),
					html("dd", {}, judgement.words),
				]
			: [],
	);
	if (entries.length === 0) return;
	const lead = `Each verdict is about the measured wiring, set against that row. ${conclusion ?? ""}`;
	fold(parent, "The verdicts in full").append(
		html("p", { class: "kit-note" }, lead),
		html("dl", { class: "kit-note study-rungs" }, ...entries),
	);
}
