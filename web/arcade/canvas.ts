// Makes Ebitengine's canvas a good citizen of the page.
import type { Inbox } from "./host.ts";

export function hasWebGl2(): boolean {
	const context = document.createElement("canvas").getContext("webgl2");
	context?.getExtension("WEBGL_lose_context")?.loseContext();
	return context !== null;
}

/**
 * Ebitengine's sound library loads its audio worklet from a blob, which the content security policy
 * forbids. Where there are no worklets it uses a script processor, which needs no script.
 */
export function hideAudioWorklets(): void {
	Reflect.deleteProperty(BaseAudioContext.prototype, "audioWorklet");
}

/** Enough for two of the canvas's pixels to each of the picture's, across a phone or a laptop. */
const mostPixels = 1_400_000;

/** Ebitengine sizes its canvas by this ratio. Pixel art gains nothing from a dense screen's every pixel. */
export function limitResolution(): void {
	const enough = Math.sqrt(mostPixels / (screen.width * screen.height));
	Object.assign(window, { devicePixelRatio: Math.min(devicePixelRatio, Math.max(1, enough)) });
}

/** Ebitengine swallows every key, so Tab and the browser's own shortcuts are kept from it. */
function releaseKeys(event: KeyboardEvent): void {
	if (event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(event.key)) event.stopPropagation();
}

function catchQuickTaps(canvas: HTMLCanvasElement, inbox: Inbox): void {
	canvas.addEventListener("pointerdown", ({ pointerType, offsetX, offsetY }) => {
		if (pointerType === "touch") inbox.touch = { x: offsetX / canvas.clientWidth, y: offsetY / canvas.clientHeight };
	});
	canvas.addEventListener("touchend", () => {
		if (inbox.touch) inbox.touch.ended = true;
	});
}

/** Ebitengine does not listen for a touch that the system takes away, and would hold its pad down for good. */
function endCancelledTouches(canvas: HTMLCanvasElement, inbox: Inbox): void {
	canvas.addEventListener("touchcancel", ({ targetTouches }) => {
		inbox.touch = undefined;
		canvas.dispatchEvent(Object.assign(new Event("touchend"), { targetTouches }));
	});
}

export function adoptCanvas(canvas: HTMLCanvasElement, parent: Element, inbox: Inbox): void {
	canvas.tabIndex = 0;
	canvas.role = "application";
	canvas.ariaLabel = "The arcade. Arrow keys move, Enter chooses, Escape pauses, and Tab leaves.";
	parent.append(canvas);
	addEventListener("keydown", releaseKeys, { capture: true });
	catchQuickTaps(canvas, inbox);
	endCancelledTouches(canvas, inbox);
	const interrupt = (): void => {
		inbox.interrupted = true;
	};
	canvas.addEventListener("blur", interrupt);
	addEventListener("blur", interrupt);
	document.addEventListener("visibilitychange", interrupt);
}
