// An estimate of the widths that styles/grid.css and kit/layout.css give, since Node lays nothing out.

/** Pixels inside a figure's card, by track, in the two windows that stills are drawn for. */
const cardWidths = {
	wide: { text: 646, wide: 858, page: 1118, screen: 1174 },
	narrow: { text: 332, wide: 332, page: 332, screen: 332 },
};
const gaps = { wide: 24, narrow: 10 };

export const windows = Object.keys(cardWidths);

export function widthOf(element, window) {
	const track = element.closest("figure")?.className.match(/track-(\w+)/)?.[1];
	const card = cardWidths[window][track] ?? 0;
	const span = element.closest(".kit-panel")?.style.getPropertyValue(window === "wide" ? "--span" : "--narrow-span");
	return Math.round(((card + gaps[window]) * Number(span || 12)) / 12 - gaps[window]);
}
