import { html } from "../kit/index.ts";
import "./bars.css";

export function signedBar(): HTMLElement {
	return html("div", { class: "fly-bar" });
}

/** The value runs from −1 to 1. */
export function setBar(bar: HTMLElement, value: number): void {
	bar.style.setProperty("--value", Math.max(-1, Math.min(value, 1)).toFixed(2));
	bar.toggleAttribute("data-negative", value < 0);
}
