// What stands beside the picture: four parts, which unfold one idea at a time, and how wrong the fly is.
import type { CompassFrame, CompassSettings } from "../../engine/exports.gen.ts";
import { button, Chart, controls, type Figure, html, row, setAttributes, toggle } from "../../kit/index.ts";
import type { Published } from "./published.ts";
import { type Retuning, retuning } from "./retune.ts";

export interface Side extends Retuning {
	draw(frame: CompassFrame, misses: () => [number, number][]): void;
}

interface Part {
	title: string;
	words: string;
	/** What opening the part does. */
	sets: Partial<CompassSettings>;
	controls: (keyof CompassSettings)[];
}

const parts: Part[] = [
	{
		title: "Find the ring",
		words:
			"Each cell moves toward the cells that it listens to, and a ring appears. Now drag the fly round, or " +
			"use the arrow keys. A bump of activity follows it.",
		sets: { light: true, wander: true, silenced: "none", wiring: "intact" },
		controls: ["wander"],
	},
	{
		title: "Put out the light",
		words:
			"Now the cells are told only how fast the fly is turning. Keep turning it. The orange house is where " +
			"the fly thinks home is.",
		sets: { light: false, silenced: "none", wiring: "intact" },
		controls: ["light", "wander"],
	},
	{
		title: "Silence one side",
		words:
			"Left and right PEN cells pull the bump in opposite directions. What will it do with only one " +
			"side pulling, while the fly stands still?",
		sets: { light: false, wander: false, silenced: "left", wiring: "intact" },
		controls: ["silenced", "light"],
	},
	{
		title: "Scramble the wiring",
		words:
			"The same cells, each with as many partners as before. No ring appears. " + "Can any tuning make up for that?",
		sets: { light: false, wander: true, silenced: "none", wiring: "rewired" },
		controls: ["wiring", "light"],
	},
];

function wiringWords(measured: boolean): Record<string, string> {
	return {
		intact: measured ? "Measured" : "The stand-in",
		rewired: "Scrambled",
		"rewired-within-roles": "Scrambled within kinds",
		"shuffled-counts": "Counts shuffled",
		designed: "Our own design",
	};
}

export function fullControls(fig: Figure<"compass">, published: Published, circuit: string): Side {
	const panel = fig.panel({ span: 5 });
	panel.classList.add("compass-side");
	const open = (part: number): void => {
		// Only what changes is set, since a new wiring starts the figure again.
		const wanted = Object.entries({ ...parts[part - 1]?.sets, part });
		const changes = wanted.filter(([name, value]) => fig.settings[name as keyof CompassSettings] !== value);
		if (changes.length > 0) fig.set(Object.fromEntries(changes));
		if (part === 1 && !changes.some(([name]) => name === "wiring")) fig.restart();
	};
	const list = panel.appendChild(html("ol", { class: "compass-parts" }));
	const labels = { wiring: wiringWords(published.measured), silenced: { none: "Neither" } };
	const cards = parts.map((part, i) => {
		const heading = button(fig, part.title, () => open(i + 1), { look: "quiet" });
		const card = html("div", { class: "compass-card" }, html("p", {}, part.words));
		controls(fig, part.controls, { parent: card, labels });
		const item = list.appendChild(html("li", {}, heading, card));
		fig.watch(() => {
			card.hidden = fig.values.part !== i + 1;
			setAttributes(heading, { "aria-expanded": String(!card.hidden) });
			item.toggleAttribute("data-open", !card.hidden);
		});
		return card;
	});
	const last = cards.at(-1) ?? panel;
	const tuning = retuning(fig, last, published, circuit);

	const seeds = fig.declared.find(({ name }) => name === "seed")?.max ?? 1;
	const another = (): void => fig.set({ seed: (fig.values.seed % seeds) + 1 });
	const again = fig.toolbar.appendChild(button(fig, "Scramble again", another, { icon: "shuffle" }));
	fig.watch(() => again.toggleAttribute("hidden", ["intact", "designed"].includes(fig.values.wiring)));

	const errors = panel.appendChild(html("div", { class: "compass-errors" }));
	const chart = new Chart(fig, errors, {
		title: "How wrong the fly is about home",
		x: { label: "ticks in the dark" },
		y: { label: "error (degrees)", domain: [0, 180], ticks: [0, 90, 180], format: (degrees) => `${degrees}°` },
		height: 124,
		live: true,
	});
	fig.watch(() => errors.toggleAttribute("data-early", fig.values.part === 1));

	let charted = "";
	return {
		...tuning,
		start() {
			charted = "";
			tuning.start();
		},
		draw(frame, misses) {
			// The chart changes only with a new reading.
			const state = `${frame.miss} ${frame.awake > 0}`;
			if (state === charted) return;
			charted = state;
			const points = misses();
			const since = points[0]?.[0] ?? 0;
			const usual = published.of(fig.settings)?.series?.error?.filter(([tick]) => tick >= since) ?? [];
			chart.options.x.include = [since, since + 100];
			chart.draw({
				lines: [
					{ label: "this fly", points, tone: "motor" as const, unlabelled: true },
					{ label: "average", points: usual, tone: "ink-soft" as const, dashed: true },
				].filter((line) => line.points.length > 0),
				rules: [{ label: "guessing", y: 90 }],
			});
		},
	};
}

export function compactControls(fig: Figure<"compass">): Side {
	const light = toggle("Light", (on) => fig.set({ light: on }));
	const scrambled = toggle("Scramble the wiring", (on) => fig.set({ wiring: on ? "rewired" : "intact" }));
	fig.root.classList.add("compass-compact");
	row(fig.panel(), light.element, scrambled.element).classList.add("compass-switches");
	fig.watch(() => {
		light.show(fig.values.light);
		scrambled.show(fig.values.wiring !== "intact");
	});
	const nothing = (): void => undefined;
	return { start: nothing, showTuning: nothing, draw: nothing };
}
