import { html, setText, type Tone } from "../../kit/index.ts";
import "./meter.css";

export interface Meter {
	element: HTMLElement;
	/** Fills a share of the bar, from 0 to 1, and writes its value beside it. */
	show(share: number, text: string): void;
}

export function meter(tone: Tone, readout?: string): Meter {
	const bar = html("span", { class: "dish-meter-bar", style: `color:var(--${tone})` });
	const value = html("span", { class: "dish-meter-value", "data-readout": readout });
	return {
		element: html("span", { class: "dish-meter" }, bar, value),
		show(share, text) {
			bar.style.setProperty("--share", `${(100 * share).toFixed(1)}%`);
			setText(value, text);
		},
	};
}
