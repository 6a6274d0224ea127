// Gives back the memory of the chapters that the reader has left. Each held its own engine, of 50 MB or more.
import { recall, remember } from "../page/storage.ts";

/** How long after this page has loaded the browser is taken to have let go of the last one, in milliseconds. */
const handoverMs = 100;
/** The longest buffer that Chromium tries to allocate, though it never can. Other browsers refuse it outright. */
const impossibleBytes = 2 ** 35 - 1;

/**
 * Browsers keep the last few pages alive for the Back button, but not one that holds a lock that the next page asks
 * for. Returns the function that lets this page be kept after all.
 */
export function declineToBeKept(): () => void {
	let allow!: () => void;
	const allowed = new Promise<void>((resolve) => {
		allow = resolve;
	});
	// There are no locks over plain HTTP, and a sandboxed frame is refused one.
	navigator.locks?.request("small-brains:unused page", () => allowed).catch(() => undefined);
	return allow;
}

/**
 * Chromium does not count compiled WebAssembly toward its next collection, so it lets several dead pages pile up.
 * It does collect everything before it reports that an allocation has failed, which takes about 50 ms.
 */
function promptCollection(): void {
	try {
		new ArrayBuffer(impossibleBytes);
	} catch {
		// The failure is the point.
	}
}

/** Has the browser collect the earlier pages of this tab, if one of them ran the engine. */
export function collectEarlierPages(): void {
	const mark = "engine has run";
	if (recall(mark, "sessionStorage")) addEventListener("load", () => setTimeout(promptCollection, handoverMs));
	remember(mark, "yes", "sessionStorage");
}
