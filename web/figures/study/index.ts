// Any published result, with Rerun. Options: study (required), measure, view, conditions and
// measures (comma-separated names), group (one group of conditions), scale=log for a sweep, and
// rerun=shown to rerun only the conditions that the setting `shown` names.
import type { StudyFinding, StudyResult } from "../../engine/exports.gen.ts";
import {
	Chart,
	choice,
	controls,
	count,
	defineFigure,
	type Figure,
	fetchBytes,
	fetchJson,
	fold,
	html,
	loadPathway,
	loadReady,
	manifest,
	menu,
	poolSize,
	RowChart,
	runBar,
	siteCircuit,
} from "../../kit/index.ts";
import { agreement } from "./agreement.ts";
import { explainVerdicts } from "./ladder.ts";
import {
	curveMarks,
	differenceRows,
	type Evidence,
	keyWords,
	limitsOf,
	quantityOf,
	sweepMarks,
	valueRows,
} from "./plots.ts";
import "./study.css";

type Originals = Record<string, { value: number }>;

/** The items that an option names, in its order, or all of them without it. */
function named<T extends { name: string }>(items: T[], option: string | undefined): T[] {
	return (option?.split(",") ?? items.map(({ name }) => name)).map((wanted) => {
		const item = items.find(({ name }) => name === wanted.trim());
		if (!item) throw new Error(`this study has nothing called “${wanted.slice(0, 40)}”`);
		return item;
	});
}

/** Returns the function that draws evidence in the chosen view. */
function plotter(
	fig: Figure<"study">,
	panel: Element,
	{ study, conditions }: StudyResult,
): (evidence: Evidence) => void {
	const [forRows, forAxes] = [panel.appendChild(html("div")), panel.appendChild(html("div"))];
	const noPairs = panel.appendChild(html("p", { class: "kit-note", role: "status" }));
	const replicate = `one ${study.replicate}`;
	const rows = new RowChart(fig, forRows, { title: "", x: { label: "" }, key: { dots: replicate, ...keyWords } });
	const chart = new Chart(fig, forAxes, { title: "", x: { label: "" }, y: { label: "" }, height: 320 });

	return (evidence) => {
		const { view } = fig.values;
		const { label, unit } = evidence.measure;
		const quantity = quantityOf(evidence.measure);
		const values = { label: quantity, include: [0], limits: limitsOf(evidence) };
		forRows.hidden = view === "curves" || (view === "values" && Boolean(study.axis));
		forAxes.hidden = !forRows.hidden;
		noPairs.replaceChildren();
		if (forRows.hidden) {
			const [log, xs] = [fig.options.scale === "log", new Set(conditions.map(({ x = 0 }) => x))];
			const swept = { label: study.axis ?? "", log, ticks: log && xs.size <= 6 ? [...xs] : undefined };
			Object.assign(chart.options, { x: view === "curves" ? { label: study.series_axis ?? "" } : swept, y: values });
			chart.retitle(quantity);
			chart.draw(view === "curves" ? curveMarks(fig, evidence) : sweepMarks(evidence, replicate));
			return;
		}
		const gaps = { label: `${label}: paired difference${unit === "%" ? " (points)" : ""}` };
		Object.assign(rows.options, view === "values" ? { x: values, rule: undefined } : { x: gaps, rule: 0 });
		rows.retitle(study.title);
		const drawn = view === "values" ? valueRows(evidence) : differenceRows(evidence, conditions);
		forRows.hidden = drawn.length === 0;
		if (drawn.length > 0) rows.draw(drawn);
		else
			noPairs.append(
				`“${label}” has no differences to show, since the baseline has no such value. Choose Results to see it.`,
			);
	};
}

