// The training panel: train a readout on the worker pool, keep it on the shelf, and test it.
import type { TrainedFly } from "../../engine/exports.gen.ts";
import type { Bytes } from "../../engine/wire.ts";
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
import { type Fly, listFlies, newFlyId, offerCircuit, saveFly, watchShelf } from "../../shelf/shelf.ts";
import { about } from "./about.ts";
import { championsMaze } from "./champion.ts";
import { Contest } from "./contest.ts";
import { LearningCurve } from "./curve.ts";
import { type Panel, Setup } from "./setup.ts";
import { longestName, shelfList } from "./shelf-list.ts";
import { Trainer, takeInterrupted } from "./trainer.ts";
import "./training.css";

/** Takes a circuit to train on, or puts a checkpoint on the shelf and has it play. */
async function importFile(fig: Panel, setup: Setup, file: Bytes, fileName: string): Promise<void> {
	const name = fileName.replace(/\.json$/i, "").slice(0, longestName) || "Imported";
	if (fig.call("training.isCircuit", file)) {
		const circuit = share("circuit.load", file);
		offerCircuit(circuit.digest, file);
		setup.useCircuit(circuit, name);
		fig.notify(`The next fly will train on “${name}”, a circuit of ${count(circuit.counts.cells)} cells.`);
		return;
	}
	// The checkpoint may belong to a circuit supplied on an earlier visit.
	for (const fly of await listFlies()) await loadCircuitOf(fly);
	const opened = fig.call("training.open", { file, pathway: await loadPathway() });
	const { circuit } = opened.task.wiring;
	const fly: Fly = {
		id: newFlyId(),
		name,
		created: Date.now(),
		about: about(opened),
		checkpoint: opened.checkpoint,
		circuit: circuit === siteCircuit().digest ? undefined : circuit,
		pathway: opened.task.senses.pathway,
		decisions: opened.training.decisions,
	};
	await saveFly(fly);
	await chooseFly(fly);
	fig.notify(`“${name}” is on the shelf, and playing.`);
}

export default defineFigure({
	settings: "training",
	async build(fig) {
		const setup = new Setup(fig);
		const progress = fig.panel({ span: 8 });
		const bar = runBar(fig, "Train", async () => trainer.start(await setup.plan()));
		progress.append(bar.element);
		championsMaze(fig, fig.panel({ span: 4 }));
		const curve = new LearningCurve(fig, progress);
		const show = readouts(progress, {
			cleared: "Champion clears",
			pellets: "Pellets a maze",
			decisions: "Decisions",
			rate: "Decisions a second",
		});
		const showChampion = ({ cleared, training }: TrainedFly): void =>
			show({
				cleared: `${fixed(cleared, 1)}%`,
				pellets: fixed(training.champion.pellets, 1),
				decisions: count(training.decisions),
			});
		const trainer = new Trainer(fig, {
			onBegin(run, settings) {
				bar.show(run);
				curve.begin(settings, run.view.checkpoint);
			},
			onUpdate(run) {
				bar.show(run);
				curve.show(run.view.curve);
				showChampion(run.view);
				show({ rate: run.rate > 0 ? compact(Math.round(run.rate)) : "–" });
			},
		});
		const resume = async ({ unfinished, ...fly }: Fly): Promise<void> => {
			if (!unfinished) return;
			await trainer.start({ ...fly, unfinished });
			fig.assume(unfinished.settings);
		};

		const shelf = fig.panel({ title: "Your shelf" });
		const contest = new Contest(fig);
		const showList = shelfList(fig, shelf, {
			busyWith: () => trainer.busyWith,
			watch: chooseFly,
			test: (fly) => contest.test(fly),
			resume,
		});
		const refresh = async (): Promise<Fly[]> => {
			const flies = await listFlies();
			showList(flies);
			setup.showFlies(flies);
			contest.showFlies(flies);
			return flies;
		};
		watchShelf(() => fig.attempt(refresh), fig.signal);
		fig.toolbar.append(fileImport(fig, "Import a fly or circuit", (file, name) => importFile(fig, setup, file, name)));
		fig.noteCircuit();

		fig.onStart(() => {
			bar.show();
			curve.clear(fig.values.decisions);
			show({ cleared: "–", pellets: "–", decisions: "0", rate: "–" });
			const interrupted = takeInterrupted();
			fig.attempt(async () => {
				const fly = (await refresh()).find(({ id }) => id === interrupted);
				if (fly) await resume(fly);
			});
		});
	},
});
