import type { DishtoyOdds } from "../engine/exports.gen.ts";
import { label } from "../kit/chart/frame.ts";
import { button, byLevel, Chart, defineFigure, draggable, type Figure, fixed, html, readouts } from "../kit/index.ts";
import { actionNames, actionOrder, actionTable, numbers } from "./toys/actions.ts";
import { entropyMap } from "./toys/entropy-map.ts";
import { chancesAt, place, type Triple } from "./toys/triangle.ts";

const presets: Record<string, Triple> = {
	"Even odds": [1, 1, 1],
	"Coin flip": [0.5, 0, 0.5],
	"Nearly sure": [0.01, 0.01, 0.98],
};

/** Each action is a block as wide as its chance and as tall as its surprise, so their area is the entropy. */
function blocks(fig: Figure<"simplex">, parent: Element): (odds: DishtoyOdds) => void {
	const chart = new Chart(fig, parent, {
		title: "Entropy is the area: chance × surprise",
		height: 170,
		x: { label: "chance p, end to end", domain: [0, 1] },
		y: { label: "surprise (bits)", include: [4] },
	});
	let names: [string, number, number][] = [];
	chart.onDraw = () => {
		const above = { class: "kit-name", "text-anchor": "middle" };
		chart.overlay.replaceChildren(...names.map(([name, x, y]) => label(name, chart.x(x), chart.y(y) - 8, above)));
	};
	return ({ p, surprise, entropy }) => {
		let edge = 0;
		const bars = actionOrder.map((action) => {
			const width = p[action] ?? 0;
			edge += width;
			const top: [number, number] = [edge - width / 2, surprise[action] ?? 0];
			return { label: actionNames[action] ?? "", tone: "motor" as const, unlabelled: true, width, points: [top], top };
		});
		names = bars.filter(({ width }) => width > 0.08).map((bar) => [bar.label, ...bar.top]);
		chart.draw({ bars, rules: [{ label: "H", y: entropy, tone: "accent" }] });
	};
}

export default defineFigure({
	settings: "simplex",
	build(fig) {
		const { triangle, most } = entropyMap(fig, fig.panel({ span: 6 }));
		const side = fig.panel({ span: 6 });
		side.classList.add("toy-side");
		const show = readouts(side, { entropy: byLevel("How hard to guess", "Entropy H"), most: "The most it can be" });
		const [surprises, showSurprises] = numbers(byLevel("Surprise", "−log₂ p"), "surprise", 2);
		const showChances = actionTable(side, byLevel("Chance", "Chance p"), [surprises]);
		const drawBlocks = blocks(fig, side.appendChild(html("div", { "data-levels": "medium graduate" })));

		const choose = (chances: Triple): void => {
			const [left, right, fire] = chances.map((chance) => chance.toFixed(3));
			fig.set({ left, right, fire });
		};
		for (const [name, chances] of Object.entries(presets)) fig.toolbar.append(button(fig, name, () => choose(chances)));

		let odds: DishtoyOdds;
		draggable(fig, triangle.outline, {
			label: "The three chances",
			surface: triangle.svg,
			position: () => place(odds.p),
			move: (to) => choose(chancesAt(to)),
			keyStep: 6,
			jump: true,
		});
		fig.onStart(() => {
			odds = fig.call("simplex.weigh", fig.settings);
			triangle.moveDot(odds.p);
			showChances(odds.p);
			showSurprises(odds.surprise.map((bits, action) => (odds.p[action] ? bits : Infinity)));
			show({ entropy: `${fixed(odds.entropy, 2)} bits`, most: `${fixed(most, 2)} bits` });
			drawBlocks(odds);
		});
	},
});
