// The dish under a microscope: electrodes along the top, pools below, and mean weights between them.
import type { DishFrame, DishOpened } from "../../engine/exports.gen.ts";
import { type Point, setAttributes, setText, svg, uniqueId } from "../../kit/index.ts";

/** Called with an electrode's or a pool's name, or with one of its cells, as in "Fire:3". */
export type Pick = (item: string) => void;

interface Site extends Point {
	name: string;
	motor: boolean;
	cells: number;
	label: Point;
}

/** Places for each site in a frame's list of cells. */
const cellsPerSite = 10;
const goldenAngle = 2.39996;

/** The pools from left to right. Fire goes in the middle, so that a trained culture's lines do not cross. */
export function poolOrder({ actions }: DishOpened): number[] {
	return actions.length === 3 ? [0, 2, 1] : [0, 1];
}

export function onArc(radius: number, degrees: number): Point {
	const angle = (degrees * Math.PI) / 180;
	return { x: Math.round(10 * radius * Math.sin(angle)) / 10, y: Math.round(-10 * radius * Math.cos(angle)) / 10 };
}

function sitesOf(layout: DishOpened): Site[] {
	const { electrodes, actions, sensoryCells, motorCells } = layout;
	const sensory = electrodes.map((name, i) => {
		const degrees = 156 * (i / (electrodes.length - 1) - 0.5);
		return { name, motor: false, cells: sensoryCells, ...onArc(80, degrees), label: onArc(104, degrees) };
	});
	const motor = actions.map((name, pool) => {
		const across = poolOrder(layout).indexOf(pool) - (actions.length - 1) / 2;
		const [x, y] = [across * (actions.length === 3 ? 50 : 72), across === 0 ? 70 : 58];
		return { name, motor: true, cells: motorCells, x, y, label: { x: 0.94 * x, y: y + 28 } };
	});
	return [...sensory, ...motor];
}

function halo(id: string, colour: string): SVGElement {
	const stop = (offset: number, opacity: number): SVGElement =>
		svg("stop", { offset, "stop-opacity": opacity, style: `stop-color:var(--${colour})` });
	return svg("radialGradient", { id }, stop(0.25, 0.6), stop(0.6, 0.2), stop(1, 0));
}

/** Writes a number only when it has visibly changed, since each write costs a repaint. */
export function dial(element: Element, attribute: string): (value: number) => void {
	let shown = "";
	return (value) => {
		const text = String(Math.round(20 * value) / 20);
		if (text !== shown) element.setAttribute(attribute, text);
		shown = text;
	};
}

