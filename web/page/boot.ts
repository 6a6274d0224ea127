// Runs before the first paint, so that the page never flashes the wrong level or theme.
import { manifest } from "../engine/manifest.ts";
import { restore } from "./preferences";

const root = document.documentElement;
root.dataset.scripts = location.protocol === "file:" ? "file" : "on";
restore("theme");
if (root.dataset.page === "index") {
	restore("level");
	// Laying out the text takes a slow phone as long as the engine's download, so the two go side by side.
	if (root.dataset.scripts === "on" && !navigator.serviceWorker?.controller) {
		const hint = { rel: "preload", as: "fetch", crossOrigin: "anonymous", fetchPriority: "low", href: manifest.engine };
		document.head.append(Object.assign(document.createElement("link"), hint));
	}
}
