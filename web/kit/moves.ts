// What the reader has done by hand to a running model, as the text of a link: 120.0.3_400.1.2

/** The step after which it was made, and whole numbers that mean something to the figure. */
export type Move = [step: number, ...numbers: number[]];

/** Within these, a link fits any address bar and replays in a moment. */
const [mostMoves, lastStep] = [300, 100_000];

export function fitsLink(moves: Move[]): boolean {
	return moves.length <= mostMoves && moves.every(([step], i) => step <= lastStep && step >= (moves[i - 1]?.[0] ?? 0));
}

export function writeMoves(moves: Move[]): string {
	return moves.map((move) => move.join(".")).join("_");
}

export function readMoves(text: string): Move[] {
	const items = text === "" ? [] : text.split("_");
	const moves = items.map((item) => item.split(".").map(Number) as Move);
	if (items.every((item) => /^\d{1,9}(\.\d{1,3}){1,4}$/.test(item)) && fitsLink(moves)) return moves;
	throw new Error(`its moves must be in order, at most ${mostMoves}, and within ${lastStep} steps`);
}
