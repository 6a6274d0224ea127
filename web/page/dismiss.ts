/**
 * Calls back on Escape, and on a press outside a pop-up. The popover attribute would do this, but Safari lacks it
 * before 17, and ignores such a press on iOS before 18.3: https://webkit.org/b/267688
 */
export function onDismiss(popUp: Element, dismiss: () => void): void {
	document.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
	document.addEventListener("pointerdown", (event) => event.composedPath().includes(popUp) || dismiss());
}
