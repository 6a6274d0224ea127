// Finds the browser for tests. Run as a script, it installs one if there is none.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const commands = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const applications = ["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
const advice =
	"no browser for the tests: set CHROME to Chrome or Chromium, or run: cd web && npx playwright-core install chromium";

/** Chromium without its own interface, which opens a profile at a third of the cost. */
const shell = "chromium-headless-shell";

function find(preferred = []) {
	if (process.env.CHROME) return process.env.CHROME;
	const folders = process.env.PATH.split(delimiter);
	const onPath = [...preferred, ...commands, shell].flatMap((name) => folders.map((folder) => join(folder, name)));
	return [...onPath, ...applications, chromium.executablePath()].find((path) => existsSync(path));
}

/** Starts the browser as a reader would have it, for benchmarks. */
export function launch(options, executablePath = find()) {
	if (!executablePath) throw new Error(advice);
	return chromium.launch({ executablePath, args: ["--disable-quic"], ...options });
}

/** Most tests end within seconds, too soon to gain from optimising any but the hottest WebAssembly. */
export function launchForTests() {
	return launch({ args: ["--disable-quic", "--js-flags=--wasm-tiering-budget=200000000"] }, find([shell]));
}

function install() {
	const options = { stdio: "inherit", cwd: fileURLToPath(new URL("..", import.meta.url)) };
	if (process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
		execFileSync("sh", ["-c", `apt-get update && apt-get install -y --no-install-recommends ${shell}`], options);
	} else {
		execFileSync("npx", ["playwright-core", "install", "chromium"], options);
	}
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !find()) {
	try {
		install();
	} catch {
		console.error(advice);
		process.exit(1);
	}
}
