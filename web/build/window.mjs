// As much of a browser as a figure needs to draw its first frame under Node.
import { parseHTML } from "linkedom";
import { widthOf } from "./layout.mjs";

const nothing = () => undefined;

class Observer {
	observe = nothing;
	unobserve = nothing;
	disconnect = nothing;
}

const resizeCallbacks = [];
let windowSize;

/** Tells every observer that the window has become one of layout.mjs's. */
export function resize(size) {
	windowSize = size;
	for (const callback of resizeCallbacks) callback([]);
}

/** The pixels last put on each canvas. Other drawing is ignored. */
export const canvasPixels = new WeakMap();

function context2d() {
	const putImageData = (image) => canvasPixels.set(this, { ...image, data: Buffer.from(image.data) });
	return new Proxy({ putImageData }, { get: (context, name) => context[name] ?? nothing });
}

/** Makes the state of controls part of their markup, which is all that a still keeps. */
function reflectControls({ HTMLInputElement, HTMLSelectElement }) {
	Object.defineProperty(HTMLInputElement.prototype, "checked", {
		get() {
			return this.hasAttribute("checked");
		},
		set(checked) {
			this.toggleAttribute("checked", checked);
		},
	});
	Object.defineProperty(HTMLSelectElement.prototype, "value", {
		get() {
			return this.querySelector("option[selected]")?.getAttribute("value");
		},
		set(value) {
			for (const option of this.querySelectorAll("option")) {
				option.toggleAttribute("selected", option.getAttribute("value") === value);
			}
		},
	});
}

/** Installs the globals. `files` maps the site's addresses to their content in base 64. */
export function openWindow(manifest, files) {
	const location = new URL("http://localhost/");
	const window = parseHTML(`<html><head><base href="${location}"></head><body><p id="manifest"></p></body></html>`);
	const { document } = window;
	document.getElementById("manifest").textContent = JSON.stringify(manifest);
	window.HTMLCanvasElement.prototype.getContext = context2d;
	Object.defineProperty(window.Element.prototype, "clientWidth", {
		get() {
			return windowSize ? widthOf(this, windowSize) : 0;
		},
	});
	reflectControls(window);
	for (const name of ["Element", "HTMLElement", "HTMLInputElement", "SVGElement", "Node", "Event", "CustomEvent"]) {
		globalThis[name] = window[name];
	}
	Object.assign(globalThis, {
		window: globalThis,
		document,
		location,
		addEventListener: nothing,
		requestAnimationFrame: setImmediate,
		devicePixelRatio: 1,
		innerWidth: 1280,
		IntersectionObserver: Observer,
		ResizeObserver: class extends Observer {
			constructor(callback) {
				super();
				resizeCallbacks.push(callback);
			}
		},
		// Reduced motion makes a moving figure pause on a telling frame.
		matchMedia: (query) => ({ matches: query.includes("reduced-motion"), addEventListener: nothing }),
		ImageData: class {
			constructor(data, width, height) {
				Object.assign(this, { data, width, height });
			}
		},
		async fetch(address) {
			const content = files[new URL(address, location).pathname.slice(1)];
			return content ? new Response(Buffer.from(content, "base64")) : new Response(null, { status: 404 });
		},
	});
	globalThis.navigator ??= {};
	// A first frame never waits for a worker.
	globalThis.Worker = class {
		postMessage = nothing;
		terminate = nothing;
	};
	// An open channel would reach nothing here.
	globalThis.BroadcastChannel = class {
		addEventListener = nothing;
		postMessage = nothing;
		close = nothing;
	};
}
