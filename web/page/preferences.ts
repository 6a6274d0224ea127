// The reader's level and theme, kept on the root element and remembered where the browser allows.
import { recall, remember } from "./storage.ts";

export const choices = {
	level: ["easy", "medium", "graduate"],
	theme: ["light", "dark"],
};

export type Preference = keyof typeof choices;

const root = document.documentElement;

/** Applies the choice in the page's address, or else the remembered one. */
export function restore(preference: Preference): void {
	const candidates = [new URLSearchParams(location.search).get(preference), recall(preference)];
	const value = candidates.find((candidate) => candidate !== null && choices[preference].includes(candidate));
	if (value) root.dataset[preference] = value;
}

/** Applies and remembers a choice, and fires "levelchange" or "themechange" on the document. */
export function choose(preference: Preference, value: string): void {
	root.dataset[preference] = value;
	const address = new URL(location.href);
	if (preference === "level" || address.searchParams.has(preference)) {
		address.searchParams.set(preference, value);
		history.replaceState(history.state, "", address);
	}
	remember(preference, value);
	document.dispatchEvent(new Event(`${preference}change`));
}
