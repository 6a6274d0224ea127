// A figure: a shell, plus settings that Go declares and that controls, Reset and links all act on.
import type { SettingGroups, SettingSetting } from "../engine/exports.gen.ts";
import { Animation, type AnimationOptions } from "./animation.ts";
import { button } from "./button.ts";
import { type Link, linkedFigure, readLink, type Texts } from "./link.ts";
import { addMove, fitsLink, type Move, readMoves, writeMoves } from "./moves.ts";
import { type Shared, sharingButtons } from "./sharing.ts";
import { Shell, sentence } from "./shell.ts";

export type Group = keyof SettingGroups;
export type Values<G extends Group> = SettingGroups[G]["flat"];
export type SettingName<G extends Group> = keyof Values<G> & string;

export interface FigureDefinition<G extends Group = Group> {
	/** The name given to api.ExportSettings in Go, or "none". */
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
	private animation?: Animation<unknown>;
	private act?: (...numbers: number[]) => void;
	/** What a link replays: the settings at the start, and the moves since. */
	private startTexts: Texts = {};
	private moves: Move[] = [];
	private omitted = new Set<string>();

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
		this.act = (...numbers) => {
			act(...(numbers as Numbers));
			addMove(this.moves, { step: this.animation?.steps ?? 0, act: numbers });
		};
		return (...numbers) => {
			this.act?.(...numbers);
			this.animation?.redraw();
		};
	}

	/** Applies changes to these settings to the running model, in place of starting again. A link replays them. */
	onChange(names: SettingName<G>[], apply: () => void): void {
		this.tuners.push({ names, apply });
	}

	/** Calls back now and whenever settings have been set, for what merely displays them. */
	watch(show: () => void): void {
		this.watchers.push(show);
		show();
	}

	/** As `record`, but settings that the texts leave out go back to their defaults. */
	replace(texts: Texts): void {
		this.adopt({ ...this.articleTexts, ...texts });
		this.record({});
	}

	/** Gives the figure a frame loop, with pause, step and speed. */
	animate<Frame>(options: AnimationOptions<Frame>): Animation<Frame> {
		const animation = new Animation(this, options, () => this.restart());
		this.animation = animation as Animation<unknown>;
		return animation;
	}

	/** Changes settings. If Go refuses them, the figure says why and keeps the old ones. */
	set(changes: { [Name in SettingName<G>]?: Values<G>[Name] | string }): void {
		const before = this.texts;
		const texts = Object.fromEntries(Object.entries(changes).map(([name, value]) => [name, String(value)]));
		let restarted = false;
		try {
			this.notify();
			this.adopt({ ...before, ...texts });
			restarted = !this.appliesLive(texts);
			if (restarted) this.restart();
			else this.applyLive(texts);
		} catch (error) {
			this.attempt(() => {
				this.adopt(before);
				if (restarted) this.restart();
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

	/** Notes in the settings where the running model has got to by itself. A link starts from there. */
	record(texts: Texts): void {
		this.adopt({ ...this.texts, ...texts });
		this.forgetMoves();
	}

	/** Names something that no link can hold, such as "the loaded culture", until it goes or the next start. */
	leaveOutOfLink(what: string, onShow = true): void {
		if (onShow) this.omitted.add(what);
		else this.omitted.delete(what);
	}

	/** Starts again with the present settings. */
	restart(replaying = false): void {
		for (const end of this.enders) end();
		this.letGo();
		this.omitted.clear();
		for (const start of this.starters) start();
		this.forgetMoves();
		this.animation?.restart(replaying);
	}

	/** Builds and starts the figure, from what is kept of the copy that it replaces, or else from the link. */
	async open(definition: FigureDefinition<G>, kept?: Link): Promise<void> {
		const names = this.declared.map(({ name }) => name);
		const { link, remarks } = kept ? { link: kept, remarks: [] } : readLink(this.element.id, names);
		let refused = false;
		const fallBack = (error: unknown): void => {
			refused = true;
			remarks.push(`The link’s settings were not used. ${sentence(error)}`);
			this.adopt(this.articleTexts);
		};
		try {
			this.adopt({ ...this.articleTexts, ...link.texts });
		} catch (error) {
			fallBack(error);
		}
		await definition.build(this);
		this.addTools();
		try {
			if (refused) this.restart();
			else this.replay(link);
		} catch (error) {
			if (refused || !(kept || linkedFigure === this.element.id)) throw error;
			fallBack(error);
			this.restart();
		}
		if (remarks.length > 0) this.notify(remarks.join(" "), refused ? "error" : "news");
	}

	private appliesLive(changes: Texts): boolean {
		return Object.keys(changes).every((name) => this.tuners.some(({ names }) => names.includes(name)));
	}

	/** Applies settings just adopted to the running model, and notes the step for the link. */
	private applyLive(changes: Texts): void {
		const step = this.animation?.steps ?? 0;
		for (const { names, apply } of this.tuners) if (names.some((name) => name in changes)) apply();
		this.animation?.redraw();
		// A change that sets the count back, as a new course does, is a start of its own.
		const midRun = (step > 0 || this.moves.length > 0) && (this.animation?.steps ?? 0) >= step;
		if (midRun) addMove(this.moves, { step, changes });
		else this.forgetMoves();
	}

	private forgetMoves(): void {
		this.startTexts = this.texts;
		this.moves = [];
	}

	/** Starts, makes each of a link's moves at its step, and goes on to where its sender was. */
	private replay(link: Link): void {
		const { animation } = this;
		const longest = animation?.longestReplay ?? 0;
		const moves = readMoves(link.moves ?? "", longest);
		const { step = moves.at(-1)?.step } = link;
		if (step !== undefined && !(Number.isInteger(step) && step >= (moves.at(-1)?.step ?? 0) && step <= longest)) {
			throw new Error(`its step must be a whole number, from that of its last move to ${longest}`);
		}
		this.restart(step !== undefined);
		for (const move of moves) {
			animation?.skipTo(move.step);
			if ("act" in move) this.act?.(...move.act);
			else if (this.appliesLive(move.changes)) {
				this.adopt({ ...this.texts, ...move.changes });
				this.applyLive(move.changes);
			} else throw new Error(`${Object.keys(move.changes).join(", ").slice(0, 80)} cannot change during a run`);
		}
		animation?.resume({ ...link, step });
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
		// JSON leaves some settings out when they are at their defaults.
		const usual = (kind: string, text: string): unknown =>
			kind === "text" || kind === "choice" ? text : JSON.parse(text);
		return Object.fromEntries(this.declared.map((s) => [s.name, valueAt(s.path) ?? usual(s.kind, s.default)]));
	}

	/** A link to what is on show: the whole run where that can be replayed, and otherwise the present settings. */
	present(): Shared {
		const { animation, moves } = this;
		const { step = 0, ...playing } = animation?.playback ?? {};
		const longest = animation?.longestReplay ?? 0;
		const seed: Texts = "seed" in this.values ? { seed: String(this.values.seed) } : {};
		const omitted = [...this.omitted];
		if (longest > 0 && omitted.length === 0) {
			if (step <= longest && fitsLink(moves, step)) {
				const texts = { ...seed, ...this.startTexts };
				return { link: { texts, moves: writeMoves(moves), step, ...playing }, omitted };
			}
			omitted.push("the run so far, which is too long to repeat, and starts afresh with the present settings");
		}
		return { link: { texts: { ...seed, ...this.texts }, ...playing }, omitted };
	}

	private addTools(): void {
		const reset = (): void => {
			this.notify();
			this.adopt(this.articleTexts);
			this.restart();
		};
		this.tools.append(
			button(this, "Reset", reset, { icon: "reset", look: "quiet" }),
			...sharingButtons(this, () => this.present()),
		);
	}
}
