// The fly's compass: its ring emerges from the wiring, follows the fly in the dark, and can be broken.
// With the option compact=true it is only the picture and two switches.
import type { CompassFrame, CompassOpened, StudyResult } from "../../engine/exports.gen.ts";
import { defineFigure, fetchJson, fixed, html, loadReady, manifest } from "../../kit/index.ts";
import { Dial } from "./dial.ts";
import { compactControls, fullControls } from "./parts.ts";
import { Published } from "./published.ts";
import "./compass.css";

const standIn = "This build lacks the measured ring, so a ring of our own design stands in for it.";
/** A paused fly takes at most so many ticks to finish a turn, which is enough for half a circle. */
const longestTurn = 50;

function summary({ settled, heading, miss }: CompassFrame, lit: boolean): string {
	if (settled < 1) return "The cells are moving toward those that they listen to.";
	const roughly = (degrees: number): string => `about ${fixed(15 * Math.round(Math.abs(degrees) / 15), 0)} degrees`;
	const facing = `${roughly(heading)} ${heading < 0 ? "right" : "left"} of home`;
	return lit
		? `In the light, the fly faces ${facing}.`
		: `In the dark, the fly faces ${facing}. Its compass is wrong by ${roughly(miss)}.`;
}

export default defineFigure({
	settings: "compass",
	async build(fig) {
		const [circuit, result] = await Promise.all([
			loadReady("compass"),
			fetchJson<StudyResult>(manifest.results["compass-wiring"] ?? ""),
		]);
		const published = new Published(result, circuit !== undefined);
		const compact = fig.options.compact !== undefined;
		let opened: CompassOpened;
		let turning = false;

		// A link holds only whole numbers from 0: a direction, and 1 if it is on from where the fly was going.
		const act = fig.byHand((degrees: number, further: number) => {
			fig.call("compass.steer", { compass: opened.compass, degrees, further: further === 1 });
		});
		const steer = (degrees: number, further: number): void => {
			if (fig.values.wander) fig.set({ wander: false });
			animation.skipTo(opened.ready);
			act((degrees + 360) % 360, further);
			for (let tick = 0; !animation.playing && turning && tick < longestTurn; tick++) animation.step();
		};
		let faced: number | undefined;
		const dial = new Dial(fig, fig.panel({ span: compact ? 12 : 7 }), {
			face(degrees) {
				// A coarse direction keeps a drag within what a link can hold.
				const coarse = (5 * Math.round(degrees / 5)) % 360;
				if (coarse !== faced || fig.values.wander) steer(coarse, 0);
				faced = coarse;
			},
			turn(degrees) {
				faced = undefined;
				steer(degrees, 1);
			},
		});
		const side = compact ? compactControls(fig) : fullControls(fig, published, circuit ?? "");
		if (!circuit) fig.root.append(html("p", { class: "kit-note" }, standIn));

		const apply = (): void => {
			const args = { compass: opened.compass, settings: fig.settings, published: published.tuning(fig.settings) };
			side.showTuning(fig.call("compass.change", args));
		};
		fig.onStart(() => {
			const ring = { circuit: circuit ?? "", settings: fig.settings };
			opened = fig.call("compass.open", { ...ring, published: published.tuning(fig.settings) });
			faced = undefined;
			dial.open(opened);
			side.start();
			apply();
		});
		fig.onChange(["part", "light", "wander", "silenced", "retuned"], apply);
		const animation = fig.animate({
			rate: 15,
			unit: "tick",
			speeds: [0.25, 0.5, 1, 2, 5],
			still: 115,
			// The reader should not miss the tangle.
			startsLate: !compact,
			longestReplay: 9000,
			advance: ({ steps, between }) => fig.call("compass.advance", { compass: opened.compass, steps, between }),
			draw(frame) {
				turning = frame.turning;
				dial.draw(frame, fig.settings, summary(frame, fig.values.light));
				side.draw(frame, () => fig.call("compass.misses", opened.compass));
			},
		});
	},
});
