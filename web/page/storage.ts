// Small things that are kept from page to page, where the browser allows.

type Store = "localStorage" | "sessionStorage";

const keyOf = (name: string): string => `small-brains:${name}`;

export function recall(name: string, store: Store = "localStorage"): string | null {
	try {
		return window[store].getItem(keyOf(name));
	} catch {
		return null; // storage is denied
	}
}

export function remember(name: string, value: string, store: Store = "localStorage"): void {
	try {
		window[store].setItem(keyOf(name), value);
	} catch {
		// Storage is full or denied: the value lasts as long as the page.
	}
}
