// Saving a chart as SVG or PNG, and its data as CSV.
import { button, icon } from "../button.ts";
import { html, setAttributes, svg } from "../dom.ts";
import { download, downloadCsv } from "../download.ts";
import type { Shell } from "../shell.ts";

export interface Table {
	columns: string[];
	rows: (string | number | undefined)[][];
}

const painted = "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin";
const inlined = `${painted} opacity paint-order font-family font-size font-weight text-anchor`.split(" ");
const margin = 16;
/** A saved picture cannot load the page's fonts, so its title is measured and set in the system's. */
const titleFont = { "font-weight": 600, "font-size": "14px", "font-family": "system-ui, sans-serif" };
const titleLineHeight = 18;
const pngScale = 3;

/** Adds a last column of groups, one for each row, where any row has one. */
export function withGroups({ columns, rows }: Table, groups: (string | undefined)[]): Table {
	if (!groups.some(Boolean)) return { columns, rows };
	return { columns: [...columns, "group"], rows: rows.map((row, i) => [...row, groups[i]]) };
}

function titleLines(title: string, width: number): string[] {
	const context = html("canvas").getContext("2d") as CanvasRenderingContext2D;
	context.font = Object.values(titleFont).join(" ");
	const lines: string[] = [];
	for (const word of title.split(" ")) {
		const longer = `${lines.at(-1)} ${word}`;
		if (lines.length > 0 && context.measureText(longer).width <= width) lines.splice(-1, 1, longer);
		else lines.push(word);
	}
	return lines;
}

/** A copy that needs no style sheet, with its title, on the background of the present theme. */
function standalone(plot: SVGSVGElement): Blob {
	const copy = plot.cloneNode(true) as SVGSVGElement;
	const copies = copy.querySelectorAll("*");
	for (const [i, original] of plot.querySelectorAll("*").entries()) {
		const style = getComputedStyle(original);
		const paint = Object.fromEntries(inlined.map((name) => [name, style.getPropertyValue(name)]));
		for (const name of ["fill", "stroke"]) paint[name] = paint[name]?.replace(/currentcolor/i, style.color) ?? "";
		setAttributes(copies[i] as Element, { ...paint, class: undefined, style: undefined });
	}
	const { color, floodColor } = getComputedStyle(plot);
	const title = titleLines(plot.getAttribute("aria-label") ?? "", plot.viewBox.baseVal.width).map((line, i) =>
		svg("text", { x: margin, y: margin + 12 + i * titleLineHeight, fill: color, ...titleFont }, line),
	);
	const titleHeight = title.length * titleLineHeight + 8;
	const width = plot.viewBox.baseVal.width + 2 * margin;
	const height = plot.viewBox.baseVal.height + 2 * margin + titleHeight;
	const page = svg(
		"svg",
		{ width, height, viewBox: `0 0 ${width} ${height}` },
		svg("rect", { width, height, fill: floodColor }),
		...title,
		svg("g", { transform: `translate(${margin},${margin + titleHeight})` }, ...copy.children),
	);
	return new Blob([new XMLSerializer().serializeToString(page)], { type: "image/svg+xml" });
}

async function rasterise(drawing: Blob): Promise<Blob> {
	const image = html("img", { src: URL.createObjectURL(drawing) });
	await image.decode().finally(() => URL.revokeObjectURL(image.src));
	const canvas = new OffscreenCanvas(pngScale * image.naturalWidth, pngScale * image.naturalHeight);
	canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
	return canvas.convertToBlob();
}

export function saveMenu(fig: Shell, plot: SVGSVGElement, table: () => Table): HTMLElement {
	const name = (): string =>
		`${fig.element.id} ${plot.ariaLabel}`
			.toLowerCase()
			.match(/[\p{L}\d]+/gu)
			?.join("-") ?? "chart";
	const formats = {
		SVG: () => download(`${name()}.svg`, standalone(plot), "image/svg+xml"),
		PNG: async () => download(`${name()}.png`, await rasterise(standalone(plot)), "image/png"),
		CSV: () => downloadCsv(name(), fig.call("csv", table())),
	};
	const buttons = Object.entries(formats).map(([format, save]) => button(fig, format, save, { look: "quiet" }));
	const summary = html("summary", { "aria-label": "Save this chart", title: "Save this chart" }, icon("download"));
	return html("details", { class: "kit-save" }, summary, html("div", {}, ...buttons));
}
