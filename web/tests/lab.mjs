// The native lab on the site's own circuit: what the page's numbers are compared with.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { root } from "./site.mjs";

const manifest = JSON.parse(readFileSync(`${root}/dist/index.html`, "utf8").match(/id="manifest">(.*?)<\/script>/s)[1]);

export const circuitPath = join(root, "dist", manifest.circuit);

export const folder = mkdtempSync(join(tmpdir(), "lab-"));
after(() => rmSync(folder, { recursive: true }));

export function lab(...args) {
	return execFileSync("bin/lab", args.map(String), { cwd: root, stdio: "pipe" });
}

export function labFly(...args) {
	return lab("fly", ...args, "--circuit", circuitPath);
}

export function evaluate(...args) {
	return JSON.parse(labFly("eval", ...args, "--json"));
}

/** The rows of a CSV file of plain values, by column name. */
export function readRows(path) {
	const [names, ...rows] = readFileSync(path, "utf8")
		.trim()
		.split(/\r?\n/)
		.map((line) => line.split(","));
	return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])));
}

/** Every decision of one course. */
export function trace(course, ...args) {
	const path = join(folder, "trace.csv");
	labFly("eval", "--from", course, "--courses", 1, "--trace", path, ...args);
	return readRows(path);
}