/** A figure with one fixed view of a study gives its own plotter. */
export async function buildStudy(fig: Figure<"study">, ownPlotter?: typeof plotter): Promise<void> {
	const name = fig.options.study ?? "";
	const url = manifest.results[name];
	if (!url) throw new Error(`there is no published result called “${name}”`);
	const [file, originals] = await Promise.all([fetchBytes(url), fetchJson<Originals>(manifest.originals)]);
	const published: StudyResult = JSON.parse(new TextDecoder().decode(file));
	const { study } = published;
	const { group } = fig.options;
	const ours = named(published.conditions, fig.options.conditions).filter((c) => !group || c.group === group);
	const measures = named(study.measures, fig.options.measures);
	let rerun: StudyResult | undefined;

	const top = fig.panel();
	const plot = (ownPlotter ?? plotter)(fig, top, published);
	const outcome = top.appendChild(html("p", { class: "study-verdict", role: "status" }));
	if (!ownPlotter) explainVerdicts(top, published, ours);
	const hasCurve = (measure: string): boolean => ours.some((c) => c.replicates[0]?.series?.[measure]);
	const views: [string, string][] = [["values", "Results"]];
	if (ours.some((finding) => finding.difference)) views.push(["differences", "Differences"]);
	if (measures.some(({ name }) => hasCurve(name))) views.push(["curves", "Curves"]);
	const viewChoice = choice("Show", views, (view) => fig.set({ view }));
	const measureMenu = menu(
		"Measure",
		measures.map(({ name, label }) => [name, label]),
		(measure) => fig.set(hasCurve(measure) || fig.values.view !== "curves" ? { measure } : { measure, view: "values" }),
	);
	const panel = fig.panel({ levels: "medium graduate" });
	const fields = [views.length > 1 && viewChoice.element, measures.length > 1 && measureMenu.element];
	if (!ownPlotter) panel.append(html("div", { class: "kit-controls" }, ...fields));
	const more = fold(panel, "Method, size and seeds");
	more.append(html("p", { class: "kit-note" }, `${study.method} `, html("code", {}, published.command)));
	const sized = (word: string, { replicates }: { replicates: number }): string => `${word} (n = ${replicates})`;
	const size = { quick: sized("Quick", study.quick), published: sized("Published", published.request) };
	controls(fig, ["size", "seed"], { parent: more, labels: { size } });
	if (study.uses_circuit && !study.circuit && published.request.circuit !== siteCircuit().digest) {
		const note = `Our points come from the measured circuit. A rerun here uses this build’s ${manifest.circuitKind} one.`;
		top.append(html("p", { class: "kit-note" }, note));
	}

	const shown = (): StudyFinding[] => named(ours, fig.values.shown || undefined);
	const toRerun = (): string[] => {
		const findings = fig.options.rerun === "shown" ? shown() : ours;
		return [...new Set(findings.flatMap(({ name, against }) => (against ? [name, against] : name)))];
	};
	const wait = html("span", { class: "kit-note study-wait" });
	const showWait = (): void => {
		const { replicates } = fig.values.size === "quick" ? study.quick : published.request;
		const share = toRerun().length / published.conditions.length;
		const minutes = fig.call("study.minutes", { study: name, replicates, share, workers: poolSize });
		wait.textContent = minutes > 0 ? `takes about ${count(minutes)} min` : "";
	};

	const draw = (): void => {
		showWait();
		const [chosen] = named(measures, fig.values.measure || undefined);
		const measure = fig.values.view === "curves" ? [chosen, ...measures].find((m) => m && hasCurve(m.name)) : chosen;
		if (!measure) throw new Error("this study has no curves");
		viewChoice.show(fig.values.view);
		measureMenu.show(measure.name);
		plot({
			measure,
			ours,
			judged: measure.name === study.measures[0]?.name,
			shown: shown().map(({ name }) => name),
			yours: (finding) => rerun?.conditions.find((yours) => yours.name === finding.name),
			original: (finding) => originals[`${name}.${finding.name}.${measure.name}`]?.value,
		});
	};
	const clear = (): void => {
		rerun = undefined;
		outcome.replaceChildren();
		draw();
	};

	const bar = runBar(fig, "Rerun", async () => {
		const pathway = (study.uses_pathway && (await loadPathway())) || "";
		const circuit = study.circuit ? ((await loadReady(study.circuit)) ?? "") : siteCircuit().digest;
		const args = { settings: fig.settings, published: file, only: toRerun(), circuit, pathway };
		clear();
		return fig.run("study", args, {
			onUpdate(run) {
				bar.show(run);
				if (run.view.result) {
					rerun = run.view.result;
					draw();
				}
				if (rerun && run.ended) outcome.replaceChildren(agreement(run.view, rerun, published));
			},
		});
	});
	bar.element.append(wait);
	fig.toolbar.append(bar.element);
	const lacksCircuit = manifest.circuits.some((ready) => ready.name === study.circuit && !ready.file);
	if (lacksCircuit || (study.uses_pathway && !manifest.pathway)) {
		bar.element.querySelector("button")?.setAttribute("disabled", "");
		const lacked = lacksCircuit ? `${study.circuit} circuit` : "escape pathway";
		const reason = `Rerun is off, because this copy of the site was built without the ${lacked}’s cells.`;
		top.append(html("p", { class: "kit-note" }, reason));
	}
	fig.onChange(["measure", "view", "shown", "size", "seed"], draw);
	fig.onStart(() => {
		bar.show();
		clear();
	});
}

export default defineFigure({ settings: "study", build: buildStudy });
