// What the reader has done to a running model, as the text of a link: 120.0.3_400.feedback.none,density.0.25
import type { Texts } from "./link.ts";

/** After a step, either an act by hand, as whole numbers that mean something to the figure, or new settings. */
export type Move = { step: number; act: number[] } | { step: number; changes: Texts };

/** Within these, a link fits the addresses that common servers accept. */
const [mostMoves, mostLetters] = [300, 6000];

/** Adds a move. Changes of the same settings at one step, as from a slider dragged while paused, become one. */
export function addMove(moves: Move[], move: Move): void {
	const subject = (some?: Move): string | undefined =>
		some && "changes" in some ? `${some.step} ${Object.keys(some.changes)}` : undefined;
	if (subject(move) && subject(move) === subject(moves.at(-1))) moves.pop();
	moves.push(move);
}

export function fitsLink(moves: Move[], lastStep: number): boolean {
	const inOrder = ({ step }: Move, i: number): boolean => step <= lastStep && step >= (moves[i - 1]?.step ?? 0);
	return moves.length <= mostMoves && moves.every(inOrder) && writeMoves(moves).length <= mostLetters;
}

function writeMove(move: Move): string {
	if ("act" in move) return [move.step, ...move.act].join(".");
	const escaped = (text: string): string => encodeURIComponent(text).replaceAll("_", "%5F");
	return `${move.step}.${Object.entries(move.changes).map(([name, text]) => `${escaped(name)}.${escaped(text)}`)}`;
}

export function writeMoves(moves: Move[]): string {
	return moves.map(writeMove).join("_");
}

function readMove(item: string): Move | undefined {
	const [, digits, rest] = item.match(/^(\d{1,9})\.(.+)$/) ?? [];
	if (!rest) return undefined;
	const step = Number(digits);
	if (/^\d{1,3}(\.\d{1,3}){0,3}$/.test(rest)) return { step, act: rest.split(".").map(Number) };
	const pairs = rest.split(",").map((pair) => pair.match(/^([a-z][^.]*)\.(.*)$/)?.slice(1));
	if (!pairs.every((pair) => pair !== undefined)) return undefined;
	return { step, changes: Object.fromEntries(pairs.map((pair) => pair.map(decodeURIComponent))) };
}

export function readMoves(text: string, lastStep: number): Move[] {
	const moves = text === "" ? [] : text.split("_").map(readMove);
	if (moves.every((move) => move !== undefined) && fitsLink(moves, lastStep)) return moves;
	throw new Error(`its moves must be in order, at most ${mostMoves}, and within ${lastStep} steps`);
}
