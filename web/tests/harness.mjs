// One browser for a test file, a fresh profile for each test, and no console errors allowed.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openFigure, openSite } from "./site.mjs";

export * from "./site.mjs";

/** Options for the longest tests, which `make test SHORT=1` leaves out. */
export const long = { skip: Boolean(process.env.SHORT) && "SHORT is set" };

let site;
after(async () => (await site)?.close());

/**
 * Runs `body({ page, context, url, t, stranger })` on a blank page; `stranger()` gives a page in another profile.
 * Options are Playwright's for a context, `skip`, and `allow`, a pattern for the console errors that it provokes.
 */
export function pageTest(name, body, { allow, skip, ...options } = {}) {
	test(name, { timeout: 180_000, skip }, async (t) => {
		site ??= openSite();
		const { newContext, url } = await site;
		const [contexts, errors] = [[], []];
		const stranger = async () => {
			const context = await newContext(options);
			contexts.push(context);
			context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
			context.on("weberror", (event) => errors.push(String(event.error().stack)));
			return context.newPage();
		};
		try {
			const page = await stranger();
			await body({ page, context: page.context(), url, t, stranger });
		} catch (cause) {
			throw errors.length > 0
				? new Error(`${cause.message}\nThe console said: ${errors.join("\n")}`, { cause })
				: cause;
		} finally {
			await Promise.all(contexts.map((context) => context.close()));
		}
		assert.deepEqual(
			errors.filter((text) => !allow?.test(text)),
			[],
		);
	});
}

/** Runs `body({ figure, page, … })` on one figure opened alone. `query` holds settings or a level. */
export function figureTest(id, name, body, { query, ...options } = {}) {
	const open = async (given) => body({ ...given, figure: await openFigure(given.page, id, query) });
	pageTest(`${id}: ${name}`, open, options);
}
