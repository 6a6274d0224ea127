import { html, setText, svg } from "./dom.ts";
import type { Shell } from "./shell.ts";

// Strokes on a 16 by 16 grid.
const icons = {
	play: "M4.5 2.8v10.4L13 8z",
	pause: "M5.2 3v10M10.8 3v10",
	step: "M3 3.3v9.4L10 8zM13 3v10",
	stop: "M3.8 3.8h8.4v8.4H3.8z",
	restart: "M13 3.3v9.4L6 8zM3 3v10",
	reset: "M2.9 9.5A5.3 5.3 0 1 0 3.4 5.3M3 2.2v3.4h3.4",
	link: "M6.3 9.7l3.4-3.4M7.3 4.4l1.2-1.2a3 3 0 0 1 4.3 4.3l-1.2 1.2M8.7 11.6l-1.2 1.2a3 3 0 0 1-4.3-4.3l1.2-1.2",
	embed: "M5.3 4.5L1.8 8l3.5 3.5M10.7 4.5L14.2 8l-3.5 3.5",
	expand: "M9.5 2.5h4v4M13.5 2.5L9.3 6.7M6.5 13.5h-4v-4M2.5 13.5l4.2-4.2",
	download: "M8 2.5v8M4.8 7.5L8 10.7l3.2-3.2M3 13.5h10",
	upload: "M8 10.7v-8M4.8 5.7L8 2.5l3.2 3.2M3 13.5h10",
	shuffle: "M2.5 2.5h11v11h-11zM5.5 5.5v.1M10.5 5.5v.1M8 8v.1M5.5 10.5v.1M10.5 10.5v.1",
	remove: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
};

export type IconName = keyof typeof icons;

export function icon(name: IconName): SVGSVGElement {
	return svg(
		"svg",
		{ class: "kit-icon", viewBox: "0 0 16 16", "aria-hidden": "true" },
		svg("path", { d: icons[name] }),
	);
}

export interface ButtonOptions {
	icon?: IconName;
	/** "primary" is a figure's one main action; "quiet" has no border; "icon" hides the label too. */
	look?: "primary" | "quiet" | "icon";
}

/** A button whose errors become the figure's notice. */
export function button(
	fig: Shell,
	label: string,
	onClick: () => unknown,
	options: ButtonOptions = {},
): HTMLButtonElement {
	const element = html(
		"button",
		{ type: "button", class: "kit-button", "data-look": options.look, title: options.look === "icon" && label },
		options.icon && icon(options.icon),
		html("span", {}, label),
	);
	element.addEventListener("click", () => fig.attempt(onClick));
	return element;
}

export function relabel(element: HTMLButtonElement, label: string, iconName?: IconName): void {
	if (element.lastElementChild) setText(element.lastElementChild, label);
	if (iconName) element.querySelector("path")?.setAttribute("d", icons[iconName]);
}

/** A wrapping row of buttons and the like. */
export function row(parent: Element, ...children: (Node | string)[]): HTMLElement {
	return parent.appendChild(html("div", { class: "kit-row" }, ...children));
}
