// What the workbench's parts share: the figure, the circuit that it has loaded, and how their work is named.
import type { GameMeasure, WorkbenchCircuit, WorkbenchPlan, WorkbenchTask } from "../../engine/exports.gen.ts";
import type { SettingName } from "../../kit/figure.ts";
import { type Figure, fixed, html, withUnit } from "../../kit/index.ts";
import type { Texts } from "../../kit/link.ts";
import { newId } from "../../shelf/shelf.ts";
import type { Kept } from "../../shelf/workbench.ts";

export type Bench = Figure<"workbench">;

/** The circuit in use, with its chosen ports. */
export interface Loaded extends WorkbenchCircuit {
	/** What the page calls it. */
	title: string;
	/** Its key on the shelf, if it is the reader's own. */
	own?: string;
	plan: WorkbenchPlan;
}

export const teachers = { imitate: "Imitation", pg: "Policy gradient", cem: "Cross-entropy" };

/** The settings that only the live players use, and those that only the audit does. */
export const liveSettings: SettingName<"workbench">[] = ["rival"];
export const auditSettings: SettingName<"workbench">[] = ["replicates", "courses"];

export function taskOf(fig: Bench, { digest }: Loaded): WorkbenchTask {
	return { settings: fig.settings, circuit: digest };
}

/** All that some work depends on. The digest stands for the ports. */
export function keyOf(fig: Bench, { digest }: Loaded, unused: string[]): string {
	const ignored = [...unused, "inputs", "outputs", "audit"];
	const used = Object.entries(fig.values).filter(([name]) => !ignored.includes(name));
	return JSON.stringify([fig.call("revision", null), digest, used]);
}

/** Leaves out what is at its default, which keeps links short. */
export function departures(fig: Bench, texts: Texts): Texts {
	const isUsual = (name: string): boolean => fig.declared.some((s) => s.name === name && s.default === texts[name]);
	return Object.fromEntries(Object.entries(texts).filter(([name]) => !isUsual(name)));
}

/** The fields of a new item on the shelf, for the present settings. */
export function newItem(fig: Bench, { title, own, plan }: Loaded): Omit<Kept, "kind" | "about"> {
	const texts = departures(fig, { ...fig.texts, audit: "false" });
	return { id: newId(), name: `${title} in ${plan.game}`, created: Date.now(), circuit: own, texts };
}

/** The settings that an item's name does not give, for the line under it. */
export function conditionsOf(fig: Bench, unused: string[]): string[] {
	const named = [...unused, "circuit", "game", "method", "audit"];
	const changed = Object.entries(departures(fig, fig.texts)).filter(([name]) => !named.includes(name));
	const inWords = ([name, text]: [string, string]): string =>
		`${fig.declared.find((s) => s.name === name)?.label.toLowerCase()} ${text.slice(0, 40)}`;
	return [teachers[fig.values.method].toLowerCase(), ...changed.map(inWords)];
}

export function scoreText(value: number, { unit }: GameMeasure): string {
	return withUnit(fixed(value, 0), unit);
}

/** A command for a terminal, which wraps only between its words. */
export function commandWords(command: string): (HTMLElement | string)[] {
	return command.split(" ").flatMap((word, i) => [i > 0 ? " " : "", html("span", {}, word)]);
}
