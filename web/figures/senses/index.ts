// A board on which the reader moves the fly, ghosts and pellets, and sees what the fly senses.
import { compasses } from "../../fly/compasses.ts";
import type { SenseName } from "../../fly/words.ts";
import { controls, defineFigure, draggable, html, pixelCanvas, setText } from "../../kit/index.ts";
import "./senses.css";

const pieceNames = [
	"The fly",
	"The first ghost",
	"The second ghost",
	"The first pellet",
	"The second pellet",
	"The third pellet",
];

const meanings: Record<SenseName, string> = {
	food: "the way to the nearest pellet",
	threat: "how near a ghost is that way",
	wall: "1 where the way is open",
	prey: "how near a scared ghost is",
	self: "1\u00a0ahead, 0\u00a0behind",
	gate: "only with classic senses",
};

const ownMeanings: Record<string, Partial<typeof meanings>> = {
	classic: { threat: "the way to a ghost, near or far", gate: "4 near a ghost; skips the circuit" },
	lookahead: { threat: "how soon a ghost could come", wall: "1 if open, and not a trap" },
};

export default defineFigure({
	settings: "senses",
	build(fig) {
		const view = fig.call("senses.view", null);
		const { screen, canvas, draw } = pixelCanvas(fig.panel({ span: 6 }));
		const side = fig.panel({ span: 6 });
		side.classList.add("senses-side");
		const captions = new Map<SenseName, HTMLElement>();
		const showSenses = compasses(side, (sense) => {
			const caption = html("span", { class: "senses-meaning" });
			captions.set(sense, caption);
			return [html("strong", {}, sense), caption];
		});
		controls(fig, ["senses", "heading", "fright"]);

		let tile = 1;
		const place = (piece: number): [number, number] => [
			fig.values.pieces[2 * piece] ?? 0,
			fig.values.pieces[2 * piece + 1] ?? 0,
		];
		const handles = pieceNames.map((label, piece) => {
			const handle = screen.appendChild(
				html("div", { class: "senses-piece", style: `z-index:${pieceNames.length - piece}` }),
			);
			draggable(fig, handle, {
				label,
				surface: canvas,
				get keyStep() {
					return tile;
				},
				position: () => ({ x: place(piece)[0] * tile, y: place(piece)[1] * tile }),
				move({ x, y }) {
					const { pieces, heading } = fig.call("senses.move", { board: fig.settings, piece, x: x / tile, y: y / tile });
					if (String(pieces) !== String(fig.values.pieces)) fig.set({ pieces, heading });
				},
			});
			return handle;
		});

		fig.onStart(() => {
			const { pixels, tiles, seen } = fig.call("senses.look", { board: fig.settings, view });
			tile = pixels.width / tiles[0];
			const places = pieceNames.map((name, piece) => `${name} is at column ${place(piece).join(", row ")}.`);
			draw(pixels, `A small maze. ${places.join(" ")}`);
			for (const [piece, { style }] of handles.entries()) {
				const [x, y] = place(piece);
				style.setProperty("left", `${(100 * (x + 0.5)) / tiles[0]}%`);
				style.setProperty("top", `${(100 * (y + 0.5)) / tiles[1]}%`);
			}
			showSenses(seen);
			for (const [sense, caption] of captions)
				setText(caption, ownMeanings[fig.values.senses]?.[sense] ?? meanings[sense]);
		});
	},
});
