// Experiments to start from. Each runs beside a healthy culture on the same seed.
import { type Figure, html, menu, setText } from "../../kit/index.ts";

interface Preset {
	name: string;
	expect: string;
	texts: Record<string, string>;
}

const compared = (name: string, texts: Preset["texts"], expect: string): Preset => ({
	name,
	expect,
	texts: { ...texts, compare: "true" },
});

const presets: Preset[] = [
	{
		name: "Healthy culture",
		texts: {},
		expect: "Most cultures learn to aim within a few minutes of play. Let this one learn, then damage it.",
	},
	compared(
		"Silence the centre electrode",
		{ lesions: "C" },
		"It is blind exactly where it should fire. See how much it can do by guessing there.",
	),
	compared(
		"Swap sides at minute 10",
		{ swapAt: "10" },
		"At minute 10 its good habits become bad ones. The score collapses, and most cultures win back only part of it, slowly.",
	),
	compared(
		"Guessable noise",
		{ density: "0.1" },
		"Sparse noise is easy to predict, so it works as a reward, and the culture learns to miss.",
	),
	compared(
		"Constants for surprise",
		{ fixedSurprise: "true" },
		"Two fixed numbers replace the model that predicts the bursts. It learns about as well.",
	),
	compared(
		"No inhibition",
		{ inhibition: "0" },
		"The pools no longer silence each other, so losers share the winner’s credit. It learns poorly.",
	),
	compared(
		"No tag threshold",
		{ tagThreshold: "0" },
		"Every faint tag now counts. Most cultures still learn, a little less well.",
	),
	compared(
		"Mirrored window",
		{ mirrorWindow: "true" },
		"Synapses get credit for spikes that come too late to be causes. It does not learn.",
	),
	compared(
		"Swapped bursts",
		{ swapBursts: "true" },
		"Mistakes earn the pattern and kills earn noise, so it learns to lose.",
	),
	{
		name: "Pong",
		texts: { game: "pong" },
		expect: "The same cells and rule with a paddle to move. Most cultures come to return nearly every ball.",
	},
];

const ownWords = "Your own settings. Changes act at once; Start again tries them on a fresh culture.";

/** Adds the menu of experiments to `fields`, and returns the line that says what to expect. */
export function presetMenu(fig: Figure<"sandbox">, fields: Element): HTMLElement {
	const settingsOf = ({ texts }: Preset): typeof fig.settings => {
		const values = { ...texts, seed: String(fig.values.seed), minutes: String(fig.values.minutes) };
		return fig.call("settings.parse", { group: "sandbox", values }) as typeof fig.settings;
	};
	const fingerprint = (settings: typeof fig.settings): string =>
		JSON.stringify({ ...settings, seed: 0, minutes: 0, compare: false });
	const known = new Map(presets.map((preset) => [fingerprint(settingsOf(preset)), preset]));

	const options = presets.map(({ name }): [string, string] => [name, name]);
	const field = menu("Experiment", [...options, ["", "Your own"]], (chosen) => {
		const preset = presets.find(({ name }) => name === chosen);
		if (!preset) return;
		fig.attempt(() => {
			fig.notify();
			fig.assume(settingsOf(preset));
			fig.restart();
		});
	});
	field.element.querySelector("option:last-child")?.setAttribute("disabled", "");
	fields.prepend(field.element);
	const line = html("p", { class: "sandbox-expect" });
	fig.watch(() => {
		const preset = known.get(fingerprint(fig.settings));
		field.show(preset?.name ?? "");
		setText(line, preset?.expect ?? ownWords);
	});
	return line;
}
