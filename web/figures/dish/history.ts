// The charts of a culture's life so far.
import type { DishFrame, DishHistory, DishOpened } from "../../engine/exports.gen.ts";
import { Chart, fixed, type Shell } from "../../kit/index.ts";

export type Game = DishOpened["game"];

export const scoreNames: Record<Game, string> = { arena: "Kills a minute", pong: "Balls returned (%)" };

const height = 170;
const refreshMs = 250;

/** Go sends a chart's points as x, y, x, y… */
export function pairs(flat: Float32Array): [number, number][] {
	const exact = (value = 0): number => Number(value.toPrecision(6));
	return Array.from({ length: flat.length / 2 }, (_, i) => [exact(flat[2 * i]), exact(flat[2 * i + 1])]);
}

/** A number, or a dash while there is none. */
export function figureOf(value: number | null | undefined, decimals = 0, unit = ""): string {
	return typeof value === "number" ? fixed(value, decimals) + unit : "–";
}

/** The score over the latest stretch of play. */
export function scoreOf(frame: DishFrame, game: Game): string {
	return game === "pong" ? figureOf(frame.returned, 0, "%") : figureOf(frame.latest.kills_per_min);
}

const minutes = { label: "minutes of play", include: [0, 1] };

export function scoreChart(fig: Shell, parent: Element, title: string): Chart {
	return new Chart(fig, parent, { title, height, x: minutes, y: { label: "score", include: [0, 100] } });
}

export function entropyChart(fig: Shell, parent: Element): Chart {
	const y = { label: "bits", include: [0, 1] };
	return new Chart(fig, parent, { title: "Policy entropy H (bits)", plainTitle: "Uncertainty", height, x: minutes, y });
}

export function surpriseChart(fig: Shell, parent: Element): (history: DishHistory) => void {
	const chart = new Chart(fig, parent, {
		title: "Surprise u of each burst",
		plainTitle: "Surprise of each burst",
		height,
		x: { label: "burst" },
		y: { label: "u", domain: [0, 1], ticks: [0, 0.5, 1] },
	});
	return ({ pattern, noise }) => {
		const latest = Math.max(pattern.at(-2) ?? 0, noise.at(-2) ?? 0);
		chart.options.x.include = latest < 10 ? [0, 10] : [];
		chart.draw({
			dots: [
				{ label: "pattern", tone: "pattern", points: pairs(pattern), faint: true },
				{ label: "noise", tone: "noise", points: pairs(noise), shape: "ring", faint: true },
			],
		});
	};
}

/**
 * Returns a function to call each frame. It calls `refresh` when there is something new to chart, at
 * most four times a second, since a long history is too much to fetch for every frame.
 */
export function whenHistoryGrows(fig: Shell, refresh: () => void): (frame: DishFrame) => void {
	let [seen, timer] = ["", undefined as number | undefined];
	let refreshedAt = Number.NEGATIVE_INFINITY;
	const run = (): void => {
		[timer, refreshedAt] = [undefined, performance.now()];
		fig.attempt(refresh);
	};
	return ({ latest, totals }) => {
		const state = [latest.minute, latest.entropy, totals.patterns, totals.noises].join();
		if (state === seen) return;
		seen = state;
		const wait = refreshedAt + refreshMs - performance.now();
		if (timer !== undefined) return;
		if (wait > 0) timer = setTimeout(run, wait);
		else run();
	};
}
