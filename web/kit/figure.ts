// A figure: a shell, plus settings that Go declares and that controls, Reset and links all act on.
import type { SettingGroups, SettingSetting } from "../engine/exports.gen.ts";
import { Animation, type AnimationOptions } from "./animation.ts";
import { button } from "./button.ts";
import { linkTo, openedAlone, readLink, type Texts } from "./link.ts";
import { fitsLink, type Move, readMoves, writeMoves } from "./moves.ts";
import { Shell, sentence } from "./shell.ts";

export type Group = keyof SettingGroups;
export type Values<G extends Group> = SettingGroups[G]["flat"];
export type SettingName<G extends Group> = keyof Values<G> & string;

export interface FigureDefinition<G extends Group = Group> {
	/** The name given to exportSettings in Go, or "none". */
	settings: G;
	/** Lays the figure out and says what starting it means. It runs again if the engine restarts. */
	build(fig: Figure<G>): void | Promise<void>;
}

export function defineFigure<G extends Group>(definition: FigureDefinition<G>): FigureDefinition<G> {
	return definition;
}

export class Figure<G extends Group> extends Shell {
	readonly declared: SettingSetting[];
	/** The settings as the Go struct, to hand to an export. */
	settings!: SettingGroups[G]["value"];
	/** The same settings by name, whatever their nesting. */
	values!: Values<G>;
	/** The settings that have been given a value, as text. */
	texts: Texts = {};

	private readonly articleTexts: Texts = {};
	private readonly starters: (() => void)[] = [];
	private readonly watchers: (() => void)[] = [];
	private readonly tuners: { names: string[]; apply(): void }[] = [];
	private readonly enders: (() => void)[] = [];
	private animation?: Pick<Animation<unknown>, "steps" | "restart" | "redraw" | "skipTo">;
	private moves: Move[] = [];
	private makeMove?: (...numbers: number[]) => void;

	constructor(
		element: HTMLElement,
		private readonly group: G,
	) {
		super(element);
		this.declared = this.call("settings.declared", group);
		for (const { name } of this.declared) {
			const text = this.options[name];
			if (text !== undefined) this.articleTexts[name] = text;
		}
		this.adopt(this.articleTexts);
	}

	/** Makes the model from the settings: once built, on Reset, and when a setting changes. */
	onStart(start: () => void): void {
		this.starters.push(start);
	}

	/** Runs before each start, while the last one's live objects can still be read. */
	beforeStart(end: () => void): void {
		this.enders.push(end);
	}

	/** Wraps the one function by which the reader acts on a moving model, so that a link repeats each act. */
	byHand<Numbers extends number[]>(act: (...numbers: Numbers) => void): (...numbers: Numbers) => void {
		this.makeMove = (...numbers) => {
			act(...(numbers as Numbers));
			this.moves.push([this.animation?.steps ?? 0, ...numbers]);
		};
		return (...numbers) => {
			this.makeMove?.(...numbers);
			this.animation?.redraw();
		};
	}

	/** Applies changes to these settings to the running model, in place of starting again. */
	onChange(names: SettingName<G>[], apply: () => void): void {
		this.tuners.push({ names, apply });
	}

	/** Calls back now and whenever settings have been set, for what merely displays them. */
	watch(show: () => void): void {
		this.watchers.push(show);
		show();
	}

	/** Gives the figure a frame loop, with pause, step and speed. */
	animate<Frame>(options: AnimationOptions<Frame>): Animation<Frame> {
		const animation = new Animation(this, options, () => this.restart());
		this.animation = animation;
		return animation;
	}

	/** Changes settings. If Go refuses them, the figure says why and keeps the old ones. */
	set(changes: { [Name in SettingName<G>]?: Values<G>[Name] | string }): void {
		const before = this.texts;
		const names = Object.keys(changes);
		const tuners = this.tuners.filter((tuner) => names.some((name) => tuner.names.includes(name)));
		const live = names.every((name) => tuners.some((tuner) => tuner.names.includes(name)));
		let adopted = false;
		try {
			this.notify();
			const texts = Object.entries(changes).map(([name, value]) => [name, String(value)]);
			this.adopt({ ...before, ...Object.fromEntries(texts) });
			adopted = true;
			if (live) {
				for (const tuner of tuners) tuner.apply();
				this.animation?.redraw();
			} else this.restart();
		} catch (error) {
			this.attempt(() => {
				this.adopt(before);
				if (adopted && !live) this.restart();
			});
			this.report(error);
		}
	}

