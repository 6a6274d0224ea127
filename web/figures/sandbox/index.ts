// Either game, with every constant open to change, beside a twin under other settings.
import type { Handle } from "../../engine/exports.gen.ts";
import type { Bytes } from "../../engine/wire.ts";
import type { SettingName } from "../../kit/figure.ts";
import { button, choice, controls, defineFigure, type Figure, html } from "../../kit/index.ts";
import { entropyChart, pairs, scoreChart, scoreNames, whenHistoryGrows } from "../dish/history.ts";
import { dishClock, placeTransport } from "../dish/stage.ts";
import { Arm } from "./arm.ts";
import { armMarks, batchPanel } from "./batch.ts";
import { earlierCultures } from "./earlier.ts";
import { fileTools } from "./files.ts";
import { ablationSwitches, constants } from "./knobs.ts";
import { presetMenu } from "./presets.ts";
import "./sandbox.css";

type Name = SettingName<"sandbox">;

/** These make a different culture; all others act on the living one. */
const needFreshCulture: Name[] = ["seed", "game", "sensoryCells", "motorCells", "weightSpread"];

function mainControls(fig: Figure<"sandbox">): Element {
	const top = fig.panel();
	const fields = controls(fig, ["feedback", "seed"], { parent: top });
	const games: [string, string][] = [
		["arena", "Arena"],
		["pong", "Pong"],
	];
	// Lesions name one game's electrodes.
	const game = choice("Game", games, (chosen) => fig.set({ game: chosen, lesions: "", reference: "" }));
	fig.watch(() => game.show(fig.values.game));
	fields.prepend(game.element);
	top.append(presetMenu(fig, fields));
	return fields;
}

function quickControls(fig: Figure<"sandbox">, parent: Element): void {
	const pin = button(fig, "Make these the reference", () => {
		const [{ changes }] = fig.call("sandbox.arms", fig.settings);
		const items = Object.entries(changes).map((change) => change.join("="));
		fig.set({ reference: items.join(";") });
	});
	const heal = button(fig, "Revive all cells", () => fig.set({ lesions: "" }));
	const hint = html("p", { class: "kit-note" }, "Click a cell, an electrode or a pool in your dish to silence it.");
	controls(fig, ["swapSides", "compare"], { parent }).append(pin, heal, hint);
	fig.watch(() => {
		pin.hidden = !fig.values.compare;
		heal.hidden = fig.values.lesions === "";
	});
}

export default defineFigure({
	settings: "sandbox",
	build(fig) {
		const fields = mainControls(fig);
		const main = fig.panel();
		const bench = main.appendChild(html("div", { class: "sandbox-arms" }));
		const lesion = (item: string): void =>
			fig.attempt(() => fig.set({ lesions: fig.call("sandbox.lesion", { settings: fig.settings, item }) }));
		const [yours, reference] = [new Arm(fig, bench, "Your culture", lesion), new Arm(fig, bench, "Reference")];
		const running = (): Arm[] => (fig.values.compare ? [yours, reference] : [yours]);
		let loading: Bytes | undefined;
		const resume = (file: Bytes): void => {
			const saved = fig.call("sandbox.inspect", file);
			fig.assume({ ...saved, compare: false, reference: "", minutes: fig.values.minutes });
			loading = file;
			try {
				fig.restart();
			} finally {
				loading = undefined;
			}
		};
		const notePlayed = earlierCultures(fig, fields, yours, resume);
		quickControls(fig, main);
		placeTransport(fig, main);

		const score = scoreChart(fig, fig.panel({ span: 6 }), scoreNames.arena);
		const entropy = entropyChart(fig, fig.panel({ span: 6 }));
		const drawCharts = (): void => {
			const histories = running().map(({ stage }) => fig.call("dish.history", stage.opened.dish));
			for (const [name, chart] of [
				["score", score],
				["entropy", entropy],
			] as const) {
				const lines = histories.map((history, i) => ({
					...armMarks[i ? 1 : 0],
					dashed: i > 0,
					points: pairs(history[name]),
				}));
				chart.draw({ lines: lines.reverse() });
			}
		};
		const follow = whenHistoryGrows(fig, drawCharts);
		batchPanel(fig);

		const folds = fig.panel();
		folds.classList.add("sandbox-section", "sandbox-folds");
		ablationSwitches(fig, folds);
		constants(fig, folds);
		fileTools(fig, folds, () => yours.stage.opened.dish, resume);

		let twin: Handle<"ShownDish"> | undefined;
		/** Puts a copy of the reader's culture, as it stands, beside it, or takes the copy away. */
		const placeTwin = (): void => {
			const { compare } = fig.values;
			const made = compare && fig.call("sandbox.twin", { dish: yours.stage.opened.dish, settings: fig.settings });
			if (twin !== undefined) fig.release(twin);
			twin = made ? made.opened.dish : undefined;
			reference.element.hidden = !compare;
			if (made) {
				reference.stage.show(made.opened);
				reference.introduce(made.arm, made.seconds);
			}
			drawCharts();
		};
		fig.onStart(() => {
			const [own] = fig.call("sandbox.arms", fig.settings);
			yours.stage.show(loading ? fig.call("sandbox.load", loading) : fig.call("dish.new", own.settings));
			yours.introduce(own);
			if (loading) fig.leaveOutOfLink("the loaded culture");
			score.retitle(scoreNames[fig.values.game]);
			twin = undefined; // a start releases it
			placeTwin();
		});
		const live = fig.declared.map(({ name }) => name as Name).filter((name) => !needFreshCulture.includes(name));
		fig.onChange(live, () => {
			fig.call("dish.configure", { dish: yours.stage.opened.dish, settings: fig.settings });
			yours.introduce(fig.call("sandbox.arms", fig.settings)[0]);
		});
		fig.onChange(["compare", "reference"], placeTwin);
		fig.animate({
			...dishClock,
			speed: 4,
			advance(tick) {
				// A loaded culture is shown as it was saved, even where a start would skip ahead.
				const options = { steps: loading ? 0 : tick.steps, inTicks: fig.values.compare };
				return running().map((arm) => ({ arm, frame: arm.stage.advance(tick, options) }));
			},
			draw(shown) {
				for (const { arm, frame } of shown) arm.draw(frame);
				if (!shown[0]) return;
				follow(shown[0].frame);
				notePlayed(shown[0].frame.seconds);
			},
		});
	},
});
