import type { DishtoyOneState, Handle } from "../engine/exports.gen.ts";
import { byLevel, Chart, controls, defineFigure, html, setText, svg } from "../kit/index.ts";
import { actionNames, actionTable, senders } from "./toys/actions.ts";
import { entropyMap } from "./toys/entropy-map.ts";
import { pathThrough } from "./toys/triangle.ts";

const fire = actionNames.indexOf("Fire");
const freshSteps = 12;

function verdictOn({ locked }: DishtoyOneState): [kind: string, words: string] {
	if (locked < 0) return ["open", "An imp is dead ahead, so Fire is the right action. No habit has formed."];
	if (locked === fire) return ["right", "Learned: it fires more than nine times in ten."];
	return ["wrong", `A bad habit: it turns ${actionNames[locked]?.toLowerCase()} more than nine times in ten.`];
}

export default defineFigure({
	settings: "one-state",
	build(fig) {
		const { triangle, most } = entropyMap(fig, fig.panel({ span: 6 }));
		const [trail, fresh] = [svg("path", { class: "toy-trail", opacity: 0.3 }), svg("path", { class: "toy-trail" })];
		triangle.marks.append(trail, fresh);

		let toy: Handle<"DishtoyOneState">;
		const send = fig.byHand((action: number, noise: number) =>
			fig.call("one-state.burst", { toy, action, noise: noise > 0 }),
		);
		const side = fig.panel({ span: 6 });
		const buttons = senders(fig, { pattern: (action) => send(action, 0), noise: (action) => send(action, 1) });
		const showChances = actionTable(side, byLevel("Chance", "Chance p"), [buttons]);
		const verdict = side.appendChild(html("p", { class: "toy-verdict", role: "status" }));
		const chart = new Chart(fig, side, {
			title: "Entropy H (bits)",
			plainTitle: "Uncertainty",
			height: 150,
			live: true,
			x: { label: "bursts" },
			y: { label: "bits", domain: [0, most], ticks: [0, 0.5, 1, 1.5] },
		});
		controls(fig, ["noiseU"], { advanced: ["seed"], plain: { noiseU: "How surprising noise is" } });

		fig.onStart(() => {
			toy = fig.call("one-state.new", fig.settings);
		});
		// Every advance carries the settings.
		fig.onChange(["noiseU"], () => undefined);
		fig.animate({
			rate: 4,
			unit: "burst",
			speeds: [0.5, 1, 5, 20],
			startPaused: true,
			advance: ({ steps }) => fig.call("one-state.advance", { toy, settings: fig.settings, steps }),
			count: ({ trials }) => trials,
			draw(state) {
				const path = state.trail.map(({ p }) => p);
				trail.setAttribute("d", pathThrough(path));
				fresh.setAttribute("d", pathThrough(path.slice(-freshSteps)));
				triangle.moveDot(state.latest.p);
				showChances(state.latest.p);
				const [kind, words] = verdictOn(state);
				verdict.dataset.verdict = kind;
				setText(verdict, words);
				const first = state.trials + 1 - path.length;
				const points = state.trail.map(({ entropy }, i): [number, number] => [first + i, entropy]);
				chart.options.x.include = [first + 20];
				chart.draw({
					lines: [{ label: "entropy", points, unlabelled: true }],
					dots: [{ label: "now", points: points.slice(-1), unlabelled: true }],
				});
			},
		});
	},
});
