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

function find() {
	if (process.env.CHROME) return process.env.CHROME;
	const onPath = process.env.PATH.split(delimiter).flatMap((folder) => commands.map((name) => join(folder, name)));
	return [...onPath, ...applications, chromium.executablePath()].find((path) => existsSync(path));
}

export function launch(options) {
	const executablePath = find();
	if (!executablePath) throw new Error(advice);
	return chromium.launch({ executablePath, args: ["--disable-quic"], ...options });
}

function install() {
	const options = { stdio: "inherit", cwd: fileURLToPath(new URL("..", import.meta.url)) };
	if (process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
		execFileSync("sh", ["-c", "apt-get update && apt-get install -y --no-install-recommends chromium"], options);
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
