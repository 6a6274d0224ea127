// What a reader downloads, gzipped.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { root } from "./site.mjs";

const read = (name) => readFileSync(join(root, "dist", name));

test("the article's HTML, styles and every script that it can load fit in 250 KB", (t) => {
	const sizes = new Map();
	const add = (name) => {
		if (sizes.has(name)) return;
		const content = read(name);
		sizes.set(name, gzipSync(content).length);
		for (const [, file] of content.toString().matchAll(/"(?:assets|\.)\/([\w-]+\.(?:js|css))"/g)) add(`assets/${file}`);
	};
	add("index.html");
	const total = [...sizes.values()].reduce((sum, size) => sum + size);
	t.diagnostic(`${total} bytes in ${sizes.size} files, ${sizes.get("index.html")} of them HTML`);
	assert.ok(total <= 250_000, `${total} bytes`);
});

test("the engine fits in 1.8 MB", (t) => {
	const [engine] = String(read("index.html")).match(/assets\/engine-\w+\.wasm/);
	const size = gzipSync(read(engine), { level: 9 }).length;
	t.diagnostic(`${size} bytes`);
	assert.ok(size <= 1_800_000, `${size} bytes`);
});