function makePickable(group: SVGElement, site: Site, pick: Pick): void {
	const label = `Silence ${site.name}. Keys 1 to 9 and 0 silence one of its cells.`;
	setAttributes(group, { role: "button", tabindex: 0, "aria-label": label, "data-site": site.name });
	group.addEventListener("click", ({ target }) => {
		const cell = (target as Element).getAttribute("data-cell");
		pick(cell ? `${site.name}:${cell}` : site.name);
	});
	group.addEventListener("keydown", (event) => {
		const { key } = event;
		if (!/^(Enter| |\d)$/.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
		event.preventDefault();
		pick(/\d/.test(key) ? `${site.name}:${Number(key) || 10}` : site.name);
	});
}

function drawSite(site: Site, index: number, haloId: string, pick?: Pick): [SVGElement, (frame: DishFrame) => void] {
	const reach = site.motor ? 18 : 14.5;
	const cells = Array.from({ length: site.cells }, (_, k) => {
		const [radius, angle] = [0.25 * reach * Math.sqrt(k + 0.4), k * goldenAngle + index];
		const [cx, cy] = [(radius * Math.cos(angle)).toFixed(1), (radius * Math.sin(angle)).toFixed(1)];
		return svg("circle", { class: "dish-cell", cx, cy, r: site.motor ? 3 : 2.4, "data-cell": pick && k + 1 });
	});
	const glow = svg("circle", { class: "dish-halo", r: 2.1 * reach, fill: `url(#${haloId})` });
	const pulse = svg("circle", { class: "dish-pulse", r: reach });
	const name = svg("text", { x: site.label.x - site.x, y: site.label.y - site.y, dy: "0.35em" }, site.name);
	const place = { class: site.motor ? "dish-pool" : "dish-electrode", transform: `translate(${site.x},${site.y})` };
	const target =
		pick && svg("circle", { class: "dish-target", cx: site.label.x - site.x, cy: site.label.y - site.y, r: 13 });
	const group = svg("g", place, glow, target, svg("circle", { class: "dish-pad", r: reach }), !site.motor && pulse);
	group.append(...cells, name);
	if (pick) makePickable(group, site, pick);

	const [light, flush] = [dial(glow, "opacity"), dial(pulse, "opacity")];
	const spikes = cells.map((cell) => dial(cell, "fill-opacity"));
	let dead = -1;
	const draw = (frame: DishFrame): void => {
		light(frame.sites[index] ?? 0);
		flush(frame.feedback);
		for (const [k, spike] of spikes.entries()) spike(frame.cells[index * cellsPerSite + k] ?? 0);
		if (frame.dead[index] === dead) return;
		dead = frame.dead[index] ?? 0;
		for (const [k, cell] of cells.entries()) cell.classList.toggle("dish-dead", ((dead >> k) & 1) === 1);
		const whole = dead === 2 ** site.cells - 1;
		group.classList.toggle("dish-silent", whole);
		if (pick) group.setAttribute("aria-pressed", whole ? "true" : dead ? "mixed" : "false");
	};
	return [group, draw];
}

function strongestLinks({ electrodes, actions }: DishOpened, { shares }: DishFrame): string {
	const links = electrodes.flatMap((name, i) => {
		const favourite = actions.find((_, pool) => (shares[i * actions.length + pool] ?? 0) > 0.6);
		return favourite ? `${name} to ${favourite}` : [];
	});
	return `The dish. ${links.length > 0 ? `Strong links: ${links.join(", ")}.` : "No link is strong yet."}`;
}

/** Draws a culture in place of whatever `parent` held, and returns the function that shows a frame. */
export function drawCulture(parent: Element, layout: DishOpened, pick?: Pick): (frame: DishFrame) => void {
	const sites = sitesOf(layout);
	const halos = { sensory: uniqueId(), motor: uniqueId() };
	const parts = sites.map((site, i) => drawSite(site, i, site.motor ? halos.motor : halos.sensory, pick));
	const pools = sites.filter((site) => site.motor);
	const links = sites
		.filter((site) => !site.motor)
		.flatMap((from) =>
			pools.map((to) => {
				const bend = `${Math.round(0.5 * from.x)},${Math.round(0.5 * from.y)} ${to.x},${to.y - 52}`;
				return svg("path", { d: `M${from.x},${from.y}C${bend} ${to.x},${to.y}` });
			}),
		);
	const rim = svg("circle", { class: "dish-pulse", r: 116 });
	const note = svg("text", { class: "dish-note", x: -117, y: 117 });
	const picture = svg(
		"svg",
		{ class: "dish-culture", viewBox: "-122 -122 244 244", role: pick ? "group" : "img" },
		svg("defs", {}, halo(halos.sensory, "sensory"), halo(halos.motor, "motor")),
		svg("circle", { class: "dish-glass", r: 119 }),
		svg("circle", { class: "dish-medium", r: 116 }),
		rim,
		svg("g", { class: "dish-links" }, ...links),
		...parts.map(([group]) => group),
		note,
	);
	parent.replaceChildren(picture);

	const flush = dial(rim, "opacity");
	const strokes = links.map((link) => ({ width: dial(link, "stroke-width"), opacity: dial(link, "opacity") }));
	return (frame) => {
		for (const [, draw] of parts) draw(frame);
		for (const [i, { width, opacity }] of strokes.entries()) {
			const share = frame.shares[i] ?? 0;
			width(0.1 + 4 * share);
			opacity(0.12 + 0.8 * share ** 2);
		}
		flush(frame.feedback);
		setText(note, frame.swapped ? "swapped" : "");
		setAttributes(picture, { "data-burst": frame.kind, "aria-label": strongestLinks(layout, frame) });
	};
}
