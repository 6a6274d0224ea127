import { html, setText } from "./dom.ts";

/** Adds labelled numbers, each in a cell of fixed width, and returns the function that fills them. */
export function readouts<Name extends string>(
	parent: Element,
	labels: Record<Name, string | HTMLElement>,
): (texts: Partial<Record<Name, string>>) => void {
	const list = parent.appendChild(html("dl", { class: "kit-readouts" }));
	const cells = Object.entries<string | HTMLElement>(labels).map(([name, label]) => {
		const cell = html("dd", { "data-readout": name }, "–");
		list.append(html("div", {}, html("dt", {}, label), cell));
		return [name as Name, cell] as const;
	});
	return (texts) => {
		for (const [name, cell] of cells) setText(cell, texts[name] ?? cell.textContent);
	};
}
