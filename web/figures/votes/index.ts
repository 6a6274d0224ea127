// A real decision's four scores, which the reader can drag, and the chances that a temperature makes of them.
import type { VotesDecision } from "../../engine/exports.gen.ts";
import { setBar, signedBar } from "../../fly/bars.ts";
import { publishedFlies } from "../../fly/published.ts";
import { arrows, directions } from "../../fly/words.ts";
import { button, defineFigure, fixed, html, pixelCanvas, setAttributes, setText, svg } from "../../kit/index.ts";
import { temperatureSlider } from "./temperature.ts";
import "./votes.css";

const unnudged = "0,0,0,0";

/** An arrow from beside the fly, in tiles, whose length and width grow with its chance. */
function arrow(chance: number): string {
	const [reach, half] = [1.15 + 1.9 * chance, 0.05 + 0.2 * chance];
	const [neck, barb] = [reach - 0.25 - 0.45 * chance, 0.16 + 0.4 * chance];
	return `M${-half} -.75V${-neck}H${-barb}L0 ${-reach}L${barb} ${-neck}H${half}V-.75z`;
}

export default defineFigure({
	settings: "votes",
	async build(fig) {
		const checkpoint = (await publishedFlies(fig))();
		const { screen, draw } = pixelCanvas(fig.panel({ span: 4 }));
		const overlay = screen.appendChild(svg("svg", { viewBox: "-3.5 -3.5 7 7", "aria-hidden": "true" }));
		screen.classList.add("votes-screen");
		const side = fig.panel({ span: 8 });
		const table = side.appendChild(html("div", { class: "votes-table" }));
		table.append(html("span"), html("b", {}, "Score (drag it)"), html("b", {}, "Chance"));

		let decision: VotesDecision;
		const rows = directions.map((direction, d) => {
			const slider = html("input", { type: "range", step: 0.1, "aria-label": `Score for ${direction}` });
			slider.addEventListener("input", () => {
				const nudge = Number((Number(slider.value) - (decision.scores[d] ?? 0)).toFixed(4));
				fig.set({ nudges: fig.values.nudges.with(d, nudge) });
			});
			const [bar, fill] = [signedBar(), html("i")];
			const score = html("span", { class: "votes-number", "data-readout": `score-${direction}` });
			const chance = html("span", { class: "votes-number", "data-readout": `chance-${direction}` });
			table.append(
				html("span", {}, `${arrows[d]} `, html("span", { class: "votes-word" }, direction)),
				html("div", { class: "votes-score" }, bar, slider),
				score,
				html("div", { class: "votes-chance" }, fill),
				chance,
			);
			const pointer = overlay.appendChild(svg("path", { transform: `rotate(${90 * d})` }));
			return { slider, bar, fill, score, chance, pointer };
		});
		side.append(temperatureSlider(fig));
		const moves = html("div", { class: "votes-moves", role: "img" });
		side.append(html("div", { class: "kit-title" }, "Forty draws, with the upsets marked"), moves);
		fig.toolbar.append(
			button(fig, "Another decision", () => fig.set({ course: fig.values.course + 1, nudges: unnudged }), {
				icon: "shuffle",
			}),
		);

		const count = (): void => {
			const ballot = fig.call("votes.count", { scores: decision.scores, settings: fig.settings });
			for (const [d, { slider, bar, fill, score, chance, pointer }] of rows.entries()) {
				const [value = 0, share = 0] = [ballot.scores[d], ballot.chances[d]];
				setText(score, fixed(value, 1));
				setText(chance, `${fixed(100 * share, 0)}%`);
				const spoken = `${score.textContent}, a chance of ${chance.textContent}`;
				setAttributes(slider, { min: -decision.reach, max: decision.reach, "aria-valuetext": spoken });
				slider.value = String(value);
				setBar(bar, value / decision.reach);
				fill.style.setProperty("width", `${(100 * share).toFixed(1)}%`);
				setAttributes(pointer, { d: arrow(share), opacity: Math.min(1, 12 * share) });
			}
			moves.replaceChildren(
				...ballot.moves.map((d) =>
					html("span", { "data-upset": ballot.scores[d] !== Math.max(...ballot.scores) }, arrows[d]),
				),
			);
			const tally = directions.map((name, d) => `${ballot.moves.filter((move) => move === d).length} ${name}`);
			moves.setAttribute("aria-label", tally.join(", "));
		};
		fig.onStart(() => {
			const { course } = fig.values;
			decision = fig.call("votes.decision", { checkpoint, course });
			draw(
				decision.pixels,
				`The fly at tick ${decision.tick} of course ${course}, with an arrow for each move’s chance.`,
			);
			count();
		});
		fig.onChange(["temperature", "nudges"], count);
	},
});
