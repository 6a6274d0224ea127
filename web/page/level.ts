import { choices, choose } from "./preferences";

/** How far down the window the reader is taken to be looking. */
const readingLine = 0.3;

const isShown = (element: Element): boolean => element.getClientRects().length > 0;

/**
 * Runs a change of level and scrolls the same place back under the reader's eye: the same share of the
 * way between the nearest blocks, before and after, that both levels show.
 */
function keepingPlace(change: () => void): void {
	const line = innerHeight * readingLine;
	const before = [...document.querySelectorAll(":is(.prose, .level) > :not(.level), .colophon")]
		.filter(isShown)
		.map((block) => ({ block, top: block.getBoundingClientRect().top }));
	const wasAtTop = scrollY === 0;
	change();
	const common = before.filter(({ block }) => isShown(block));
	const above = common.filter(({ top }) => top <= line).at(-1);
	const below = common.find(({ top }) => top > line);
	if (wasAtTop || !above || !below) return;
	// A block that begins in view is a better landmark than a share of rewritten text.
	const landmark = [above, below].find(({ top }) => top >= 0 && top < innerHeight * 0.6);
	const topOf = ({ block }: { block: Element }): number => block.getBoundingClientRect().top;
	const share = (line - above.top) / (below.top - above.top);
	const shift = landmark ? topOf(landmark) - landmark.top : topOf(above) + share * (topOf(below) - topOf(above)) - line;
	scrollBy({ top: shift, behavior: "instant" });
}

/** Goes to a linked place that the reader's level hides, at the nearest level that shows it. That is not remembered. */
function revealTarget(): void {
	const { dataset } = document.documentElement;
	const target = document.getElementById(location.hash.slice(1));
	const own = dataset.level ?? "";
	if (!target?.closest("[data-levels]") || isShown(target)) return;
	const distance = (level: string): number => Math.abs(choices.level.indexOf(level) - choices.level.indexOf(own));
	for (const level of choices.level.toSorted((a, b) => distance(a) - distance(b))) {
		dataset.level = level;
		if (!isShown(target)) continue;
		document.dispatchEvent(new Event("levelchange"));
		target.scrollIntoView({ behavior: "instant" });
		return;
	}
	dataset.level = own;
}

export function connectLevelSwitch(): void {
	const inputs = document.querySelectorAll<HTMLInputElement>(".levels input");
	const show = (): void => {
		for (const input of inputs) input.checked = input.value === document.documentElement.dataset.level;
	};
	for (const input of inputs) {
		input.addEventListener("change", () => keepingPlace(() => choose("level", input.value)));
		// After a pointer's click the arrow keys should scroll the page, not move the switch.
		input.addEventListener("click", ({ detail }) => detail > 0 && input.blur());
	}
	show();
	document.addEventListener("levelchange", show);
	revealTarget();
	addEventListener("hashchange", revealTarget);
}
