// The live experiment, for either game. It opens on the game and its dish; the policy with its brushes, the raster
// and the charts are folded parts.
import type { DishFrame } from "../../engine/exports.gen.ts";
import type { SettingName } from "../../kit/figure.ts";
import { button, byLevel, choice, controls, count, type Figure, foldParts, html, readouts } from "../../kit/index.ts";
import {
	entropyChart,
	figureOf,
	type Game,
	pairs,
	scoreChart,
	scoreNames,
	scoreOf,
	surpriseChart,
	whenHistoryGrows,
} from "./history.ts";
import { drawPolicy } from "./policy.ts";
import { raster } from "./raster.ts";
import { DishStage, dishClock, placeTransport } from "./stage.ts";
import "./experiment.css";

type Group = "dish" | "pong";
type Fig = Figure<Group>;

const advanced: Record<Game, SettingName<Group>[]> = {
	arena: ["temperature", "imps", "missNoise", "seed"],
	pong: ["temperature", "eta", "failureDose", "absoluteHeight", "seed"],
};

function scoreboard(parent: Element, game: Game, actions: () => string[]): (frame: DishFrame) => void {
	const arena = { score: scoreNames.arena, kills: "Kills", accuracy: "Accuracy", health: "Health", deaths: "Deaths" };
	const pong = { score: "Return rate", returns: "Returns", misses: "Misses" };
	const both = { action: "Action", u: byLevel("Surprise", "Surprise u") };
	const show = readouts<string>(parent, { ...(game === "pong" ? pong : arena), ...both });
	return (frame) => {
		const { successes, failures, ticks } = frame.totals;
		const { accuracy } = frame.overall;
		show({
			score: scoreOf(frame, game),
			kills: count(successes),
			returns: count(successes),
			misses: count(failures),
			accuracy: figureOf(accuracy && 100 * accuracy, 0, "%"),
			health: count(frame.health),
			deaths: count(frame.deaths),
			action: ticks > 0 ? actions()[frame.action] : "–",
			u: figureOf(frame.burst?.u, 2),
		});
	};
}

function charts(
	fig: Fig,
	stage: DishStage,
	panels: Record<"score" | "entropy" | "surprise", Element>,
): (frame: DishFrame) => void {
	const { game } = fig.settings;
	const title = game === "pong" ? scoreNames.pong : "Kills and hits taken, a minute";
	const score = scoreChart(fig, panels.score, title);
	const entropy = entropyChart(fig, panels.entropy);
	const drawSurprise = surpriseChart(fig, panels.surprise);
	return whenHistoryGrows(fig, () => {
		const history = fig.call("dish.history", stage.opened.dish);
		const won = {
			label: game === "pong" ? "returned" : "kills",
			tone: "pattern",
			points: pairs(history.score),
		} as const;
		const lost = { label: "hits", tone: "noise", points: pairs(history.hits) } as const;
		score.draw({ lines: game === "pong" ? [{ ...won, unlabelled: true }] : [won, lost] });
		entropy.draw({ lines: [{ label: "entropy", points: pairs(history.entropy), unlabelled: true }] });
		drawSurprise(history);
	});
}

export function buildExperiment(fig: Fig): void {
	const { game } = fig.settings;
	const main = fig.panel({ span: 8 });
	main.classList.add("dish-main");
	const stage = new DishStage(fig, main);
	const showScores = scoreboard(main, game, () => stage.opened.actions);
	placeTransport(fig, main);

	const side = fig.panel({ title: byLevel("Habits: click one to paint it", "Policy: click to brush"), span: 4 });
	side.classList.add("dish-side");
	const table = side.appendChild(html("table", { class: "dish-table dish-policy" }));
	const brushes: [string, string][] = [
		["pattern", "Pattern"],
		["noise", "Noise"],
	];
	const brushChoice = choice("Brush", brushes, (chosen) => fig.set({ brush: chosen }));
	fig.watch(() => {
		brushChoice.show(fig.values.brush);
		table.dataset.brush = fig.values.brush;
	});
	fig.onChange(["brush"], () => undefined); // it acts only at the next click
	side.append(brushChoice.element);
	const stroke = fig.byHand((noise: number, electrode: number, pool: number) =>
		fig.call("dish.brush", { dish: stage.opened.dish, kind: noise ? "noise" : "pattern", electrode, pool }),
	);
	const brush = (electrode: number, pool: number): void =>
		fig.attempt(() => stroke(Number(fig.values.brush === "noise"), electrode, pool));

	const ranges = { density: { min: 0.02, max: 0.98 }, temperature: { min: 0.2, max: 1.5 }, imps: { min: 1, max: 3 } };
	const plain = { density: "Amount of noise" };
	const fields = controls(fig, ["feedback", "density"], { advanced: advanced[game], ranges, plain });
	fields.append(button(fig, "New culture", () => fig.set({ seed: fig.values.seed + 1 }), { icon: "shuffle" }));
	const rasterPanel = fig.panel({ title: "Spikes, over three seconds" });
	const spikes = raster(rasterPanel);
	const [score, entropy, surprise] = [fig.panel({ span: 4 }), fig.panel({ span: 4 }), fig.panel({ span: 4 })];
	const drawCharts = charts(fig, stage, { score, entropy, surprise });
	const cells = (...names: string[]): (Element | null | undefined)[] =>
		names.map((name) => main.querySelector(`[data-readout=${name}]`)?.parentElement);
	const density = fields.querySelector("[data-setting=density]");
	foldParts(fig, fields.parentElement ?? fields, {
		habits: { label: byLevel("Habits", "Policy"), elements: [side] },
		scores: { label: "Scores", elements: [score, ...cells("accuracy", "health", "deaths", "returns", "misses")] },
		spikes: { label: "Spikes", elements: [rasterPanel, ...cells("action")] },
		entropy: { label: byLevel("Uncertainty", "Entropy"), elements: [entropy] },
		surprise: { label: "Surprise", elements: [surprise, density, ...cells("u")] },
	});

	let showPolicy: (frame: DishFrame) => void;
	fig.onStart(() => {
		if (fig.settings.game !== game) throw new Error("this figure plays only one game");
		stage.show(fig.call("dish.new", fig.settings));
		showPolicy = drawPolicy(table, stage.opened, brush);
		spikes.start(stage.opened);
	});
	fig.onChange(["feedback", "density", ...advanced[game].filter((name) => name !== "seed")], () =>
		fig.call("dish.configure", { dish: stage.opened.dish, settings: fig.settings }),
	);
	fig.animate({
		...dishClock,
		advance: (tick) => stage.advance(tick, { raster: true }),
		draw(frame) {
			for (const draw of [showScores, showPolicy, spikes.draw, drawCharts]) draw(frame);
			stage.draw(frame);
		},
	});
}
