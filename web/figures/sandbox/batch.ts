// Many fresh cultures with the present settings, on the worker pool.
import type { BatchView } from "../../engine/exports.gen.ts";
import {
	button,
	controls,
	downloadCsv,
	type Figure,
	html,
	type Row,
	RowChart,
	type RunControl,
	rounded,
	row,
	runBar,
	setText,
} from "../../kit/index.ts";
import { scoreNames } from "../dish/history.ts";
import { describe } from "./arm.ts";

export const armMarks = [
	{ label: "Yours", tone: "accent" },
	{ label: "Reference", tone: "ink-soft" },
] as const;

function rowsOf({ arms }: BatchView): Row[] {
	return arms.map(({ scores, summary }, i) => ({
		...armMarks[i ? 1 : 0],
		dots: scores,
		...(summary && { mean: summary.mean, interval: [summary.low, summary.high], text: rounded(summary.mean) }),
	}));
}

function conclusion({ arms, difference }: BatchView): string {
	if (!difference) return `${arms[0]?.scores.length} cultures scored.`;
	const { mean, low, high, n, detectable } = difference;
	const range = `95% interval ${rounded(low)} to ${rounded(high)}, over ${n} shared seeds`;
	if (!detectable) return `No detectable difference from the reference (${range}).`;
	return `Yours score ${rounded(Math.abs(mean))} ${mean > 0 ? "more" : "less"} than the reference (${range}).`;
}

export function batchPanel(fig: Figure<"sandbox">): void {
	const panel = fig.panel({ title: "One culture can be lucky. Try many." });
	panel.classList.add("sandbox-section");
	const bar = runBar(fig, "Run 32 cultures", start);
	controls(fig, ["minutes"], { parent: panel }).append(bar.element);

	// Results outlive later changes of settings, so they say what they were run with.
	const results = panel.appendChild(html("div", { class: "sandbox-results", hidden: true }));
	const key = { dots: "one culture", mean: "mean, 95% interval" };
	const chart = new RowChart(fig, results, { title: "Final scores", x: { label: "" }, key });
	const outcome = results.appendChild(html("p", { role: "status", "data-readout": "batch" }));
	const method = results.appendChild(html("p", { class: "kit-note" }));
	/** The latest view of a batch that has not ended. */
	let underWay: BatchView | undefined;
	let table = new Uint8Array();
	row(
		results,
		button(fig, "Each culture (CSV)", () => downloadCsv("cultures", table), { icon: "download" }),
	);
	// A start abandons the batch without a last update.
	fig.onStart(() => {
		bar.show();
		if (underWay) show(underWay, true);
	});

	function show(view: BatchView, ended: boolean): void {
		const { played, planned } = view;
		const whole = played === planned;
		const part = `${played} of ${planned} cultures`;
		underWay = ended ? undefined : view;
		table = view.table;
		results.hidden = false;
		chart.retitle(whole ? "Final scores" : ended ? `Stopped early: ${part}` : "Scores so far");
		chart.draw(rowsOf(view));
		setText(outcome, !ended ? "" : whole ? conclusion(view) : `Stopped after ${part}. Run it again for a result.`);
	}

	function start(): RunControl {
		const { game, seed, minutes, compare } = fig.values;
		const [yours, reference] = fig.call("sandbox.arms", fig.settings).map((arm) => describe(fig, arm));
		const plan = `Fresh cultures from seed ${seed}, scored on the last quarter of ${minutes} minutes.`;
		setText(method, `${plan} Yours: ${yours}.${compare ? ` Reference: ${reference}.` : ""}`);
		chart.options.x = { label: scoreNames[game], include: [0, 100], limits: [0, game === "pong" ? 100 : 1e6] };
		results.hidden = true; // so that the last batch's scores never stand under this one's settings
		return fig.run("sandbox.batch", fig.settings, {
			onUpdate(run) {
				bar.show(run);
				show(run.view, run.ended);
			},
		});
	}
}
