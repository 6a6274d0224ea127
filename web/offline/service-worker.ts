// Keeps the site for offline use. Pages come from the network whenever it answers in time, so no release is
// pinned. Assets are named by content and come from any of our caches. A new worker takes over only when
// the old one's pages have closed, so a page left open across a deploy keeps the files it was built with.

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: { version: string; assets: string[]; pages: string[]; optional: string[] };

const { scope } = self.registration;
/** Other copies of the site may share this origin, and their caches are not ours. */
const cachePrefix = `small-brains ${scope} `;
const cacheName = cachePrefix + RELEASE.version;
/** How long a server may take over a page before the stored one is shown. */
const patienceMs = 3000;
/** Downloads at once while the site is stored: half of the six connections that browsers open over HTTP/1.1. */
const lanes = 3;

async function ourCaches(): Promise<string[]> {
	return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/** Looks in the newest release first. */
async function kept(address: string): Promise<Response | undefined> {
	for (const name of (await ourCaches()).reverse()) {
		const response = await caches.match(address, { cacheName: name, ignoreVary: true });
		if (response) return response;
	}
	return undefined;
}

async function keep(address: string, response: Response): Promise<void> {
	if (response.status !== 200) throw new Error(`${address}: ${response.status}`);
	// A navigation refuses a response that was redirected, as hosts with pretty addresses do to pages.
	await (await caches.open(cacheName)).put(address, new Response(response.body, response));
}

/** Keeps files a few at a time, which leaves room on the connection for a page that the reader opens meanwhile. */
async function keepAll(addresses: string[], get: (address: string) => Promise<Response>): Promise<void> {
	const waiting = addresses.values();
	const lane = async (): Promise<void> => {
		for (const address of waiting) await keep(address, await get(address));
	};
	await Promise.all(Array.from({ length: lanes }, lane));
}

function keepAssets(addresses: string[]): Promise<void> {
	return keepAll(addresses, async (address) => (await kept(address)) ?? fetch(address, { priority: "low" }));
}

/** Pages go in last, so that a kept page always has its assets. */
async function install(): Promise<void> {
	await keepAssets(RELEASE.assets);
	await keepAll(RELEASE.pages, (page) => fetch(page, { cache: "no-cache", priority: "low" }));
}

async function activate(): Promise<void> {
	for (const address of RELEASE.optional) {
		if (await kept(address)) await keepAssets([address]);
	}
	const names = await ourCaches();
	await Promise.all(names.filter((name) => name !== cacheName).map((name) => caches.delete(name)));
	await self.clients.claim();
}

async function asset(event: FetchEvent): Promise<Response> {
	const { request } = event;
	const held = await kept(request.url);
	if (held) return held;
	const response = await fetch(request);
	event.waitUntil(keep(request.url, response.clone()).catch(() => undefined)); // storage may be full
	return response;
}

/** Resolves once the whole page has arrived, unless the server says that it cannot answer now. */
async function freshPage(request: Request): Promise<Response> {
	const response = await fetch(request, { cache: "no-cache" });
	if (response.status >= 500 || response.status === 429) throw new Error(`${request.url}: ${response.status}`);
	await response.clone().arrayBuffer();
	return response;
}

async function page(request: Request, name: string): Promise<Response> {
	const held = await kept(name);
	if (!held) return fetch(request, { cache: "no-cache" });
	const outOfPatience = new Promise<Response>((resolve) => setTimeout(resolve, patienceMs, held));
	return Promise.race([freshPage(request).catch(() => held), outOfPatience]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(keepAssets(RELEASE.optional)));
self.addEventListener("fetch", (event) => {
	const { method, url } = event.request;
	if (method !== "GET" || !url.startsWith(scope)) return;
	const path = url.slice(scope.length).replace(/[?#].*/, "");
	const name = [path, `${path}.html`, `${path}index.html`].find((candidate) => RELEASE.pages.includes(candidate));
	if (name) event.respondWith(page(event.request, name));
	else if (path.startsWith("assets/")) event.respondWith(asset(event));
});

export {};
