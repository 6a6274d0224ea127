import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { allowEngineCrash, crashEngine, stallTraining, unstallTraining } from "./faults.mjs";
import { figureTest, numberIn, openFigure, pageTest, press, readout, root, saved, until, upload } from "./harness.mjs";
import { circuitPath, evaluate, folder, labFly } from "./lab.mjs";

// The page must reach this very file, whatever befalls it on the way.
const query = { decisions: 600_000, seed: 3 };
const trainedPath = join(folder, "trained.json");
labFly("train", "--method", "pg", "--seed", "3", "--decisions", "600000", "--out", trainedPath);
const trained = readFileSync(trainedPath, "utf8");

const shelf = (figure) => figure.locator(".shelf-list li");
const names = (figure) =>
	figure.getByLabel("Name", { exact: true }).evaluateAll((all) => all.map(({ value }) => value));
const notice = (figure) => figure.locator(".kit-notice:not(:empty)").textContent();
const finished = (figure) =>
	shelf(figure)
		.first()
		.filter({ hasNotText: /in training|unfinished/ })
		.waitFor({ timeout: 120_000 });
const exported = async (figure) => String(await saved(shelf(figure).first(), "Export"));

async function trainPartWay(figure) {
	await press(figure, "Train");
	await shelf(figure).waitFor();
	await until(() => readout(figure, "decisions"));
}

const calm = { reducedMotion: "reduce" };

pageTest(
	"training improves the champion, through a pause, to the same file as lab",
	async ({ page }) => {
		await stallTraining(page);
		const figure = await openFigure(page, "training", query);
		await trainPartWay(figure);
		await press(figure.locator(".kit-run"), "Pause");
		const paused = await readout(figure, "decisions");
		await unstallTraining(page);
		await page.waitForTimeout(300);
		assert.equal(await readout(figure, "decisions"), paused);
		await press(figure, "Resume");
		await finished(figure);
		assert.equal(await exported(figure), trained);
		assert.ok((await readout(figure, "pellets")) > 3 * JSON.parse(trained).training.curve[0].pellets);
	},
	calm,
);

pageTest(
	"training outlives a crash of the engine and a reload",
	async ({ page }) => {
		await Promise.all([allowEngineCrash(page), stallTraining(page)]);
		const figure = await openFigure(page, "training", query);
		await trainPartWay(figure);
		await crashEngine(page);
		await press(figure, "Step");
		await figure.locator(".kit-notice", { hasText: "was restarted" }).waitFor();
		await shelf(figure).filter({ hasText: "in training" }).waitFor();
		await openFigure(page, "training");
		await unstallTraining(page);
		await press(figure, "Train on");
		await finished(figure);
		assert.equal(await shelf(figure).count(), 1);
		assert.equal(await exported(figure), trained);
	},
	calm,
);

figureTest(
	"training",
	"an imported fly tests as lab scores it; a damaged one is named and changes nothing",
	async ({ figure }) => {
		await upload(
			figure,
			"<b>mine.json",
			`\uFEFF${JSON.stringify(JSON.parse(trained), null, 2).replaceAll("\n", "\r\n")}`,
		);
		await shelf(figure).waitFor();
		await upload(figure, "bad.json", trained.replace('"params":[', '"params":[1,'));
		await until(async () => /“bad.json” was not opened.*params has \d+ values/.test(await notice(figure)));
		assert.deepEqual(await names(figure), ["<b>mine"]);
		assert.equal(await exported(figure), trained);

		await press(figure, "Test it");
		await figure.locator(".training-verdict", { hasText: "maze for maze" }).waitFor();
		const { cleared } = evaluate("--checkpoint", trainedPath, "--courses", 1000);
		assert.equal(numberIn(await figure.locator(".kit-figure").first().textContent()), cleared / 10);
		await figure.getByLabel("Paired against").selectOption({ label: "<b>mine" });
		await figure
			.locator(".training-verdict", { hasText: /No detectable difference.*It cleared 0 that its rival did not/ })
			.waitFor();
	},
);

figureTest(
	"training",
	"continues from a fly on the shelf, and leaves that one be",
	async ({ figure }) => {
		await upload(figure, "parent.json", trained);
		await figure.getByLabel("Start from").selectOption({ label: "parent" });
		await press(figure, "Train");
		await shelf(figure).nth(1).waitFor();
		await finished(figure);
		const { training } = JSON.parse(await exported(figure));
		assert.equal(training.curve[0].pellets, JSON.parse(trained).training.champion.pellets);
		assert.deepEqual(await names(figure), ["Fly 1", "parent"]);
	},
	{ query: { decisions: 1, method: "cem" } },
);

figureTest("training", "two tabs share the shelf, and a deletion can be undone", async ({ figure, context }) => {
	const other = await openFigure(await context.newPage(), "training");
	await Promise.all([upload(figure, "same.json", trained), upload(other, "same.json", trained)]);
	await shelf(figure).nth(1).waitFor();
	await other.getByLabel("Name", { exact: true }).nth(1).fill("renamed");
	await other.page().keyboard.press("Enter");
	await press(figure, "Delete");
	await until(async () => String(await names(other)) === "renamed");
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
		await upload(figure, "mine.json", trained);
		await shelf(figure).filter({ hasText: "Not saved" }).waitFor();
		assert.equal(await exported(figure), trained);
		assert.equal(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);
	});
}

figureTest(
	"training",
	"trains on a dropped circuit, which stays with its fly after a reload",
	async ({ figure, page }) => {
		const graph = JSON.parse(readFileSync(circuitPath));
		graph.edges[0][2]++;
		delete graph.counts;
		const dataTransfer = await page.evaluateHandle((text) => {
			const transfer = new DataTransfer();
			transfer.items.add(new File([text], "altered.json"));
			return transfer;
		}, JSON.stringify(graph));
		await figure.locator(".kit").dispatchEvent("drop", { dataTransfer });
		assert.match(await notice(figure), /will train on “altered”/);
		await press(figure, "Train");
		await finished(figure);
		assert.notEqual(JSON.parse(await exported(figure)).task.wiring.circuit, JSON.parse(trained).task.wiring.circuit);
		await page.reload();
		await press(figure, "Test it");
		await figure.locator(".training-verdict", { hasText: "maze for maze" }).waitFor();
	},
	{ query: { decisions: 1 } },
);

pageTest("a shelf stored in version 1 opens whole", async ({ page }) => {
	const checkpoint = [...readFileSync(`${root}/public/checkpoints/synthetic-looming.json`)];
	await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
	await page.goto("blank");
	await page.evaluate(async (bytes) => {
		const opening = indexedDB.open("small-brains", 1);
		opening.onupgradeneeded = () => {
			const fly = { id: "1-2-3", name: "Old", created: 1, about: "from long ago", decisions: 5 };
			opening.result.createObjectStore("flies", { keyPath: "id" }).put({ ...fly, checkpoint: Uint8Array.from(bytes) });
			opening.result.createObjectStore("circuits");
		};
		await new Promise((resolve) => opening.addEventListener("success", resolve));
	}, checkpoint);
	const figure = await openFigure(page, "training");
	await shelf(figure).filter({ hasText: "from long ago" }).waitFor();
	assert.deepEqual(await names(figure), ["Old"]);
	assert.equal(await exported(figure), String(Buffer.from(checkpoint)));
});
