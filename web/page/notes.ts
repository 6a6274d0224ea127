// Shows a glossary entry or a reference beside its link. Without scripts the link leads to the glossary or the
// references.
import { onDismiss } from "./dismiss";

const margin = 10;
/** Milliseconds for the pointer to cross from a link to its pop-up. */
const lingerTime = 250;

function place(note: HTMLElement, link: Element): void {
	const word = link.getClientRects()[0];
	if (!word) return;
	const { offsetWidth: width, offsetHeight: height } = note;
	const rightmost = document.documentElement.clientWidth - width - margin;
	const left = Math.max(margin, Math.min(word.left + (word.width - width) / 2, rightmost));
	const fitsAbove = word.top > height + 2 * margin;
	const top = fitsAbove ? word.top - height - margin / 2 : word.bottom + margin / 2;
	note.style.left = `${left + scrollX}px`;
	note.style.top = `${top + scrollY}px`;
}

export function connectNotes(): void {
	const links = document.querySelectorAll<HTMLAnchorElement>("a.term, a.cite");
	if (links.length === 0) return;
	const note = Object.assign(document.createElement("div"), { id: "note", hidden: true, role: "tooltip" });
	document.body.append(note);
	const hide = (): void => {
		note.hidden = true;
	};
	onDismiss(note, hide);
	let timer: number | undefined;
	const hold = (): void => clearTimeout(timer);
	const hideSoon = (event: Event): void => {
		if (event instanceof PointerEvent && event.pointerType === "touch") return;
		hold();
		timer = window.setTimeout(hide, lingerTime);
	};
	for (const link of links) {
		const entry = document.getElementById(link.hash.slice(1));
		if (!entry) continue;
		const show = (): void => {
			hold();
			note.replaceChildren(...entry.cloneNode(true).childNodes);
			note.hidden = false;
			place(note, link);
		};
		link.setAttribute("aria-describedby", entry.id);
		link.addEventListener("pointerenter", (event) => event.pointerType !== "touch" && show());
		link.addEventListener("focus", show);
		link.addEventListener("pointerleave", hideSoon);
		link.addEventListener("blur", () => note.matches(":hover") || hideSoon(new Event("blur")));
		link.addEventListener("click", (event) => {
			// Enter follows the link, which is how a keyboard reaches the links inside an entry.
			if (event.detail === 0) return;
			event.preventDefault();
			show();
		});
	}
	note.addEventListener("pointerenter", hold);
	note.addEventListener("pointerleave", hideSoon);
}
