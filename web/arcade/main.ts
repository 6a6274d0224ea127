// The arcade's page: loads the Go program, and gives it files, the shelf and a way out.
import "./arcade.css";
import { absolute, fetchBytes, manifest } from "../engine/manifest.ts";
import { offerFiles, offerShelf } from "./brains.ts";
import { adoptCanvas, hasWebGl2, hideAudioWorklets, limitResolution } from "./canvas.ts";
import { Inbox } from "./host.ts";

function part<E extends HTMLElement>(selector: string): E {
	const element = document.querySelector<E>(selector);
	if (!element) throw new Error(`the page has no ${selector}`);
	return element;
}

function enter(state: "loading" | "ready" | "failed" | "unsupported", message: string): void {
	document.documentElement.dataset.arcade = state;
	part("#arcade-message").textContent = message;
	part("#arcade-retry").hidden = state !== "failed";
}

function fail(reason: unknown): void {
	enter("failed", `The arcade cannot run: ${reason instanceof Error ? reason.message : reason}.`);
}

const inbox = new Inbox();

function ready(fileLimit: number): void {
	const [canvas, picker, open] = [
		part<HTMLCanvasElement>("canvas"),
		part<HTMLInputElement>("#arcade-file"),
		part<HTMLButtonElement>("#arcade-open"),
	];
	adoptCanvas(canvas, part("main"), inbox);
	offerShelf(inbox);
	offerFiles(inbox, picker, fileLimit, () => canvas.focus());
	open.addEventListener("click", () => picker.click());
	open.disabled = false;
	enter("ready", "");
}

async function start(): Promise<void> {
	enter("loading", "Loading…");
	const optional = (url?: string) => (url ? fetchBytes(url) : undefined);
	const [module, circuit, pathway, checkpoint] = await Promise.all([
		fetchBytes(manifest.arcade ?? "").then(WebAssembly.compile),
		fetchBytes(manifest.circuit),
		optional(manifest.pathway),
		optional(manifest.checkpoint),
	]);
	if (checkpoint) inbox.brains.push({ name: "Fly, custom circuit", bytes: checkpoint, source: "build" });
	const link = new URLSearchParams(location.search);
	const seed = link.get("seed") ?? "1";
	globalThis.arcadeHost = {
		circuit,
		pathway,
		game: link.get("game") ?? "maze",
		seed: /^\d{1,9}$/.test(seed) ? Number(seed) : 0,
		still: matchMedia("(prefers-reduced-motion: reduce)").matches,
		hasFullScreen: document.fullscreenEnabled === true,
		ready,
		fail,
		announce: (status) => part("#arcade-status").replaceChildren(status),
		poll: () => inbox.take(),
	};
	hideAudioWorklets();
	limitResolution();
	await import(absolute(manifest.wasmExec));
	const go = new Go();
	await go.run(await WebAssembly.instantiate(module, go.importObject));
	if (document.documentElement.dataset.arcade !== "failed") fail("it stopped unexpectedly");
}

part("#arcade-retry").addEventListener("click", () => location.reload());
if (document.documentElement.dataset.scripts === "no-engine")
	enter("unsupported", "The arcade needs WebAssembly with SIMD, which this browser lacks or has turned off.");
else if (hasWebGl2()) start().catch(fail);
else
	enter(
		"unsupported",
		"The arcade needs WebGL2, which this browser lacks or has turned off. The article’s games run without it.",
	);
