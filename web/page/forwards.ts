// index.html answers for every section and figure of the article, and results.html for every study's figure.

/** Goes on to the page that holds what the address names, if that is another page, and says whether it did. */
function forward(pages: Map<string, string>): boolean {
	const query = new URLSearchParams(location.search);
	const [place, figure] = [location.hash.slice(1), query.get("figure") ?? ""];
	const id = pages.has(place) && !query.has("alone") ? place : figure || place;
	const page = pages.get(id);
	if (page) location.replace(`${page}${location.search}#${id}`);
	return page !== undefined;
}

export function followForwards(): boolean {
	const list = document.getElementById("forwards")?.textContent;
	if (!list) return false;
	const pages = new Map(Object.entries<string>(JSON.parse(list)));
	addEventListener("hashchange", () => forward(pages));
	return forward(pages);
}
