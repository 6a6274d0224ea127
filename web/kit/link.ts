// Links that replay a figure: ?figure=ID&revision=N&level=L&setting=value…[&moves=M][&alone]#ID
import { call } from "../engine/engine.ts";

export type Texts = Record<string, string>;

// As the page was opened: copying a link later rewrites the address.
const query = new URLSearchParams(location.search);
const reserved = ["figure", "revision", "level", "moves", "alone"];

export const linkedFigure = query.get("figure");
export const openedAlone = query.has("alone");

export function linkTo(id: string, settings: Texts, alone = false): string {
	const url = new URL(location.href);
	const level = document.documentElement.dataset.level;
	const fields = { figure: id, revision: String(call("revision", null)), ...(level && { level }), ...settings };
	url.search = `${new URLSearchParams(fields)}${alone ? "&alone" : ""}`;
	url.hash = id;
	return url.href;
}

export interface Link {
	texts: Texts;
	moves: string;
	/** Anything that the reader should know. */
	warnings: string[];
}

/** What the page's address holds for a figure. */
export function readLink(id: string, known: string[]): Link {
	if (linkedFigure !== id) return { texts: {}, moves: "", warnings: [] };
	const fields = [...query].filter(([name]) => !reserved.includes(name));
	const unknown = fields.map(([name]) => name).filter((name) => !known.includes(name));
	const warnings = [];
	if (unknown.length > 0) warnings.push(`This figure has no setting called ${unknown.join(", ").slice(0, 80)}.`);
	if (query.has("revision") && query.get("revision") !== String(call("revision", null))) {
		warnings.push("The link was made with another revision of the models, so it may not replay exactly.");
	}
	const texts = Object.fromEntries(fields.filter(([name]) => known.includes(name)));
	return { texts, moves: query.get("moves") ?? "", warnings };
}