	/** Takes on whole settings, as from a loaded file, without starting again or applying anything. */
	assume(settings: typeof this.settings): void {
		this.adopt(this.articleTexts);
		// One at a time, since an early setting may move the defaults of later ones.
		for (const [name, value] of Object.entries(this.byName(settings))) {
			const text = String(value);
			if (String(this.values[name as SettingName<G>]) !== text) this.adopt({ ...this.texts, [name]: text });
		}
	}

	/** Notes in the settings, and so in the link, where the running model has got to by itself. */
	record(texts: Texts): void {
		this.adopt({ ...this.texts, ...texts });
	}

	/** Starts again with the present settings, and goes as far as the last of any moves. */
	restart(moves: Move[] = []): void {
		for (const end of this.enders) end();
		this.letGo();
		this.moves = [];
		for (const start of this.starters) start();
		this.animation?.restart(moves.length === 0);
		if (!this.makeMove || moves.length === 0) return;
		for (const [step, ...numbers] of moves) {
			this.animation?.skipTo(step);
			this.makeMove(...numbers);
		}
		this.animation?.redraw();
	}

	/** Builds and starts the figure, with the settings of the copy it replaces or else of the link. */
	async open(definition: FigureDefinition<G>, kept?: Texts): Promise<void> {
		const names = this.declared.map(({ name }) => name);
		const { texts, moves, warnings } = kept
			? { texts: kept, moves: "", warnings: [] }
			: readLink(this.element.id, names);
		const fallBack = (error: unknown): void => {
			warnings.push(`The link’s settings were not used. ${sentence(error)}`);
			this.adopt(this.articleTexts);
		};
		try {
			this.adopt({ ...this.articleTexts, ...texts });
		} catch (error) {
			fallBack(error);
		}
		await definition.build(this);
		this.addTools();
		try {
			this.restart(readMoves(moves));
		} catch (error) {
			if (Object.keys(texts).length === 0 && moves === "") throw error;
			fallBack(error);
			this.restart();
		}
		if (warnings.length > 0) this.notify(warnings.join(" "), "error");
	}

	private adopt(texts: Texts): void {
		this.settings = this.call("settings.parse", { group: this.group, values: texts }) as typeof this.settings;
		this.texts = texts;
		this.values = this.byName(this.settings);
		for (const show of this.watchers) show();
	}

	private byName(settings: typeof this.settings): Values<G> {
		const valueAt = (path: string[]): unknown =>
			path.reduce<unknown>((node, key) => (node as Record<string, unknown> | undefined)?.[key], settings);
		// A setting tagged omitempty is absent when it is zero.
		const zero: Record<string, unknown> = { switch: false, integer: 0, number: 0 };
		return Object.fromEntries(this.declared.map(({ name, path, kind }) => [name, valueAt(path) ?? zero[kind] ?? ""]));
	}

	private link(alone: boolean): string {
		const seed: Texts = "seed" in this.values ? { seed: String(this.values.seed) } : {};
		const moves: Texts = this.moves.length > 0 && fitsLink(this.moves) ? { moves: writeMoves(this.moves) } : {};
		return linkTo(this.element.id, { ...seed, ...this.texts, ...moves }, alone);
	}

	private addTools(): void {
		const reset = (): void => {
			this.notify();
			this.adopt(this.articleTexts);
			this.restart();
		};
		const copyLink = async (): Promise<void> => {
			const link = this.link(openedAlone);
			history.replaceState(history.state, "", link);
			const caveat = fitsLink(this.moves) ? "" : " This run is too long for it to repeat what you did by hand.";
			this.notify(`A link to this figure, as it is set now, is in the address bar.${caveat}`);
			// The clipboard is absent over plain HTTP, and refused in most iframes.
			await navigator.clipboard?.writeText(link).then(
				() => this.notify(`A link to this figure, as it is set now, has been copied.${caveat}`),
				() => undefined,
			);
		};
		this.tools.append(
			button(this, "Reset", reset, { icon: "reset", look: "quiet" }),
			button(this, "Copy link", copyLink, { icon: "link", look: "icon" }),
			button(this, openedAlone ? "Open in the article" : "Open alone", () => open(this.link(!openedAlone)), {
				icon: "expand",
				look: "icon",
			}),
		);
	}
}
