// Links that replay a figure:
//   ?figure=ID&revision=N&level=L&setting=value…[&moves=M][&play.step=N][&play.speed=X][&play.paused=true][&alone]#ID
import { call } from "../engine/engine.ts";

export type Texts = Record<string, string>;

// As the page was opened: copying a link later rewrites the address.
const query = new URLSearchParams(location.search);
const reserved = ["figure", "revision", "level", "theme", "moves", "alone", "play.step", "play.speed", "play.paused"];
/** What sites and mailers add to a link, such as fbclid and utm_source. No setting is named like these. */
const foreign = /_|clid$|^(igsh|igshid|ref|si|source|s|t)$/;

export const linkedFigure = query.get("figure");
export const openedAlone = query.has("alone");

/** Where a moving figure had got to, and how it was playing. */
export interface Playback {
	step?: number;
	speed?: number;
	paused?: boolean;
}

export interface Link extends Playback {
	/** The settings at the start. */
	texts: Texts;
	/** What was done after it, as moves.ts writes it. */
	moves?: string;
}

export function linkTo(id: string, { texts, moves, step, speed, paused }: Link, alone: boolean): string {
	// The hub forwards a link to whichever page holds the figure, so links outlast any new division of the pages.
	const { level, hub = "" } = document.documentElement.dataset;
	const playback = { "play.step": step, "play.speed": speed, "play.paused": paused || undefined };
	const fields = { figure: id, revision: call("revision", null), level, ...texts, moves: moves || undefined };
	const given = Object.entries({ ...fields, ...playback }).filter(([, value]) => value !== undefined);
	const url = new URL(hub, location.href);
	url.search = `${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}${alone ? "&alone" : ""}`;
	url.hash = id;
	return url.href;
}

/** What the page's address holds for a figure, and anything about it that the reader should know. */
export function readLink(id: string, known: string[]): { link: Link; remarks: string[] } {
	if (linkedFigure !== id) return { link: { texts: {} }, remarks: [] };
	const fields = [...query].filter(([name]) => !reserved.includes(name));
	const unknown = fields.map(([name]) => name).filter((name) => !known.includes(name) && !foreign.test(name));
	const remarks = [];
	if (unknown.length > 0) remarks.push(`This figure has no setting called ${unknown.join(", ").slice(0, 80)}.`);
	if (query.has("revision") && query.get("revision") !== String(call("revision", null))) {
		remarks.push("The link was made with another revision of the models, so it may not replay exactly.");
	}
	const number = (name: string): number | undefined => (query.has(name) ? Number(query.get(name)) : undefined);
	const link = {
		texts: Object.fromEntries(fields.filter(([name]) => known.includes(name))),
		moves: query.get("moves") ?? undefined,
		step: number("play.step"),
		speed: number("play.speed"),
		paused: query.get("play.paused") === "true",
	};
	return { link, remarks };
}
