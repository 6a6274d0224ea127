// The picture: a fly on its horizon, with its compass cells drawn round it.
import type { CompassFrame, CompassOpened, CompassSettings } from "../../engine/exports.gen.ts";
import { gameKeys, html, pointerPosition, type Shell, setAttributes, svg, uniqueId } from "../../kit/index.ts";
import { flyDrawing } from "./fly.ts";
import { degreesTo, glowOf, horizon, placeOf, pointAt, reach, turned } from "./geometry.ts";
import { Wires } from "./wires.ts";

export interface Steering {
	/** Both are in degrees anticlockwise: from home, and from where the fly was going. */
	face(degrees: number): void;
	turn(degrees: number): void;
}

/** Only an EPG cell's halo and ray are shown. The rays stand round the ring like a bar chart of the bump. */
interface Cell {
	kind: string;
	body: SVGElement;
	halo: SVGElement;
	ray: SVGElement;
}

const [rayFoot, longestRay] = [176, 32];
const keyTurn = 15;
/** A cell is restyled whenever its brightness changes, so that moves in so many steps. */
const shades = 16;
const house = "M0-11l11 10h-3.2v10h-15.6v-10h-3.2z";
/** Each kind has a shape of its own as well as a colour. */
const shapes: Record<string, string> = {
	EPG: "M-5.4 0a5.4 5.4 0 1 0 10.8 0a5.4 5.4 0 1 0-10.8 0",
	PEG: "M0-4l4 4-4 4-4-4z",
	"left PEN": "M-5 0l8-4.6v9.2z",
	"right PEN": "M5 0l-8-4.6v9.2z",
};

function mark(kind: string): SVGPathElement {
	return svg("path", { class: "compass-cell", "data-kind": kind, d: shapes[kind] });
}

function key(): HTMLElement {
	const entries = Object.keys(shapes).map((kind) =>
		html("span", {}, svg("svg", { viewBox: "-7 -7 14 14", "aria-hidden": "true" }, mark(kind)), kind),
	);
	return html("div", { class: "compass-key" }, ...entries);
}

function fading(id: string, colour: string, strength: number): SVGElement {
	const stop = (offset: number, share: number): SVGElement =>
		svg("stop", { offset, "stop-color": colour, "stop-opacity": Math.min(1, share * strength) });
	return svg("radialGradient", { id }, stop(0, 1), stop(0.35, 0.42), stop(0.7, 0.09), stop(1, 0));
}

function graduations(): string {
	return Array.from({ length: 72 }, (_, i) => {
		const [from, to] = [pointAt(5 * i, horizon), pointAt(5 * i, horizon - (i % 9 === 0 ? 8 : 3.5))];
		return `M${from.x.toFixed(1)} ${from.y.toFixed(1)}L${to.x.toFixed(1)} ${to.y.toFixed(1)}`;
	}).join("");
}

export class Dial {
	private readonly window = html("div", { class: "compass-window" });
	private readonly element = this.window.appendChild(html("div", { class: "compass-dial" }));
	private readonly wires = new Wires(this.element);
	private readonly glowId = uniqueId();
	private readonly cellLayer = svg("g");
	private readonly glowLayer = svg("g", { fill: `url(#${this.glowId})` });
	private readonly fly = svg("g");
	private readonly guess = svg("g", { class: "compass-guess" });
	private readonly guessHouse = svg("path", { d: house });
	private readonly gap = svg("path", { class: "compass-gap" });
	private readonly waking = svg("g");
	private readonly picture: SVGSVGElement;
	private cells: Cell[] = [];
	private placedAt = Number.NaN;

