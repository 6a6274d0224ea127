import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { long, pageTest, root, until } from "./harness.mjs";

// Without a graphics card, WebGL is drawn in software, and a small window keeps that quick.
const landscape = { viewport: { width: 440, height: 290 } };
const phone = { viewport: { width: 240, height: 464 }, hasTouch: true };
const checkpoint = readFileSync(`${root}/public/checkpoints/synthetic-classic.json`);

/** Waits until the arcade's spoken status matches, and returns the match. */
function says(page, pattern) {
	return until(async () => (await page.locator("#arcade-status").textContent()).match(pattern));
}

function frames(page, count = 2) {
	return page.evaluate(async (left) => {
		while (left-- > 0) await new Promise(requestAnimationFrame);
	}, count);
}

async function keys(page, ...names) {
	for (const name of names) {
		await page.keyboard.press(name);
		await frames(page);
	}
}

async function open(page, query = "") {
	await page.goto(`arcade.html${query}`);
	await says(page, /^Menu/);
}

/** Notes the loudest sample that reaches the speakers; it stays undefined while no sound is set up. */
function listen() {
	const create = AudioContext.prototype.createScriptProcessor;
	AudioContext.prototype.createScriptProcessor = function (...options) {
		const node = create.apply(this, options);
		window.loudest = 0;
		setTimeout(() =>
			node.addEventListener("audioprocess", ({ outputBuffer }) => {
				window.loudest = Math.max(window.loudest, ...outputBuffer.getChannelData(1));
			}),
		);
		return node;
	};
}

