// The reader's flies as the text of a setting, and so in a link: the fly's id, a dot, and the fly itself as
// Go packs it. One that is too large, or needs a circuit of the reader's, has its id alone.
import type { Group } from "../kit/figure.ts";
import { type Figure, loadPathway, type Shell } from "../kit/index.ts";
import { linkedFigure } from "../kit/link.ts";
import { type ChosenFly, loadCircuitOf } from "../shelf/chosen.ts";
import { isSupplied } from "../shelf/circuits.ts";
import { type Fly, flyShelf } from "../shelf/flies.ts";
import { type Listed, labelled, watchShelf } from "../shelf/shelf.ts";

/** The id in a setting's text. A text that names no fly of the reader's, such as "greedy", is its own id. */
export function idIn(text: string): string {
	return text.split(".")[0] ?? "";
}

/** Has Copy link say so whenever a text in use names a fly that it does not hold. */
export function noteUnpacked<G extends Group>(fig: Figure<G>, inUse: () => string[]): void {
	const note = (): void => {
		const unpacked = inUse().some((text) => text.endsWith("."));
		fig.leaveOutOfLink("a fly that is too large or has a circuit of its own (send its file)", unpacked);
	};
	fig.watch(note);
	fig.onStart(note);
}

export class OwnFlies {
	shelf: Listed<Fly>[] = [];
	/** Those that this figure has named, which may be ahead of the shelf or gone from it. */
	private readonly named = new Map<string, ChosenFly>();
	private readonly watchers: (() => void)[] = [];

	private constructor(private readonly fig: Shell) {}

	static async open(fig: Shell): Promise<OwnFlies> {
		const own = new OwnFlies(fig);
		watchShelf(() => fig.attempt(() => own.refresh()), fig.signal);
		await own.refresh();
		// A figure starts without waiting, so whatever a link's flies may need is loaded now.
		if (linkedFigure === fig.element.id) await Promise.all([loadPathway(), ...own.shelf.map(loadCircuitOf)]);
		return own;
	}

	/** Calls back now and whenever the shelf changes. */
	watch(show: () => void): void {
		this.watchers.push(show);
		show();
	}

	textOf(fly: ChosenFly): string {
		this.named.set(fly.id, fly);
		return `${fly.id}.${isSupplied(fly.circuit) ? "" : this.fig.call("fly.pack", fly.checkpoint)}`;
	}

	/** The fly that a text names, if any. If this browser lacks it, the figure says so. */
	find(text: string): ChosenFly | undefined {
		if (!text.includes(".")) return undefined;
		const id = idIn(text);
		const known = this.named.get(id) ?? this.shelf.find((fly) => fly.id === id);
		const packed = text.slice(id.length + 1);
		if (packed) return { ...known, id, name: this.nameOf(id), checkpoint: this.fig.call("fly.unpack", packed) };
		if (!known) this.fig.notify("The link could not carry its sender’s fly. Ask for its file, and import that.");
		return known;
	}

	/** A fly's name as it is now, told apart from others of that name. */
	nameOf(id: string): string {
		return new Map(labelled(this.shelf)).get(id) ?? this.named.get(id)?.name ?? "The link’s fly";
	}

	/** The shelf for a menu, with the fly that a setting names even if it is not there. */
	options(text: string): [id: string, label: string][] {
		const id = idIn(text);
		const elsewhere = text.includes(".") && !this.shelf.some((fly) => fly.id === id);
		return [...(elsewhere ? [[id, this.nameOf(id)] as [string, string]] : []), ...labelled(this.shelf)];
	}

	/** What to store for a menu's choice. */
	async choose(id: string, present: string): Promise<string> {
		const fly = this.shelf.find((listed) => listed.id === id);
		if (!fly) return id === idIn(present) ? present : id;
		await loadCircuitOf(fly);
		return this.textOf(fly);
	}

	private async refresh(): Promise<void> {
		this.shelf = await flyShelf.list();
		for (const show of this.watchers) show();
	}
}
