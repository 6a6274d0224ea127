// Keeps the reader's way of reading from page to page, and their place from visit to visit.
import { choices } from "./preferences";
import { recall, remember } from "./storage.ts";

const root = document.documentElement;
/** How long the page must have stopped scrolling, in milliseconds, before the place is noted. */
const restTime = 400;

/** A level or theme in the address is not remembered, as when a teacher's link sets it, so links pass it on. */
function passOnChoices(): void {
	const links = [...document.querySelectorAll<HTMLAnchorElement>("a[href]")].filter((link) =>
		/^[\w-]+\.html(#|$)/.test(link.getAttribute("href") ?? ""),
	);
	const pass = (): void => {
		const given = [...new URLSearchParams(location.search)].filter(([name]) => Object.hasOwn(choices, name));
		if (given.length > 0) for (const link of links) link.search = String(new URLSearchParams(given));
	};
	pass();
	for (const change of ["levelchange", "themechange"]) document.addEventListener(change, pass);
}

function notePlace(): void {
	const headings = [...document.querySelectorAll("main :is(h1, h2)[id]")];
	const passed = headings.filter((heading) => (heading.getClientRects()[0]?.top ?? innerHeight) < innerHeight / 2);
	const heading = passed.at(-1);
	if (heading && !("alone" in root.dataset)) remember("place", `${heading.id} ${heading.textContent}`);
}

function offerPlace(offer: HTMLElement): void {
	const [, id, title] = recall("place")?.match(/^(\S+) (.+)/) ?? [];
	const page = id && JSON.parse(document.getElementById("forwards")?.textContent ?? "{}")[id];
	if (typeof page !== "string") return;
	const link = offer.querySelector("a");
	link?.setAttribute("href", `${page}#${id}`);
	link?.replaceChildren(title ?? "");
	offer.hidden = false;
}

export function connectPlace(): void {
	const offer = document.querySelector<HTMLElement>(".resume");
	if (offer) offerPlace(offer);
	else if ("article" in root.dataset && root.dataset.hub) {
		let timer = setTimeout(notePlace, restTime);
		addEventListener("scroll", () => {
			clearTimeout(timer);
			timer = setTimeout(notePlace, restTime);
		});
	}
	passOnChoices();
}
