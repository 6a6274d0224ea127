import { download } from "../kit/download.ts";

/** Milliseconds left to the engine's download before the rest of the site is fetched behind it. */
const headStart = 3000;

async function keepSite(): Promise<void> {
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
	addEventListener("load", () => setTimeout(() => keepSite().catch(() => undefined), headStart));
}
