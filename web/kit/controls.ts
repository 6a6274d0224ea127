// Native inputs made from the settings that Go declares.
import { precisionFixed } from "d3-format";
import type { SettingSetting as Setting } from "../engine/exports.gen.ts";
import { button } from "./button.ts";
import { byLevel, html, setText, uniqueId } from "./dom.ts";
import type { Figure, Group, SettingName } from "./figure.ts";
import { fixed, rounded, withUnit } from "./format.ts";
import type { Shell } from "./shell.ts";

export interface ControlsOptions<G extends Group> {
	/** Folded away, and hidden at the Easy level. "rest" is every setting not already named. */
	advanced?: SettingName<G>[] | "rest";
	/** Words for a choice's options, where the option itself will not do. */
	labels?: { [Name in SettingName<G>]?: Record<string, string> };
	/** Labels for the Easy level, for any control but a switch. */
	plain?: { [Name in SettingName<G>]?: string };
	/** Narrows a slider to the part of its declared range that this figure is about. */
	ranges?: { [Name in SettingName<G>]?: { min: number; max: number } };
	/** By default the controls get a panel of their own. */
	parent?: Element;
}

/** A control's element, and how to make it show a value. */
export interface Field {
	element: HTMLElement;
	show(value: unknown): void;
}

type Change = (text: string) => void;
type Options = [value: string, words: string][];

const mostSliderStops = 2000;
const mostSegmentLetters = 36;

function labelled(label: string, id: string, ...rest: Node[]): HTMLElement {
	return html("div", { class: "kit-field" }, html("label", { for: id }, label), ...rest);
}

function slider({ label, unit, min, max, step }: Setting, change: Change): Field {
	const id = uniqueId();
	const input = html("input", { id, type: "range", min, max, step: step ?? (max - min) / 200 });
	const output = html("span", { class: "kit-value", "aria-hidden": "true" });
	input.addEventListener("input", () => change(input.value));
	const show = (value: unknown): void => {
		const number = Number(value);
		const decimals = step && precisionFixed(step);
		const onGrid = decimals !== undefined && Number(number.toFixed(decimals)) === number;
		setText(output, withUnit(onGrid ? fixed(number, decimals) : rounded(number), unit));
		input.value = String(number);
		input.setAttribute("aria-valuetext", output.textContent);
		input.style.setProperty("--filled", `${(100 * (number - min)) / (max - min)}%`);
	};
	return { element: labelled(label, id, output, input), show };
}

function entry(fig: Shell, { name, kind, label, unit, min, max }: Setting, change: Change): Field {
	const id = uniqueId();
	const numeric = kind === "integer" || kind === "number";
	const limits = numeric && { min, max, step: kind === "integer" ? 1 : "any" };
	const input = html("input", { id, type: numeric ? "number" : "text", autocomplete: "off", ...limits });
	input.addEventListener("change", () => change(input.value));
	const reseed = (): void => change(String(min + Math.floor(Math.random() * Math.min(max - min, 9999))));
	const dice = name === "seed" && button(fig, "Another seed", reseed, { icon: "shuffle", look: "icon" });
	const element = labelled(unit ? `${label} (${unit})` : label, id, html("div", { class: "kit-entry" }, input, dice));
	return { element, show: (value) => Object.assign(input, { value: String(value) }) };
}

/** An on-off switch, also for state that is not a declared setting. */
export function toggle(label: string, change: (on: boolean) => void): Field {
	const input = html("input", { type: "checkbox", role: "switch" });
	input.addEventListener("change", () => change(input.checked));
	const element = html("label", { class: "kit-switch" }, input, label);
	return { element, show: (value) => Object.assign(input, { checked: value === true }) };
}

export interface Menu extends Field {
	/** Replaces the options. An open menu is left alone if they are the same. */
	offer(options: Options): void;
}