pageTest(
	"arcade: the keyboard plays the maze to a result and the arena with sound, and can leave",
	async ({ page }) => {
		await page.addInitScript(listen);
		await open(page, "?seed=4");
		await keys(page, "Enter");
		await says(page, /^Playing Maze/);
		await until(async () => {
			await keys(page, "ArrowUp", "d", "ArrowDown", "a");
			return /Next seed/.test(await page.locator("#arcade-status").textContent());
		}, 120_000);
		const [, verdict, yours, eaten, theirs] = await says(
			page,
			/^(.+?)[.!] You: (\d+) points \((\d+) of .*: (\d+) points/,
		);
		assert.ok(eaten > 1 && yours >= 10 * eaten, `${yours} points for ${eaten} pellets`);
		assert.equal(verdict, ["The fly wins", "A draw", "You win"][Math.sign(yours - theirs) + 1]);

		await until(async () => {
			await keys(page, "Escape");
			return /^Menu/.test(await page.locator("#arcade-status").textContent());
		});
		await keys(page, "ArrowRight", "ArrowDown", "ArrowRight");
		await says(page, /Arena against Culture, trained on seed 4/);
		assert.equal(await page.evaluate(() => window.loudest), undefined);
		await keys(page, "m", "Enter");
		await says(page, /^Playing Arena/);
		for (let shot = 0; shot < 3; shot++) {
			await keys(page, "Space");
			await page.waitForTimeout(120);
		}
		await until(() => page.evaluate(() => window.loudest > 0.01));

		await keys(page, "Shift+Tab");
		await says(page, /^Paused\. You: \d kills? \(shots 3,/);
		await keys(page, "Shift+Tab");
		assert.equal(await page.evaluate(() => document.activeElement.getAttribute("href")), "index.html#arcade");
		await keys(page, "Tab", "Tab", "f");
		await until(() => page.evaluate(() => document.fullscreenElement?.tagName === "CANVAS"));
	},
	{ ...landscape, ...long },
);

function plugInGamepad() {
	const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
	window.pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
	navigator.getGamepads = () => [window.pad];
}

pageTest(
	"arcade: touch and a gamepad play on a phone",
	async ({ page }) => {
		await page.addInitScript(plugInGamepad);
		await open(page);
		const tap = async (x, y) => {
			await page.touchscreen.tap(x, y);
			await frames(page);
		};
		const push = async (button) => {
			for (const pressed of [true, false]) {
				await page.evaluate(
					([i, down]) => Object.assign(window.pad.buttons[i], { pressed: down, value: +down }),
					[button, pressed],
				);
				await frames(page);
			}
		};
		await tap(200, 256);
		await says(page, /^Menu: Pong/);
		await page.evaluate(() => window.pad.axes.fill(-1, 0, 1));
		await says(page, /^Menu: Arena/);
		await page.evaluate(() => window.pad.axes.fill(0));
		await push(0);
		await says(page, /^Playing Arena/);
		await tap(180, 380);
		await page.waitForTimeout(120);
		await push(9);
		await says(page, /^Paused\. You: \d kills? \(shots [1-9]/);
	},
	phone,
);

pageTest(
	"arcade: a dense screen is not drawn in full, a cancelled touch lets go, and a pause draws nothing",
	async ({ page }) => {
		await page.addInitScript(() => {
			const { drawElements } = WebGL2RenderingContext.prototype;
			WebGL2RenderingContext.prototype.drawElements = function (...options) {
				window.draws = (window.draws ?? 0) + 1;
				drawElements.apply(this, options);
			};
		});
		await open(page, "?game=arena");
		assert.ok((await page.locator("canvas").evaluate(({ width }) => width)) <= 2.1 * phone.viewport.width);
		await keys(page, "Enter");
		await says(page, /^Playing Arena/);
		await page.touchscreen.tap(120, 200);
		await frames(page);

		// A finger lands on Fire and is taken away. While a touch is held, its pad is lit.
		const devtools = await page.context().newCDPSession(page);
		const touch = async (type, ...touchPoints) => {
			await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
			await frames(page, 4);
			return page.screenshot({ clip: { x: 200, y: 378, width: 4, height: 4 } });
		};
		const unlit = await page.screenshot({ clip: { x: 200, y: 378, width: 4, height: 4 } });
		assert.notDeepEqual(await touch("touchStart", { x: 180, y: 380 }), unlit);
		assert.deepEqual(await touch("touchCancel"), unlit);

		await keys(page, "p");
		await says(page, /^Paused/);
		await frames(page, 10);
		const draws = await page.evaluate(() => window.draws);
		await frames(page, 10);
		assert.equal(await page.evaluate(() => window.draws), draws);
		await keys(page, "ArrowDown");
		await until(async () => (await page.evaluate(() => window.draws)) > draws);
	},
	{ ...phone, deviceScaleFactor: 3, screen: { width: 390, height: 844 } },
);

/** Stores a fly as the shelf does. */
function shelve(bytes) {
	const request = indexedDB.open("small-brains");
	request.onsuccess = () => {
		const transaction = request.result.transaction("flies", "readwrite");
		transaction
			.objectStore("flies")
			.put({ id: "1", name: "<b>Buzz</b>", created: 1, checkpoint: new Uint8Array(bytes) });
		transaction.oncomplete = () => new BroadcastChannel("small-brains shelf").postMessage(null);
	};
}

pageTest(
	"arcade: opponents come from the shelf and from files, and Pong plays",
	async ({ page }) => {
		await open(page);
		await page.evaluate(shelve, [...checkpoint]);
		await keys(page, "ArrowDown");
		await says(page, /Brain 1\/4/);
		await keys(page, "ArrowLeft");
		await says(page, /Maze against <b>Buzz<\/b>/);

		await page.setInputFiles("#arcade-file", {
			name: "cut.json",
			mimeType: "application/json",
			buffer: checkpoint.subarray(0, 200),
		});
		await says(page, /against <b>Buzz<\/b>.*"cut.json" was not opened: .*not valid JSON/);
		const dataTransfer = await page.evaluateHandle((text) => {
			const transfer = new DataTransfer();
			transfer.items.add(new File([text], "dropped.json"));
			return transfer;
		}, checkpoint.toString());
		await page.dispatchEvent("canvas", "drop", { dataTransfer });
		await says(page, /Maze against dropped.json/);

		await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
		const { violations } = await page.evaluate(() => window.axe.run());
		assert.deepEqual(
			violations.map(({ id }) => id),
			[],
		);

		await page.mouse.click(400, 70);
		await says(page, /^Menu: Pong/);
		await keys(page, "Enter");
		await says(page, /^Playing Pong/);
		await page.waitForTimeout(2500);
		await keys(page, "p");
		await says(page, /^Paused\. You: (0 returns \(missed [1-9]|[1-9])/);
	},
	landscape,
);

pageTest("arcade: without WebGL2 it says so, links back and downloads nothing", async ({ page }) => {
	const modules = [];
	page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
	await page.addInitScript(() => {
		HTMLCanvasElement.prototype.getContext = () => null;
	});
	await page.goto("arcade.html");
	await page.getByText("The arcade needs WebGL2").waitFor();
	assert.ok(await page.getByRole("link", { name: "Read the article instead" }).isVisible());
	assert.deepEqual(modules, []);
});
