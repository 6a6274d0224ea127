import { onDismiss } from "./dismiss";

/** Marks the reader's section when the contents menu opens, and closes the menu on a choice. */
export function connectContentsMenu(): void {
	const menu = document.getElementById("contents-menu");
	const fold = menu?.closest("details");
	if (!menu || !fold) return;
	const links = [...menu.querySelectorAll<HTMLAnchorElement>(".outline a")];
	const isPassed = (link: HTMLAnchorElement): boolean => {
		const heading = document.getElementById(link.getAttribute("href")?.slice(1) ?? "")?.getClientRects()[0];
		return heading !== undefined && heading.top < innerHeight / 2;
	};
	fold.addEventListener("toggle", () => {
		if (!fold.open) return;
		const current = links.filter(isPassed).at(-1);
		for (const link of links) link.ariaCurrent = link === current ? "location" : null;
		current?.scrollIntoView({ block: "nearest" });
	});
	menu.addEventListener("click", ({ target }) => {
		if (target instanceof Element && target.closest("a")) fold.open = false;
	});
	onDismiss(fold, () => {
		if (menu.contains(document.activeElement)) fold.querySelector("summary")?.focus();
		fold.open = false;
	});
}
