// One culture of the sandbox: what sets it apart, its game and dish, and its score.
import type { DishFrame, SandboxArm } from "../../engine/exports.gen.ts";
import { byLevel, duration, type Figure, html, readouts, setText, withUnit } from "../../kit/index.ts";
import type { Pick } from "../dish/culture.ts";
import { figureOf, scoreNames, scoreOf } from "../dish/history.ts";
import { DishStage } from "../dish/stage.ts";

/** The settings that differ from the defaults, in words. */
export function describe(fig: Figure<"sandbox">, { changes }: SandboxArm): string {
	const switched: Record<string, string> = { true: "on", false: "off" };
	const words = fig.declared.flatMap(({ name, label, unit }) => {
		const text = changes[name];
		return text === undefined ? [] : `${label}: ${switched[text] ?? withUnit(text, unit)}`;
	});
	return words.join(" · ") || "Default settings";
}

export class Arm {
	readonly element: HTMLElement;
	readonly stage: DishStage;

	private readonly about = html("span", { class: "kit-note" });
	private readonly scoreName = html("span");
	private readonly show;

	constructor(
		private readonly fig: Figure<"sandbox">,
		parent: Element,
		title: string,
		pick?: Pick,
	) {
		const heading = html("p", { class: "sandbox-heading" }, html("b", {}, title), this.about);
		this.element = parent.appendChild(html("div", { class: "sandbox-arm" }, heading));
		this.stage = new DishStage(fig, this.element, pick);
		const labels = { score: this.scoreName, entropy: byLevel("Uncertainty", "Entropy H"), played: "Time played" };
		this.show = readouts(this.element, labels);
	}

	/** What sets the culture apart, in words. */
	get description(): string {
		return this.about.title;
	}

	/** `twinSince` is the seconds of play after which it was copied from the reader's culture, if it was. */
	introduce(arm: SandboxArm, twinSince = 0): void {
		const origin = twinSince > 0 ? `Twin since ${duration(twinSince)} · ` : "";
		this.about.title = origin + describe(this.fig, arm);
		setText(this.about, this.about.title);
		setText(this.scoreName, scoreNames[arm.settings.game].replace(" (%)", ""));
	}

	draw(frame: DishFrame): void {
		this.stage.draw(frame);
		const [score, entropy] = [scoreOf(frame, this.stage.opened.game), figureOf(frame.latest.entropy, 2, " bits")];
		this.show({ score, entropy, played: duration(frame.seconds) });
	}
}
