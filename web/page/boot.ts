// Runs before the first paint, so that the page never flashes the wrong level or theme.
import { compile } from "../engine/compile.ts";
import { firstModule, manifest } from "../engine/manifest.ts";
import { followForwards } from "./forwards";
import { restore } from "./preferences";

/** The WebAssembly module (func (result v128) (i8x16.splat (i32.const 0))), which needs SIMD as the engine does. */
const simdProbe = "\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x08\x01\x06\0\x41\0\xfd\x0f\x0b";

function scriptSupport(): "on" | "file" | "no-engine" {
	if (location.protocol === "file:") return "file";
	const probe = Uint8Array.from(simdProbe, (letter) => letter.charCodeAt(0));
	return globalThis.WebAssembly?.validate(probe) ? "on" : "no-engine";
}

const root = document.documentElement;
root.dataset.scripts = scriptSupport();
restore("theme");
if (!followForwards() && "article" in root.dataset) {
	restore("level");
	// Laying out the text takes a slow phone as long as the engine's download, so the two go side by side.
	// A preload link would do so too, but the page would keep its copy of the file.
	if ("figures" in root.dataset && root.dataset.scripts === "on") {
		globalThis.earlyModule = fetch(manifest.modules[firstModule]?.url ?? "", { priority: "low" }).then(compile);
		globalThis.earlyModule.catch(() => undefined); // the first figure tries again, and says what is wrong
	}
}
