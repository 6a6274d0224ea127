// Parts of a figure that stay folded until the text mentions them or the reader asks, so that it opens on one idea.
// What is unfolded is kept on the figure's element, where it outlasts any one copy of the figure.
import { button, row } from "./button.ts";
import { html } from "./dom.ts";
import { linkedFigure } from "./link.ts";
import type { Shell } from "./shell.ts";

/** How far down the window a mention must have come, and how long the page must then rest, in milliseconds. */
const readingLine = 0.45;
const restTime = 200;

const namesIn = (list = ""): Set<string> => new Set(list.split(" ").filter(Boolean));

/** Unfolds a part, or folds it. The figure need not have started. */
export function unfold(figure: HTMLElement, part: string, open = true): void {
	const names = namesIn(figure.dataset.unfolded);
	if (open) names.add(part);
	else names.delete(part);
	figure.dataset.unfolded = [...names].join(" ");
	figure.dispatchEvent(new Event("unfold"));
}

export interface Part {
	label: string | HTMLElement;
	elements: (Element | null | undefined)[];
}

/** Folds the parts, and adds a button for each. A link to the figure shows them all, since its sender may have. */
export function foldParts(fig: Shell, parent: Element, parts: Record<string, Part>): void {
	const { element: figure } = fig;
	if (figure.id === linkedFigure) figure.dataset.unfolded = Object.keys(parts).join(" ");
	const buttons = row(parent, html("span", {}, "Show"));
	buttons.classList.add("kit-parts");
	for (const [name, { label, elements }] of Object.entries(parts)) {
		const isOpen = (): boolean => namesIn(figure.dataset.unfolded).has(name);
		const toggle = buttons.appendChild(button(fig, "", () => unfold(figure, name, !isOpen())));
		toggle.lastElementChild?.append(label);
		const show = (): void => {
			toggle.setAttribute("aria-expanded", String(isOpen()));
			for (const element of elements) {
				element?.setAttribute("data-part", name);
				element?.classList.toggle("kit-folded", !isOpen());
			}
		};
		figure.addEventListener("unfold", show, { signal: fig.signal });
		show();
	}
}

/** Unfolds each part when the reader reaches the text's mention of it, and shows the part at a click on that. */
export function connectMentions(): void {
	const figureOf = (mention: Element): HTMLElement | null =>
		document.getElementById(mention.getAttribute("href")?.slice(1) ?? "");
	const waiting = new Set([...document.querySelectorAll<HTMLElement>("a.part")].filter(figureOf));
	const reach = (mention: HTMLElement): void => {
		const figure = figureOf(mention);
		if (figure) unfold(figure, mention.dataset.names ?? "");
		waiting.delete(mention);
	};
	for (const mention of waiting) {
		mention.addEventListener("click", (event) => {
			reach(mention);
			const part = figureOf(mention)?.querySelector(`[data-state=ready] [data-part="${mention.dataset.names}"]`);
			if (!part) return;
			event.preventDefault();
			part.scrollIntoView({ block: "center" });
		});
	}
	const reachPassed = (): void => {
		for (const mention of waiting) {
			const top = mention.getClientRects()[0]?.top ?? innerHeight;
			if (top > innerHeight * readingLine) continue;
			reach(mention);
			// The figure has grown above the text that is being read.
			scrollBy({ top: (mention.getClientRects()[0]?.top ?? top) - top, behavior: "instant" });
		}
	};
	let timer: number | undefined;
	addEventListener("scroll", () => {
		clearTimeout(timer);
		timer = window.setTimeout(reachPassed, restTime);
	});
}
