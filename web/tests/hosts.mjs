// The packaged site, unpacked outside the checkout, and ordinary servers to put in front of it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { root, until } from "./site.mjs";

/** Returns a temporary folder that holds the site as small-brains/. */
export function unpack(t) {
	const folder = mkdtempSync(join(tmpdir(), "small-brains-"));
	t.after(() => rm(folder, { recursive: true }));
	chmodSync(folder, 0o755);
	execFileSync("tar", ["-xzf", join(root, "small-brains.tar.gz"), "-C", folder]);
	return folder;
}

export function copySite(folder, name) {
	cpSync(join(folder, "small-brains"), join(folder, name), { recursive: true });
}

/** Replaces the site by a release in which every asset has a new name, and the title a new word. */
export async function deploy(folder, word) {
	const site = join(folder, "small-brains");
	const assets = readdirSync(join(site, "assets"));
	const anyAsset = new RegExp(assets.join("|").replaceAll(".", "\\."), "g");
	const renamed = (text) => text.replace(anyAsset, `${word}-$&`);
	for (const name of readdirSync(site, { recursive: true }).filter(extname)) {
		let content = await readFile(join(site, name));
		if (/\.(html|css|js)$/.test(name)) {
			content = renamed(content.toString())
				.replace("<title>", `<title>${word} `)
				.replace(/\bversion:"[0-9a-f]{10}"/, `version:"${word}"`);
		}
		await rm(join(site, name));
		await writeFile(join(site, renamed(name)), content);
	}
}

const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/**
 * Sends no header but a type, and the wrong one for WebAssembly. Stopping it is going offline, and `fail(answer)`
 * hands every later response to `answer`.
 */
export async function plainServer(t, folder) {
	let failure;
	const fail = (answer) => {
		failure = answer;
	};
	const server = createServer(async (request, response) => {
		if (failure) return failure(response);
		const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
		const content = await readFile(join(folder, path)).catch(() => null);
		response.writeHead(content ? 200 : 404, { "Content-Type": types[extname(path)] ?? "text/plain" }).end(content);
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	const stop = () => server.close().closeAllConnections();
	t.after(stop);
	return { origin: `http://127.0.0.1:${server.address().port}`, stop, fail };
}

export const nginx = [...process.env.PATH.split(delimiter), "/usr/sbin"]
	.map((dir) => join(dir, "nginx"))
	.find(existsSync);

export async function nginxServer(t, folder) {
	const { origin, stop } = await plainServer(t, folder); // only to be given a free port
	stop();
	const home = join(folder, "nginx");
	mkdirSync(home);
	const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
	const known = Object.entries(types).map(([extension, type]) => `${type} ${extension.slice(1)};`);
	await writeFile(
		join(home, "nginx.conf"),
		`daemon off; master_process off; pid nginx.pid; events {}
		http {
			access_log off; ${scratch.join(" ")}
			types { ${known.join(" ")} } default_type application/octet-stream;
			server { listen ${new URL(origin).host}; root "${folder}"; }
		}`,
	);
	const server = spawn(nginx, ["-p", home, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
	t.after(() => server.kill("SIGKILL"));
	await until(() => fetch(`${origin}/small-brains/`).catch(() => null), 10_000);
	return { origin };
}