export function menu(label: string, options: Options, change: Change): Menu {
	const id = uniqueId();
	const select = html("select", { id });
	select.addEventListener("change", () => change(select.value));
	let offered = "";
	const offer = (fresh: Options): void => {
		if (JSON.stringify(fresh) === offered) return;
		offered = JSON.stringify(fresh);
		select.replaceChildren(...fresh.map(([value, words]) => html("option", { value }, words)));
	};
	const show = (value: unknown): void => {
		if (select.value !== value) select.value = String(value);
	};
	offer(options);
	return { element: labelled(label, id, select), show, offer };
}

/** Options side by side if they are few and short, and otherwise a menu. */
export function choice(label: string, options: Options, change: Change): Field {
	if (options.length > 4 || options.map(([, words]) => words).join("").length > mostSegmentLetters) {
		return menu(label, options, change);
	}
	const name = uniqueId();
	const radios = options.map(([value]) => html("input", { type: "radio", name, value }));
	const segments = options.map(([, words], i) => html("label", {}, radios[i], html("span", {}, words)));
	const group = html("div", { class: "kit-segments", role: "radiogroup", "aria-labelledby": name }, ...segments);
	group.addEventListener("change", (event) => change((event.target as HTMLInputElement).value));
	const element = html("div", { class: "kit-field kit-choice" }, html("span", { id: name }, label), group);
	const show = (value: unknown): void => {
		for (const radio of radios) radio.checked = radio.value === value;
	};
	return { element, show };
}

/** Not where it would have too many stops, or crowd the useful values at one end. */
function suitsSlider({ name, kind, min, max, step = 1, default: usual }: Setting): boolean {
	const place = (Number(usual) - min) / (max - min);
	const crowded = Number(usual) !== 0 && place > 0 && place < 0.012;
	return (
		(kind === "integer" || kind === "number") && name !== "seed" && (max - min) / step <= mostSliderStops && !crowded
	);
}

function fieldFor(fig: Shell, setting: Setting, change: Change, labels: Record<string, string> = {}): Field {
	const { kind, label, options = [] } = setting;
	if (kind === "switch") return toggle(label, (on) => change(String(on)));
	if (kind === "choice") {
		const words = (option: string): string => option.charAt(0).toUpperCase() + option.slice(1).replaceAll("-", " ");
		return choice(
			label,
			options.map((option) => [option, labels[option] ?? words(option)]),
			change,
		);
	}
	return suitsSlider(setting) ? slider(setting, change) : entry(fig, setting, change);
}

/** Adds controls for the named settings, and returns the grid that holds the unfolded ones. */
export function controls<G extends Group>(
	fig: Figure<G>,
	names: SettingName<G>[],
	{ advanced = [], labels = {}, plain = {}, ranges = {}, parent = fig.panel() }: ControlsOptions<G> = {},
): HTMLElement {
	const grid = (wanted: string[]): HTMLElement => {
		const settings = wanted.flatMap((name) => fig.declared.filter((setting) => setting.name === name));
		const fields = settings.map((setting) => {
			const name = setting.name as SettingName<G>;
			const change: Change = (text) => fig.set({ [name]: text } as Parameters<typeof fig.set>[0]);
			const { element, show } = fieldFor(fig, { ...setting, ...ranges[name] }, change, labels[name]);
			if (plain[name]) element.firstElementChild?.replaceChildren(byLevel(plain[name], setting.label));
			element.title = setting.help;
			element.dataset.setting = name;
			fig.watch(() => show(fig.values[name]));
			return element;
		});
		return html("div", { class: "kit-controls" }, ...fields);
	};
	const main = parent.appendChild(grid(names));
	const rest = fig.declared.map(({ name }) => name).filter((name) => !names.includes(name as SettingName<G>));
	const folded = advanced === "rest" ? rest : advanced;
	if (folded.length > 0) fold(parent, "Advanced settings", "medium graduate").append(grid(folded));
	return main;
}

/** A closed section, shown at the given reading levels or at all. */
export function fold(parent: Element, summary: string, levels?: string): HTMLDetailsElement {
	return parent.appendChild(
		html("details", { class: "kit-fold", "data-levels": levels }, html("summary", {}, summary)),
	);
}
