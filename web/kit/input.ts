// Dragging, with its keyboard route, and game keys.
import { setAttributes } from "./dom.ts";
import type { Shell } from "./shell.ts";

export interface Point {
	x: number;
	y: number;
}

/** An SVG element measures in its own user units, and a canvas in its own pixels. */
export type Surface = SVGGraphicsElement | HTMLCanvasElement;

export function pointerPosition(event: MouseEvent, surface: Surface): Point {
	if (surface instanceof SVGGraphicsElement) {
		return new DOMPoint(event.clientX, event.clientY).matrixTransform(surface.getScreenCTM()?.inverse());
	}
	const box = surface.getBoundingClientRect();
	return {
		x: ((event.clientX - box.left) * surface.width) / box.width,
		y: ((event.clientY - box.top) * surface.height) / box.height,
	};
}

export interface DragOptions {
	/** What is being moved, for a screen reader. */
	label: string;
	surface: Surface;
	/** Where the thing is now, in the surface's units. */
	position(): Point;
	/** Asks for it to go somewhere; clamping is up to the figure. */
	move(to: Point): void;
	/** How far an arrow key moves it. Shift makes that five times as far. */
	keyStep: number;
	/** Goes straight to the pointer, for a handle that is a whole area. */
	jump?: boolean;
	end?(): void;
}

const arrows: Record<string, Point> = {
	ArrowLeft: { x: -1, y: 0 },
	ArrowRight: { x: 1, y: 0 },
	ArrowUp: { x: 0, y: -1 },
	ArrowDown: { x: 0, y: 1 },
};

/** Makes a handle draggable by mouse, touch and arrow keys. Keep the element across redraws. */
export function draggable(fig: Shell, handle: HTMLElement | SVGElement, options: DragOptions): void {
	const { surface, position, move, end } = options;
	const target: GlobalEventHandlers = handle;
	let grip: Point | undefined;
	handle.classList.add("kit-handle");
	setAttributes(handle, {
		tabindex: 0,
		role: "application",
		"aria-label": `${options.label}: move with the arrow keys`,
	});

	const follow = (event: PointerEvent): void => {
		if (!grip) return;
		const { x, y } = pointerPosition(event, surface);
		const to = { x: x + grip.x, y: y + grip.y };
		fig.attempt(() => move(to));
	};
	target.addEventListener("pointerdown", (event) => {
		if (event.button !== 0) return;
		const pointer = pointerPosition(event, surface);
		const from = options.jump ? pointer : position();
		grip = { x: from.x - pointer.x, y: from.y - pointer.y };
		handle.setPointerCapture(event.pointerId);
		if (options.jump) follow(event);
	});
	target.addEventListener("pointermove", follow);
	target.addEventListener("lostpointercapture", () => {
		grip = undefined;
		fig.attempt(() => end?.());
	});
	// Chromium ignores touch-action on SVG shapes.
	target.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
	target.addEventListener("keydown", (event) => {
		const arrow = arrows[event.key];
		if (!arrow) return;
		event.preventDefault();
		const { x, y } = position();
		const reach = options.keyStep * (event.shiftKey ? 5 : 1);
		fig.attempt(() => {
			move({ x: x + arrow.x * reach, y: y + arrow.y * reach });
			end?.();
		});
	});
}

/**
 * Makes an element focusable, and acts on keys only while it has focus. Keys are named as in
 * KeyboardEvent.key, with letters in lower case; the label should say what they do.
 */
export function gameKeys(fig: Shell, element: HTMLElement, label: string, keys: Record<string, () => void>): void {
	setAttributes(element, { tabindex: 0, role: "application", "aria-label": label });
	element.addEventListener("keydown", (event) => {
		const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
		if (!action || event.target !== element || event.ctrlKey || event.metaKey || event.altKey) return;
		event.preventDefault();
		fig.attempt(action);
	});
}
