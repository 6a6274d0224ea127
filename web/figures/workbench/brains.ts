// The brains on offer: the site's ready circuits, and the reader's own.
import type { Bytes } from "../../engine/wire.ts";
import { choice, count, fetchBytes, html, manifest, siteCircuit } from "../../kit/index.ts";
import { circuitFile } from "../../shelf/circuits.ts";
import type { Bench } from "./bench.ts";

interface ReadyBrain {
	name: string;
	label: string;
	/** What it is, in a few words. */
	title: string;
	file: string;
}

export interface Brain {
	label: string;
	title: string;
	file: Bytes;
	own?: string;
}

const standIns = {
	synthetic: { label: "Synthetic", title: "A random graph, in place of the fly’s data, which this build lacks" },
	custom: { label: "Custom", title: "The circuit that this copy of the site was built with" },
};

/** The first is always the site's own circuit, whose file every visit has stored. */
function readyBrains(): ReadyBrain[] {
	return manifest.circuits.flatMap(({ name, title, file }) => {
		const brain = { name, title, label: name.charAt(0).toUpperCase() + name.slice(1) };
		if (name !== "fly") return file ? { ...brain, file } : [];
		const { circuitKind, circuit } = manifest;
		return { ...brain, ...(circuitKind !== "measured" && standIns[circuitKind]), file: circuit };
	});
}

const fetched = new Map<string, Bytes>();

export async function findBrain(name: string): Promise<Brain> {
	const ready = readyBrains().find((brain) => brain.name === name);
	if (ready) {
		const file = fetched.get(name) ?? (await fetchBytes(ready.file));
		fetched.set(name, file);
		return { ...ready, file };
	}
	const file = await circuitFile({ circuit: name });
	if (file) return { label: "", title: "Read from your files", file, own: name };
	throw new Error(
		manifest.circuits.some((circuit) => circuit.name === name)
			? `this copy of the site was built without the ${name}`
			: "that circuit is not in this browser: ask whoever sent the link for its file, and drop it here",
	);
}

/** Fetches the ready circuits once the service worker can keep them, so that each can be chosen offline. */
export function keepBrainsOffline(signal: AbortSignal): void {
	// It is absent over plain HTTP.
	const worker: ServiceWorkerContainer | undefined = navigator.serviceWorker;
	const keep = (): void => {
		for (const { file } of readyBrains()) fetchBytes(file).catch(() => undefined);
	};
	if (worker?.controller) keep();
	else worker?.addEventListener("controllerchange", keep, { once: true, signal });
}

/** The control for the ready brains. None is ticked while one of the reader's own is in use. */
export function brainChoice(fig: Bench, choose: (name: string) => void): HTMLElement {
	const brains = readyBrains();
	const { element, show } = choice(
		"Brain",
		brains.map(({ name, label }) => [name, label]),
		choose,
	);
	for (const [i, segment] of element.querySelectorAll(".kit-segments span").entries()) {
		const name = brains[i]?.name;
		const { counts } = name === "fly" ? siteCircuit() : (manifest.circuits.find((c) => c.name === name) ?? {});
		segment.append(html("small", {}, `${count(counts?.cells ?? 0)} cells`));
	}
	element.dataset.setting = "circuit";
	fig.watch(() => show(fig.values.circuit));
	return element;
}
