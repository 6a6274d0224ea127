/** Milliseconds left to the engine's download before the rest of the site is fetched behind it. */
const headStart = 3000;

async function keepSite(): Promise<void> {
	await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
	if (document.documentElement.dataset.page === "arcade") {
		(await navigator.serviceWorker.ready).active?.postMessage("keep optional assets");
	}
}

/** Makes the site work offline where the browser allows; where it does not, the site works online. */
export function connectOffline(): void {
	if (location.protocol === "file:" || !("serviceWorker" in navigator)) return;
	addEventListener("load", () => setTimeout(() => keepSite().catch(() => undefined), headStart));
}
