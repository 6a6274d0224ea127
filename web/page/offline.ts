import { download } from "../kit/download.ts";

/** Milliseconds between looks at whether the page's own downloads are over. */
const patience = 2000;

/** The rest of the site is many megabytes, so it waits until no figure does, however slow the connection. */
async function keepSite(): Promise<void> {
	do await new Promise((resolve) => setTimeout(resolve, patience));
	while (document.querySelector("figure[data-state=loading]"));
	await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
	if (document.documentElement.dataset.page === "arcade") {
		(await navigator.serviceWorker.ready).active?.postMessage("keep optional assets");
	}
}

/** Chromium sends a download link straight to the network, whereas a fetch goes through the service worker. */
async function saveThroughWorker(event: MouseEvent, link: HTMLAnchorElement): Promise<void> {
	if (!navigator.serviceWorker.controller) return;
	event.preventDefault();
	const response = await fetch(link.href).catch(() => undefined);
	if (!response?.ok) return location.assign(link.href); // the browser says what is wrong
	const content = await response.blob();
	download(link.download, content, content.type);
}

/** Makes the site work offline where the browser allows; where it does not, the site works online. */
export function connectOffline(): void {
	if (location.protocol === "file:" || !("serviceWorker" in navigator)) return;
	for (const link of document.querySelectorAll<HTMLAnchorElement>("a[download]")) {
		link.addEventListener("click", (event) => saveThroughWorker(event, link));
	}
	addEventListener("load", () => keepSite().catch(() => undefined));
}
