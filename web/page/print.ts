/** Lets each worksheet print alone, and unfolds answers on paper. */
export function connectPrinting(): void {
	for (const button of document.querySelectorAll(".print-sheet")) {
		button.addEventListener("click", () => {
			button.closest(".sheet")?.classList.add("printing");
			print();
		});
	}
	document.querySelector(".print-all")?.addEventListener("click", () => print());
	let unfolded: HTMLDetailsElement[] = [];
	addEventListener("beforeprint", () => {
		unfolded = [...document.querySelectorAll<HTMLDetailsElement>(".answer:not([open])")];
		for (const answer of unfolded) answer.open = true;
	});
	addEventListener("afterprint", () => {
		for (const answer of unfolded) answer.open = false;
		document.querySelector(".printing")?.classList.remove("printing");
	});
}
