import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { allowEngineCrash, crashEngine, stallTraining, unstallTraining } from "./faults.mjs";
import { figureTest, numberIn, openFigure, openLink, pageTest, press, readout, until, upload } from "./harness.mjs";
import { circuitPath, evaluate, folder, labFly } from "./lab.mjs";
import { exported, finished, names, notice, shelf, trainPartWay } from "./shelf.mjs";

// The page must reach this very file, whatever befalls it on the way.
const query = { decisions: 600_000, seed: 3 };
const trainedPath = join(folder, "trained.json");
labFly("train", "--method", "pg", "--seed", "3", "--decisions", "600000", "--out", trainedPath);
const trained = readFileSync(trainedPath, "utf8");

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

const chosen = (figure, label) => figure.getByLabel(label, { exact: true }).locator(":checked").textContent();
const setting = (figure, name) => figure.locator(`[data-setting=${name}]`).locator("input, select");

/** The trained fly's file, edited. */
function variant(edit) {
	const fly = JSON.parse(trained);
	edit(fly);
	return JSON.stringify(fly);
}

figureTest(
	"training",
	"Start from Nothing takes back all that a fly brought, and a misfit names its control",
	async ({ figure }) => {
		const names = ["senses", "escapeChannels", "discount", "hidden", "entropy"];
		const values = () => Promise.all(names.map((name) => setting(figure, name).inputValue()));
		const before = await values();
		const gated = variant((fly) => {
			Object.assign(fly.task.senses, { senses: "classic", escapeChannels: "proximity" });
			const inputs = fly.params.length / 4 - 1 + 4;
			Object.assign(fly, { hidden: 2, params: Array(2 * (inputs + 1) + 4 * 3).fill(0.5) });
		});
		await upload(figure, "gated.json", gated);
		await figure.getByLabel("Start from").selectOption({ label: "gated" });
		await until(async () => String(await values()) === `classic,proximity,0.997,2,${before[4]}`);
		await figure.getByLabel("Wiring", { exact: true }).selectOption("none");
		await press(figure, "Train");
		await until(async () => /set “Wiring” back to intact/.test(await notice(figure)));
		await upload(
			figure,
			"large.json",
			variant((fly) => Object.assign(fly, { hidden: 12, params: Array(3 * fly.params.length + 52).fill(0) })),
		);
		await figure.getByText("Playing: large").waitFor();
		await press(figure, "Copy link");
		assert.match(await notice(figure), /leaves out a fly that is too large/);
		await figure.getByLabel("Start from").selectOption("");
		await until(async () => String(await values()) === String(before));
	},
	{ ...calm, query: { entropy: 0.5 } },
);

figureTest(
	"training",
	"both sides of a test play one named game, and a link carries the flies to another browser",
	async ({ figure, page, stranger }) => {
		const easy = variant((fly) => Object.assign(fly.task.rules, { ghostRelease: [2000, 2000, 2000] }));
		await upload(figure, "easy.json", easy);
		await figure.getByLabel("Start from").selectOption({ label: "easy" });
		await press(figure, "Test it");
		await figure.getByLabel("Paired against").selectOption("random");
		const verdict = (of) => of.locator(".training-verdict", { hasText: "maze for maze" }).textContent();
		const sent = await verdict(figure);
		assert.match(sent, /Both played the maze with these rules: Ghost release 2000, 2000, 2000 ticks\./);
		await press(figure, "Copy link");

		const received = await openLink(await stranger(), page.url());
		assert.equal(await verdict(received), sent.replace("“easy”", "“The link’s fly”"));
		assert.equal(await chosen(received, "Start from"), "The link’s fly");
		for (const each of [figure, received]) {
			await press(each, "Train");
			await shelf(each).filter({ hasText: "continued" }).waitFor();
			await finished(each);
		}
		assert.equal(await exported(received), await exported(figure));
	},
	{ ...calm, query: { decisions: 1, validationCourses: 8 } },
);

figureTest(
	"training",
	"the shelf gives a fly's seed, and does not repeat an impossible record",
	async ({ figure }) => {
		await upload(figure, "true.json", trained);
		await shelf(figure).filter({ hasText: "seed 3" }).waitFor();
		const boastful = variant(({ training }) => {
			training.champion.cleared = 7;
			training.decisions = -5;
		});
		await upload(figure, "boastful.json", boastful);
		assert.doesNotMatch(await shelf(figure).filter({ hasText: "impossible" }).textContent(), /700|5/);
	},
	calm,
);

figureTest(
	"training",
	"imitation, with its own controls, a lesion and another gain, gives the same file as lab",
	async ({ figure }) => {
		const path = join(folder, "imitated.json");
		const flags = ["--focus", "0.7", "--gain", "0.7", "--silence", "prey", "--decisions", "8000"];
		labFly("train", "--method", "imitate", ...flags, "--out", path);
		await figure.getByLabel("Method").selectOption({ label: "Imitation" });
		for (const title of ["Advanced settings", "Imitation", "The circuit’s assumptions"]) {
			await figure.locator("summary", { hasText: title }).click();
		}
		assert.equal(await figure.locator("summary", { hasText: "Policy gradient" }).isVisible(), false);
		await figure.getByLabel("Focus").fill("0.7");
		await figure.getByLabel("Gain", { exact: true }).fill("0.7");
		await figure.getByLabel("Silence").fill("prey");
		await press(figure, "Train");
		await finished(figure);
		assert.equal(await exported(figure), readFileSync(path, "utf8"));
		assert.match(await shelf(figure).textContent(), /Imitation.*prey silenced · gain 0\.7/);
	},
	{ query: { decisions: 8000 } },
);
