// The training panel: train a readout on the worker pool, keep it on the shelf, and test it.
import type { TrainedFly } from "../../engine/exports.gen.ts";
import { expectRun } from "../../engine/run.ts";
import type { Bytes } from "../../engine/wire.ts";
import { noteUnpacked, OwnFlies } from "../../fly/own.ts";
import {
	compact,
	count,
	defineFigure,
	fileImport,
	fixed,
	loadPathway,
	readouts,
	runBar,
	share,
	siteCircuit,
} from "../../kit/index.ts";
import { chooseFly, loadCircuitOf } from "../../shelf/chosen.ts";
import { offerCircuit } from "../../shelf/circuits.ts";
import { type Fly, flyShelf } from "../../shelf/flies.ts";
import { longestName } from "../../shelf/list.ts";
import { newId } from "../../shelf/shelf.ts";
import { about } from "./about.ts";
import { championsMaze } from "./champion.ts";
import { Contest } from "./contest.ts";
import { LearningCurve } from "./curve.ts";
import { type Panel, Setup } from "./setup.ts";
import { flyList } from "./shelf-list.ts";
import { Trainer, takeInterrupted } from "./trainer.ts";
import "./training.css";

/** Takes a circuit to train on, or puts a checkpoint on the shelf and has it play. */
async function importFile(fig: Panel, setup: Setup, file: Bytes, fileName: string): Promise<void> {
	const name = fileName.replace(/\.json$/i, "").slice(0, longestName) || "Imported";
	if (await fig.ask("training.isCircuit", file)) {
		const circuit = share("circuit.load", file);
		offerCircuit(circuit.digest, file);
		setup.useCircuit(circuit, name);
		fig.notify(`The next fly will train on “${name}”, a circuit of ${count(circuit.counts.cells)} cells.`);
		return;
	}
	// The checkpoint may belong to a circuit supplied on an earlier visit.
	for (const fly of await flyShelf.list()) await loadCircuitOf(fly);
	const opened = fig.call("training.open", { file, pathway: await loadPathway() });
	const { circuit } = opened.task.wiring;
	const fly: Fly = {
		id: newId(),
		name,
		created: Date.now(),
		about: about(opened),
		checkpoint: opened.checkpoint,
		circuit: circuit === siteCircuit().digest ? undefined : circuit,
		pathway: opened.task.senses.pathway,
		decisions: opened.training.decisions,
	};
	await flyShelf.save(fly);
	await chooseFly(fly);
	fig.notify(`“${name}” is on the shelf, and playing.`);
}

export default defineFigure({
	settings: "training",
	async build(fig) {
		const own = await OwnFlies.open(fig);
		const setup = new Setup(fig, own);
		// Imitation takes hardly longer than workers do to start, so they start when the reader reaches for the panel.
		for (const event of ["pointerenter", "focusin"]) {
			fig.root.addEventListener(event, () => fig.attempt(() => expectRun("training")));
		}
		const progress = fig.panel({ span: 8 });
		const bar = runBar(fig, "Train", async () => trainer.start(await setup.plan()));
		progress.append(bar.element);
		championsMaze(fig, fig.panel({ span: 4 }), own);
		const curve = new LearningCurve(fig, progress);
		const show = readouts(progress, {
			cleared: "Champion clears",
			pellets: "Pellets a maze",
			decisions: "Decisions",
			rate: "Decisions a second",
		});
		const showChampion = ({ cleared, training, validated }: TrainedFly): void =>
			show({
				cleared: validated ? `${fixed(cleared, 1)}%` : "–",
				pellets: validated ? fixed(training.champion.pellets ?? 0, 1) : "–",
				decisions: count(training.decisions),
			});
		const trainer = new Trainer(fig, {
			onBegin(run, settings) {
				bar.show(run);
				fig.leaveOutOfLink("the learning curve, which Train repeats");
				curve.begin(settings, run.view.checkpoint);
			},
			onUpdate(run) {
				bar.show(run);
				curve.show(run.view.curve);
				showChampion(run.view);
				show({ rate: run.rate > 0 ? compact(Math.round(run.rate)) : "–" });
			},
		});
		const resume = async (fly: Fly): Promise<void> => {
			const { id, name, created, circuit, pathway, unfinished } = fly;
			if (!unfinished) return;
			await trainer.start({ id, name, created, circuit, pathway, unfinished });
			setup.showRun(fly);
		};

		const shelf = fig.panel({ title: "Your shelf" });
		const contest = new Contest(fig, own);
		const showList = flyList(fig, shelf, {
			busyWith: () => trainer.busyWith,
			watch: chooseFly,
			test: (fly) => contest.test(fly),
			resume,
		});
		const showShelf = (): void => fig.attempt(() => showList(own.shelf));
		own.watch(showShelf);
		fig.toolbar.append(fileImport(fig, "Import a fly or circuit", (file, name) => importFile(fig, setup, file, name)));
		fig.noteCircuit();
		noteUnpacked(fig, () => [fig.values.from, fig.values.playing, fig.values.tested, fig.values.rival]);

		fig.onStart(() => {
			bar.show();
			curve.clear(fig.values.decisions);
			show({ cleared: "–", pellets: "–", decisions: "0", rate: "–" });
			showShelf();
			const interrupted = takeInterrupted();
			const fly = own.shelf.find(({ id }) => id === interrupted);
			if (fly) fig.attempt(() => resume(fly));
		});
	},
});
