// What a reader downloads, gzipped.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { root } from "./site.mjs";

const read = (name) => readFileSync(join(root, "dist", name));

test("the home page's HTML, styles and every script that it can load fit in 250 KB", (t) => {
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

test("the module that loads first fits in 1.5 MB", (t) => {
	const sizes = {};
	for (const [file, name] of String(read("index.html")).matchAll(/assets\/engine-(\w+)-\w+\.wasm/g)) {
		sizes[name] = gzipSync(read(file), { level: 9 }).length;
	}
	t.diagnostic(JSON.stringify(sizes));
	assert.ok(sizes.live <= 1_500_000, `${sizes.live} bytes`);
});
