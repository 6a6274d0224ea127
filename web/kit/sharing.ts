// The buttons that pass a figure on: as a link, as a frame for another page, or in a window of its own.
import { button } from "./button.ts";
import { html } from "./dom.ts";
import { type Link, linkTo, openedAlone } from "./link.ts";
import type { Shell } from "./shell.ts";

export interface Shared {
	link: Link;
	/** What is on show but not in the link, such as "the loaded culture". */
	omitted: string[];
}

/** The most padding around a figure that is opened alone, in pixels: see layout.css. */
const alonePadding = 48;

/** Says whether it worked: the clipboard is absent over plain HTTP, and refused in most iframes. */
async function copy(text: string): Promise<boolean> {
	try {
		await navigator.clipboard.writeText(text);
		return true;
	} catch {
		return false;
	}
}

function describe(what: string, where: string, omitted: string[]): string {
	if (omitted.length === 0) return `${what}, as it is set now, ${where}.`;
	return `${what} ${where}. It leaves out ${new Intl.ListFormat("en-GB").format(omitted)}.`;
}

export function sharingButtons(fig: Shell, present: () => Shared): HTMLButtonElement[] {
	const { element } = fig;
	const copyLink = async (): Promise<void> => {
		const { link, omitted } = present();
		const address = linkTo(element.id, link, openedAlone);
		history.replaceState(history.state, "", address);
		fig.notify(describe("A link to this figure", "is in the address bar", omitted));
		if (await copy(address)) fig.notify(describe("A link to this figure", "has been copied", omitted));
	};
	const embed = async (): Promise<void> => {
		const { link, omitted } = present();
		fig.notify();
		const frame = html("iframe", {
			src: linkTo(element.id, link, true),
			title: `Small Brains: ${element.id.replaceAll("-", " ")}`,
			width: element.offsetWidth + alonePadding,
			height: element.offsetHeight + alonePadding,
			loading: "lazy",
			style: "max-width:100%;border:0",
		}).outerHTML;
		const where = (await copy(frame)) ? "has been copied" : "is below";
		fig.notify(describe("The HTML to embed this figure", where, omitted), "news", html("code", {}, frame));
	};
	const openElsewhere = (): unknown => open(linkTo(element.id, present().link, !openedAlone));
	return [
		button(fig, "Copy link", copyLink, { icon: "link", look: "icon" }),
		button(fig, "Embed", embed, { icon: "embed", look: "icon" }),
		button(fig, openedAlone ? "Open in the article" : "Open alone", openElsewhere, { icon: "expand", look: "icon" }),
	];
}
