import type { Pixels } from "../engine/exports.gen.ts";
import { type Bytes, recycle } from "../engine/wire.ts";
import { html, setAttributes } from "./dom.ts";

export interface PixelCanvas {
	/** The dark window around the canvas. It is positioned, so overlays can go in it. */
	screen: HTMLElement;
	canvas: HTMLCanvasElement;
	/** The summary says in words what the picture shows now. A picture is spent once another has replaced it. */
	draw(pixels: Pixels, summary: string): void;
}

/** A window for pictures that Go draws, scaled up with hard edges. */
export function pixelCanvas(parent: Element): PixelCanvas {
	const canvas = html("canvas", { role: "img", "aria-label": "Nothing is drawn yet" });
	const screen = parent.appendChild(html("div", { class: "kit-screen" }, canvas));
	const context = canvas.getContext("2d");
	let shown: Bytes | undefined;
	const draw = ({ width, height, data }: Pixels, summary: string): void => {
		if (canvas.width !== width || canvas.height !== height) {
			Object.assign(canvas, { width, height });
			screen.style.setProperty("--aspect", String(width / height));
		}
		context?.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width, height), 0, 0);
		if (shown && shown !== data) recycle(shown);
		shown = data;
		setAttributes(canvas, { "aria-label": summary });
	};
	return { screen, canvas, draw };
}
