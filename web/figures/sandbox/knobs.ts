// Every constant of the model, in folded groups, and the ablations as switches.
import type { SettingName } from "../../kit/figure.ts";
import { controls, type Figure, fold, html, toggle } from "../../kit/index.ts";

type Name = SettingName<"sandbox">;

/** Each switch gives one setting this value, and puts its default back. */
const ablations: [label: string, name: Name, value: string][] = [
	["Constants for surprise", "fixedSurprise", "true"],
	["No inhibition", "inhibition", "0"],
	["No tag threshold", "tagThreshold", "0"],
	["Mirror the window", "mirrorWindow", "true"],
	["Swap the bursts", "swapBursts", "true"],
	["No forgetting", "kappa", "0"],
	["No jitter", "sigma", "0"],
	["No depression", "aMinus", "0"],
	["Restless cells (5 Hz)", "backgroundRate", "5"],
	["No noise after a miss", "missNoise", "false"],
];

/** By the first key of a setting's path. */
const groups = {
	bursts: "Feedback bursts",
	culture: "Cells and synapses",
	predictor: "The surprise model",
	tampering: "Lesions and controls",
	arena: "The arena",
	pong: "The Pong court",
};

/** Those that have a control elsewhere in the figure, or act only on the brushes, which it lacks. */
const elsewhere: Name[] = [
	"feedback",
	"swapSides",
	"fixedSurprise",
	"swapBursts",
	"mirrorWindow",
	"missNoise",
	"brushDose",
];

export function ablationSwitches(fig: Figure<"sandbox">, parent: Element): void {
	const switches = ablations.map(([label, name, value]) => {
		const usual = fig.declared.find((setting) => setting.name === name)?.default;
		const { element, show } = toggle(label, (on) => fig.set({ [name]: on ? value : usual }));
		fig.watch(() => show(String(fig.values[name]) === value));
		return element;
	});
	fold(parent, "Break it").append(html("div", { class: "kit-controls" }, ...switches));
}

export function constants(fig: Figure<"sandbox">, parent: Element): void {
	for (const [key, summary] of Object.entries(groups)) {
		const names = fig.declared.filter(({ path }) => path[0] === key).map(({ name }) => name as Name);
		const section = fold(parent, summary, "medium graduate");
		const wanted = names.filter((name) => !elsewhere.includes(name));
		controls(fig, wanted, { parent: section });
		if (key === "arena" || key === "pong") fig.watch(() => section.toggleAttribute("hidden", fig.values.game !== key));
	}
}
