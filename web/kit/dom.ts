// Element builders. Children that are strings become text nodes, so nothing is ever parsed as HTML.
export type Attributes = Record<string, string | number | boolean | undefined>;
export type Child = Node | string | false | undefined;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
	setAttributes(element, attributes);
	element.append(...children.filter((child) => child !== false && child !== undefined));
	return element;
}

/** Sets those attributes that differ, which spares restyling. True is an empty one; false or undefined removes it. */
export function setAttributes(element: Element, attributes: Attributes): void {
	for (const [name, value] of Object.entries(attributes)) {
		const text = value === true ? "" : String(value);
		if (value === undefined || value === false) element.removeAttribute(name);
		else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
	}
}

export function html<K extends keyof HTMLElementTagNameMap>(
	tag: K,
	attributes: Attributes = {},
	...children: Child[]
): HTMLElementTagNameMap[K] {
	return fill(document.createElement(tag), attributes, children);
}

export function svg<K extends keyof SVGElementTagNameMap>(
	tag: K,
	attributes: Attributes = {},
	...children: Child[]
): SVGElementTagNameMap[K] {
	return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Writes text only if it differs, which spares a layout on most frames. */
export function setText(element: Element, text: string): void {
	if (element.textContent !== text) element.textContent = text;
}

/** Words that differ between the Easy level and the others. */
export function byLevel(easy: string, others: string): HTMLElement {
	return html(
		"span",
		{},
		html("span", { "data-levels": "easy" }, easy),
		html("span", { "data-levels": "medium graduate" }, others),
	);
}

let lastId = 0;

export function uniqueId(): string {
	return `kit-${++lastId}`;
}

/** A colour token of styles/tokens.css. */
export type Tone =
	"ink" | "ink-soft" | "accent" | "pattern" | "noise" | "sensory" | "motor" | "zero" | "positive" | "negative";

/** The CSS colour of a signed value from −1 to 1: orange through grey to blue. */
export function signedColour(value: number): string {
	const share = Math.round(100 * Math.min(1, Math.abs(value)));
	return `color-mix(in oklab, var(${value < 0 ? "--negative" : "--positive"}) ${share}%, var(--zero))`;
}
