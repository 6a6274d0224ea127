// One cell of the resting circuit is poked, and the push and pull spread, update by update.
import type { PokeStarted } from "../../engine/exports.gen.ts";
import { CircuitView } from "../../fly/circuit.ts";
import { pickCells } from "../../fly/picking.ts";
import { cellName, effectOf, roleWords } from "../../fly/words.ts";
import {
	Chart,
	controls,
	count,
	defineFigure,
	fixed,
	html,
	type Line,
	readouts,
	siteCircuit,
} from "../../kit/index.ts";
import "./dynamics.css";

/** The share of an update for which sparks travel, before their targets change. */
const arrival = 0.7;

/** One cell moves another only a little, so light grows as a root of activity. */
function brightness(activity: Float32Array): Float32Array {
	return activity.map((h) => Math.sign(h) * Math.min(1, 1.5 * Math.abs(h) ** 0.4));
}

export default defineFigure({
	settings: "dynamics",
	build(fig) {
		const { bench, diagram } = fig.call("dynamics.open", siteCircuit().digest);
		const circuit = new CircuitView(fig, fig.panel({ span: 7 }));
		circuit.setDiagram(diagram);
		const side = fig.panel({ span: 5 });
		const about = side.appendChild(html("p", { class: "dynamics-about", role: "status" }));
		const chart = new Chart(fig, side, {
			title: "Activity of three cells",
			x: { label: "update" },
			y: { label: "activity h", domain: [-1, 1], ticks: [-1, -0.5, 0, 0.5, 1] },
			height: 250,
		});
		const show = readouts(side, { poked: "Poked cell", above: "Pushed up", below: "Pulled down" });
		controls(fig, ["poke", "updates", "view"]);
		fig.noteCircuit();

		let poke: PokeStarted;
		let update = 0;
		let charted = -1;
		let lines: Line[] = [];

		const showView = (): void => circuit.setView(fig.values.view);
		fig.onStart(() => {
			poke = fig.call("dynamics.poke", { bench, settings: fig.settings });
			[update, charted, circuit.picked] = [0, -1, poke.cell];
			const cell = diagram.cells[poke.cell];
			if (cell) {
				const name = html("strong", {}, `Poking ${cellName(cell)}`);
				about.replaceChildren(name, `: a ${roleWords[cell.role]} cell (${cell.transmitter}: ${effectOf(cell)}).`);
			}
			const all: Line[] = [
				{ label: "poked", tone: "ink", points: poke.poked },
				{ label: "most pushed", tone: "sensory", points: poke.pushed },
				{ label: "most pulled", tone: "motor", points: poke.pulled },
			];
			lines = all.filter(({ points }) => points.length > 0);
			chart.options.x.domain = [0, poke.poked.length - 1];
			showView();
		});
		fig.onChange(["view"], showView);
		pickCells(fig, circuit, (cell = -1) => diagram.cells[cell] && fig.set({ cell: diagram.cells[cell].bodyId }));

		fig.animate({
			rate: 1.5,
			unit: "update",
			speeds: [0.25, 0.5, 1, 2, 4],
			still: 4,
			advance({ steps, clock, between }) {
				update = (update + steps) % poke.poked.length;
				return { ...fig.call("dynamics.update", { bench, update }), clock, between };
			},
			count: () => update,
			draw({ before, after, links, above, below, clock, between }) {
				circuit.links = links;
				const flow = { spark: () => between / arrival, senders: brightness(before) };
				circuit.light(brightness(between < arrival ? before : after), clock, flow);
				if (update === charted || (between < arrival && charted >= 0)) return;
				charted = update;
				chart.draw({ lines: lines.map((line) => ({ ...line, points: line.points.slice(0, update + 1) })) });
				const cells = (number: number): string => `${count(number)} ${number === 1 ? "cell" : "cells"}`;
				show({ poked: fixed(after[poke.cell] ?? 0, 3), above: cells(above), below: cells(below) });
			},
		});
	},
});
