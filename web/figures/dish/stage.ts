// A game with the dish that plays it. Each frame is one call to Go, which runs and draws both.
import type { DishAdvance, DishFrame, DishOpened, SeededDish } from "../../engine/exports.gen.ts";
import { count, html, pixelCanvas, type Shell, type Tick } from "../../kit/index.ts";
import { drawCulture, type Pick } from "./culture.ts";
import "./stage.css";

/** Steps a second in real time. */
export const dishRate = 20;

/** The clock of a figure that the reader experiments with. Its still shows a culture halfway to skill. */
export const dishClock = {
	rate: dishRate,
	speeds: [0.25, 1, 4, 16, Number.POSITIVE_INFINITY],
	still: 3000,
	// Top speed gets this far in a few seconds, and so does a replay.
	longestReplay: 1_000_000,
};

/** Moves the figure's bar of buttons up under the game, in a figure too tall to see both ends of. */
export function placeTransport(fig: Shell, parent: Element): void {
	const bar = fig.toolbar.parentElement;
	if (bar) parent.appendChild(bar).classList.add("dish-transport");
}

export class DishStage {
	/** Holds the game and the dish: side by side, or stacked where it is narrow. */
	readonly element: HTMLElement;
	/** The culture on show. */
	opened!: DishOpened;

	private readonly screen;
	private readonly well = html("div", { class: "dish-well" });
	private showCulture?: (frame: DishFrame) => void;

	/** With `pick`, the electrodes, pools and cells can be clicked. */
	constructor(
		private readonly fig: Shell,
		parent: Element,
		private readonly pick?: Pick,
	) {
		this.element = html("div", { class: "dish-stage" });
		parent.append(html("div", { class: "dish-room" }, this.element));
		this.screen = pixelCanvas(this.element);
		this.element.append(this.well);
	}

	/** Starts a fresh culture, with the given settings over the defaults. Call it from onStart. */
	start(texts: Record<string, string> = {}): void {
		const settings = this.fig.call("settings.parse", { group: "dish", values: texts });
		this.show(this.fig.call("dish.new", settings as SeededDish));
	}

	/** Shows a culture that Go has already opened. */
	show(opened: DishOpened): void {
		this.opened = opened;
		this.showCulture = drawCulture(this.well, opened, this.pick);
	}

	advance(tick: Tick, options: Partial<DishAdvance> = {}): DishFrame {
		return this.fig.call("dish.advance", { dish: this.opened.dish, ...tick, ...options });
	}

	draw(frame: DishFrame): void {
		const [won, lost] = [count(frame.totals.successes), count(frame.totals.failures)];
		const summary =
			this.opened.game === "pong"
				? `Pong. The culture has returned ${won} balls and missed ${lost}.`
				: `The arena, as the culture faces it. It has shot ${won} imps and been hit by ${lost}.`;
		this.screen.draw(frame.scene, summary);
		this.showCulture?.(frame);
	}
}