	constructor(fig: Shell, parent: Element, steering: Steering) {
		const shadeId = uniqueId();
		const homeward = -horizon - 17;
		this.fly.append(
			svg("path", { class: "compass-ahead", d: `M0-56V${8 - horizon}` }),
			svg("path", { class: "compass-nose", d: `M0 ${-horizon}l5 10h-10z` }),
			flyDrawing(),
		);
		this.guess.append(
			svg("path", { class: "compass-needle", d: `M0-56V${-horizon}` }),
			svg("g", { transform: `translate(0 ${homeward})` }, this.guessHouse),
		);
		const home = svg("path", { class: "compass-home", d: house, transform: `translate(0 ${homeward})` });
		const grip = svg("circle", { class: "compass-grip kit-handle", r: 0.8 * horizon });
		// The shade keeps the fly clear of a tangle.
		this.waking.append(
			svg("circle", { r: 92, fill: `url(#${shadeId})`, class: "compass-shade" }),
			this.gap,
			this.guess,
			home,
			this.fly,
		);
		this.picture = svg(
			"svg",
			{ viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, role: "img" },
			svg("defs", {}, fading(this.glowId, "#4fe8c0", 0.55), fading(shadeId, "#07080d", 2.2)),
			svg("circle", { class: "compass-horizon", r: horizon }),
			svg("path", { class: "compass-horizon", d: graduations() }),
			this.glowLayer,
			this.cellLayer,
			this.waking,
			grip,
		);
		this.element.append(this.picture);
		parent.appendChild(this.window).append(key());
		this.listen(fig, grip, steering);
	}

	open(opened: CompassOpened): void {
		this.wires.open(opened);
		this.cells = opened.kinds.map((kind) => ({
			kind,
			body: mark(kind),
			halo: svg("circle", { r: 36 }),
			ray: svg("line", { class: "compass-ray", y1: -rayFoot }),
		}));
		this.cellLayer.replaceChildren(...this.cells.map(({ body }) => body));
		const epg = this.cells.filter(({ kind }) => kind === "EPG");
		this.glowLayer.replaceChildren(...epg.flatMap(({ halo, ray }) => [halo, ray]));
		this.placedAt = Number.NaN;
	}

	draw(frame: CompassFrame, { light, silenced }: CompassSettings, summary: string): void {
		this.wires.draw(frame);
		const moved = this.placedAt !== frame.settled;
		this.placedAt = frame.settled;
		for (const [i, { kind, body, halo, ray }] of this.cells.entries()) {
			if (moved) {
				const { x, y } = placeOf(frame, i);
				const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
				for (const part of [body, halo]) setAttributes(part, { transform });
				setAttributes(ray, { transform: turned(degreesTo({ x, y })) });
			}
			const glow = glowOf(frame, i);
			const shade = Math.round(shades * glow) / shades;
			const fill = 0.08 + 0.4 * (1 - frame.awake) + (kind === "EPG" ? 0.92 : 0.42) * shade;
			setAttributes(body, { "fill-opacity": fill.toFixed(2) });
			body.classList.toggle("compass-silenced", kind === `${silenced} PEN`);
			if (kind !== "EPG") continue;
			setAttributes(halo, { opacity: shade.toFixed(2) });
			const y2 = (-rayFoot - longestRay * glow).toFixed(1);
			setAttributes(ray, { y2, "stroke-opacity": (0.15 * frame.awake + 0.75 * shade).toFixed(2) });
		}
		const end = pointAt(frame.home, horizon);
		setAttributes(this.waking, { opacity: frame.awake.toFixed(2) });
		setAttributes(this.fly, { transform: turned(frame.heading) });
		setAttributes(this.guess, { transform: turned(frame.home) });
		setAttributes(this.guessHouse, { transform: turned(-frame.home) });
		setAttributes(this.gap, {
			d: `M0 ${-horizon}A${horizon} ${horizon} 0 0 ${Number(frame.home < 0)} ${end.x} ${end.y}`,
		});
		this.window.toggleAttribute("data-lit", light && frame.awake > 0);
		setAttributes(this.picture, { "aria-label": summary });
	}

	private listen(fig: Shell, grip: SVGElement, { face, turn }: Steering): void {
		gameKeys(fig, this.window, "The fly: turn it with the left and right arrow keys", {
			ArrowLeft: () => turn(keyTurn),
			ArrowRight: () => turn(-keyTurn),
		});
		const follow = (event: PointerEvent): void => {
			if (!grip.hasPointerCapture(event.pointerId)) return;
			fig.attempt(() => face(degreesTo(pointerPosition(event, this.picture))));
		};
		grip.addEventListener("pointerdown", (event) => {
			if (event.button !== 0) return;
			grip.setPointerCapture(event.pointerId);
			follow(event);
		});
		grip.addEventListener("pointermove", follow);
		// Chromium ignores touch-action on SVG shapes.
		grip.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
	}
}
