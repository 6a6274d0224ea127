// A dish with no teacher learns Pong, while the reader swaps its pools, delays its stimulus or unbalances its rule.
import type { AvoidanceFrame, Handle } from "../../engine/exports.gen.ts";
import {
	Chart,
	controls,
	count,
	defineFigure,
	fixed,
	html,
	pixelCanvas,
	readouts,
	type Shell,
} from "../../kit/index.ts";
import { figureOf, pairs } from "../dish/history.ts";
import { dishRate, placeTransport } from "../dish/stage.ts";
import { drawDish } from "./dish.ts";
import "./avoidance.css";

const main = ["swapPools", "delay", "balance"] as const;
const advanced = ["mirrored", "absoluteHeight", "inhibition", "returnBurst", "missBurst", "synchronous"] as const;

/** Adds the charts, and returns the function that redraws them when a frame brings a new sample. */
function charts(fig: Shell): (frame: AvoidanceFrame) => void {
	const row = fig.panel().appendChild(html("div", { class: "avoidance-charts" }));
	const chart = (title: string, levels?: string): Chart =>
		new Chart(fig, row.appendChild(html("div", { "data-levels": levels })), {
			title,
			height: 160,
			live: true,
			x: { label: "minutes of play" },
			y: { label: "%", domain: [0, 100], ticks: [0, 50, 100] },
		});
	const play = chart("Play, over the last minute (%)");
	const weights = chart("Mean weight (% of the greatest)", "medium graduate");
	let drawn = "";
	return ({ latest, curves }) => {
		const sample = JSON.stringify(latest);
		if (sample === drawn) return;
		drawn = sample;
		for (const { options } of [play, weights]) options.x.include = latest.minute < 4 ? [0, 4] : [];
		play.draw({
			lines: [
				{ label: "balls returned", tone: "accent", points: pairs(curves.returned) },
				{ label: "time stimulated", tone: "sensory", points: pairs(curves.stimulated) },
			],
		});
		weights.draw({
			lines: [
				{ label: "toward the ball", tone: "accent", points: pairs(curves.toward) },
				{ label: "away from it", tone: "ink-soft", points: pairs(curves.away) },
			],
		});
	};
}

export default defineFigure({
	settings: "avoidance",
	build(fig) {
		const top = fig.panel();
		const stage = html("div", { class: "dish-stage" });
		top.append(html("div", { class: "dish-room" }, stage));
		const court = pixelCanvas(stage);
		const showDish = drawDish(stage.appendChild(html("div", { class: "dish-well" })));
		const show = readouts(top, {
			returned: "Balls returned",
			stimulated: "Time stimulated",
			minutes: "Minutes",
		});
		placeTransport(fig, top);
		controls(fig, [...main], {
			advanced: [...advanced, "seed"],
			ranges: { delay: { min: 0, max: 100 }, balance: { min: 0.9, max: 1.1 } },
			plain: { balance: "Weakening ÷ strengthening" },
		});
		const drawCharts = charts(fig);

		let dish: Handle<"UntaughtDish">;
		fig.onStart(() => {
			dish = fig.call("avoidance.new", fig.settings);
		});
		fig.onChange([...main, ...advanced], () => fig.call("avoidance.configure", { dish, settings: fig.settings }));
		fig.animate({
			rate: dishRate,
			speeds: [0.25, 1, 4, 16, 64],
			speed: 4,
			still: 4000,
			longestReplay: 200_000,
			advance: (tick) => fig.call("avoidance.advance", { dish, ...tick }),
			draw(frame) {
				const { returns, misses, latest, minutes } = frame;
				court.draw(frame.scene, `Pong: ${count(returns)} balls returned, and ${count(misses)} missed.`);
				showDish(frame);
				drawCharts(frame);
				show({
					returned: figureOf(latest.returned, 0, "%"),
					stimulated: figureOf(latest.stimulated, 0, "%"),
					minutes: fixed(minutes, 1),
				});
			},
		});
	},
});
