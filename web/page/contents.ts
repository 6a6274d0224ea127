/** Marks the reader's section when the contents menu opens, and closes the menu on a choice. */
export function connectContentsMenu(): void {
	const menu = document.getElementById("contents-menu");
	if (!menu) return;
	const links = [...menu.querySelectorAll<HTMLAnchorElement>(".outline a")];
	const isPassed = (link: HTMLAnchorElement): boolean => {
		const heading = document.getElementById(link.hash.slice(1))?.getClientRects()[0];
		return heading !== undefined && heading.top < innerHeight / 2;
	};
	menu.addEventListener("toggle", () => {
		const current = links.filter(isPassed).at(-1);
		for (const link of links) link.ariaCurrent = link === current ? "location" : null;
		current?.scrollIntoView({ block: "nearest" });
	});
	menu.addEventListener("click", ({ target }) => {
		if (target instanceof Element && target.closest("a")) menu.hidePopover();
	});
}
