// The shelf loses nothing: across tabs, faults of storage and releases.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { stallTraining, unstallTraining } from "./faults.mjs";
import { figureTest, openFigure, pageTest, press, root, saved, until, upload } from "./harness.mjs";
import { exported, finished, names, notice, shelf, trainPartWay } from "./shelf.mjs";

const published = readFileSync(`${root}/public/checkpoints/synthetic-looming.json`, "utf8");
const calm = { reducedMotion: "reduce" };

figureTest("training", "two tabs share the shelf, and any deletion can be undone", async ({ figure, context }) => {
	const other = await openFigure(await context.newPage(), "training");
	await Promise.all([upload(figure, "same.json", published), upload(other, "same.json", published)]);
	await shelf(figure).nth(1).waitFor();
	await other.getByLabel("Name", { exact: true }).nth(1).fill("renamed");
	await other.page().keyboard.press("Enter");
	await press(figure, "Delete");
	await until(async () => String(await names(other)) === "renamed");
	await press(figure, "Delete");
	await until(async () => (await names(other)).length === 0);
	await figure.page().reload();
	await figure.getByRole("listitem").filter({ hasText: "“same”" }).getByRole("button", { name: "Undo" }).click();
	await until(async () => String(await names(other)) === "same");
	await press(figure, "Undo");
	await until(async () => String(await names(other)) === "same,renamed");
});

const storageFaults = {
	full: () => {
		IDBObjectStore.prototype.put = () => {
			throw new DOMException("", "QuotaExceededError");
		};
	},
	denied: () => {
		IDBFactory.prototype.open = () => {
			throw new DOMException("", "SecurityError");
		};
	},
};
for (const [fault, provoke] of Object.entries(storageFaults)) {
	pageTest(`when storage is ${fault} the shelf says so, and the fly can still be exported`, async ({ page }) => {
		await page.addInitScript(provoke);
		const figure = await openFigure(page, "training");
		await upload(figure, "mine.json", published);
		await shelf(figure).filter({ hasText: "Not saved" }).waitFor();
		assert.equal(await exported(figure), published);
		assert.equal(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);
	});
}

for (const forGood of [false, true]) {
	pageTest(
		`a run deleted${forGood ? " for good" : ""} in another tab stops, and stays deleted`,
		async ({ page, context }) => {
			await stallTraining(page);
			const figure = await openFigure(page, "training");
			await trainPartWay(figure);
			const other = await openFigure(await context.newPage(), "training");
			await press(other, "Delete");
			if (forGood) await press(other, "Delete for good");
			await until(async () => (await names(figure)).length === 0);
			await unstallTraining(page);
			await until(async () => /deleted in another tab/.test(await notice(figure)));
			assert.deepEqual(await names(figure), []);
			if (forGood) return;
			await press(other, "Undo");
			await shelf(figure).filter({ hasText: "unfinished" }).waitFor();
		},
		calm,
	);
}

pageTest(
	"the shelf asks to persist, says to export, and reopens a connection that the browser closed",
	async ({ page }) => {
		await page.addInitScript(() => {
			const { transaction } = IDBDatabase.prototype;
			IDBDatabase.prototype.transaction = function (...options) {
				window.connection = this;
				return transaction.apply(this, options);
			};
			navigator.storage.persist = async () => Object.assign(window, { asked: true });
		});
		const figure = await openFigure(page, "training");
		await upload(figure, "before.json", published);
		await figure.getByText("Export the flies that you want to keep").waitFor();
		assert.ok(await page.evaluate(() => window.asked));
		await page.evaluate(() => window.connection.close());
		await upload(figure, "after.json", published);
		await shelf(figure).nth(1).waitFor();
		await page.reload();
		await until(async () => String(await names(figure)) === "after,before");
	},
	calm,
);

// The first release stored this: "Fly 1" trained on an altered synthetic circuit, "Fly 2" the same run stopped
// part-way, and an imported fly. Files are written as { utf8: text }.
pageTest(
	"a shelf stored by the first release opens whole, and its unfinished run ends as it would have",
	async ({ page }) => {
		const stored = String(gunzipSync(readFileSync(new URL("fixtures/shelf-v1.json.gz", import.meta.url))));
		await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
		await page.goto("blank");
		await page.evaluate(async (text) => {
			const withBytes = (_, value) => (value?.utf8 ? new TextEncoder().encode(value.utf8) : value);
			const { version, flies, circuits } = JSON.parse(text, withBytes);
			const opening = indexedDB.open("small-brains", version);
			opening.onupgradeneeded = () => {
				const flyStore = opening.result.createObjectStore("flies", { keyPath: "id" });
				const circuitStore = opening.result.createObjectStore("circuits");
				for (const fly of flies) flyStore.put(fly);
				for (const [digest, file] of Object.entries(circuits)) circuitStore.put(file, digest);
			};
			await new Promise((resolve) => opening.addEventListener("success", resolve));
		}, stored);

		const flies = JSON.parse(stored).flies.sort((a, b) => b.created - a.created);
		const figure = await openFigure(page, "training");
		assert.deepEqual(await names(figure), ["Imported", "Fly 2", "Fly 1"]);
		for (const [i, { about, checkpoint }] of flies.entries()) {
			const row = shelf(figure).nth(i).filter({ hasText: about });
			assert.equal(String(await saved(row, "Export")), checkpoint.utf8);
		}
		await press(figure, "Delete");
		await press(figure, "Train on");
		await until(async () => (await names(figure)).length === 2);
		await finished(figure);
		assert.equal(await exported(figure), flies[2].checkpoint.utf8);
	},
	calm,
);
