// Makes Tab follow the reader. A browser goes on from wherever the focus last was, however far the page has scrolled
// since. Here Tab then goes through what is on screen: the reading options, and on to the first control in view.

const controls = 'a[href], button, input:not([type="radio"]), input:checked, select, summary, [tabindex="0"]';

function isInView(element: Element | null | undefined): boolean {
	const box = element?.getClientRects()[0];
	return box !== undefined && box.bottom > 0 && box.top < innerHeight;
}

/** Whether the place that the browser would go on from has been scrolled out of sight. */
function isLeftBehind(): boolean {
	if (document.activeElement !== document.body) return !isInView(document.activeElement);
	const clicked = getSelection()?.anchorNode?.parentElement;
	return scrollY > 0 && !isInView(clicked) && !isInView(document.querySelector(":target"));
}

/** Focuses the first of these that can take it, and says whether one did. */
function focusFirst(elements: HTMLElement[]): boolean {
	return elements.some((element) => {
		element.focus();
		return document.activeElement === element;
	});
}

function controlsFromViewOn(): HTMLElement[] {
	// A masthead may cover the top of the window.
	const top = Math.max(0, document.querySelector(".masthead")?.getBoundingClientRect().bottom ?? 0);
	const all = document.querySelectorAll<HTMLElement>(`:is(main, footer) :is(${controls})`);
	return [...all].filter((control) => control.tabIndex >= 0 && (control.getClientRects()[0]?.top ?? -1) >= top);
}

export function connectTabKey(): void {
	document.addEventListener("keydown", (event) => {
		if (event.key !== "Tab" || event.altKey || event.ctrlKey || event.metaKey) return;
		const options = [...document.querySelectorAll<HTMLElement>(".dock summary, .dock input:checked")];
		const leavingOptions = !event.shiftKey && document.activeElement === options.at(-1);
		let stops: HTMLElement[] = [];
		if (leavingOptions) stops = controlsFromViewOn();
		else if (isLeftBehind()) stops = [...(event.shiftKey ? options.toReversed() : options), ...controlsFromViewOn()];
		if (focusFirst(stops)) event.preventDefault();
	});
}
