// One culture with one thing taken away, raced against its whole twin.
import type { DishFrame, DishOpened, SeededDish } from "../../engine/exports.gen.ts";
import { Chart, choice, defineFigure, type Line } from "../../kit/index.ts";
import { pairs, scoreNames, whenHistoryGrows } from "../dish/history.ts";
import { DishStage, dishClock } from "../dish/stage.ts";
import "./break-dish.css";

/** Ten minutes of play, in ticks. */
const still = 12_000;

const losses: [string, string][] = [
	["nothing", "Nothing"],
	["pulses", "The pulses"],
	["feedback", "Pulses and score"],
];

const settingsWithout: Record<string, Record<string, string>> = {
	pulses: { pulseChance: "0" },
	feedback: { feedback: "none" },
};

export default defineFigure({
	settings: "dish",
	build(fig) {
		const stagePanel = fig.panel({ span: 7 });
		stagePanel.classList.add("break-dish");
		const stage = new DishStage(fig, stagePanel);
		const side = fig.panel({ span: 5 });
		const lost = (): string => {
			if (fig.values.feedback === "none") return "feedback";
			return fig.values.pulseChance === 0 ? "pulses" : "nothing";
		};
		const whole = (): SeededDish =>
			fig.call("settings.parse", { group: "dish", values: { seed: String(fig.values.seed) } }) as SeededDish;
		const loss = choice("Take away", losses, (chosen) => {
			fig.replace({ seed: String(fig.values.seed), ...settingsWithout[chosen] });
			fig.attempt(() => fig.restart());
		});
		fig.watch(() => loss.show(lost()));
		side.append(loss.element);
		const chart = new Chart(fig, side, {
			title: scoreNames.arena,
			height: 165,
			x: { label: "minutes of play", include: [0, 10] },
			y: { label: "kills", include: [0, 120] },
		});

		let twin: DishOpened | undefined;
		const curve = ({ dish }: DishOpened): [number, number][] => pairs(fig.call("dish.history", dish).score);
		const drawCurves = whenHistoryGrows(fig, () => {
			const lines: Line[] = [{ label: twin ? "broken" : "whole", points: curve(stage.opened) }];
			if (twin) lines.unshift({ label: "whole", points: curve(twin), dashed: true, tone: "ink-soft" });
			chart.draw({ lines });
		});
		fig.onStart(() => {
			stage.show(fig.call("dish.new", fig.settings));
			twin = lost() === "nothing" ? undefined : fig.call("dish.new", whole());
		});
		fig.animate<DishFrame>({
			...dishClock,
			unit: "tick",
			speeds: [1, 8, 32],
			speed: 32,
			still,
			startsLate: true,
			advance(tick) {
				// In ticks of play, so that both are at the same minute whatever feedback each gets.
				if (twin && tick.steps > 0) fig.call("dish.advance", { dish: twin.dish, ...tick, inTicks: true });
				return stage.advance(tick, { inTicks: true });
			},
			draw(frame) {
				stage.draw(frame);
				drawCurves(frame);
			},
		});
	},
});
