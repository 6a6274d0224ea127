// The choice of fly: a published one, by its senses, or one of the reader's own.
import type { Bytes } from "../../engine/wire.ts";
import { idIn, noteUnpacked, OwnFlies } from "../../fly/own.ts";
import { publishedFlies } from "../../fly/published.ts";
import { type Figure, manifest, menu } from "../../kit/index.ts";
import { type ChosenFly, chooseFly, chosenFly, followChosenFly, lastChosenId } from "../../shelf/chosen.ts";

const published: [string, string][] = manifest.checkpoint
	? [["looming", "Trained for this circuit"]]
	: [
			["classic", "Classic senses"],
			["looming", "Looming senses"],
			["lookahead", "Lookahead senses"],
		];

/** Another fly may have other cells. */
const unharmed = { silence: "", cell: "" };

export interface FlyMenuOptions {
	parent: Element;
	/** Whether a fly newly chosen elsewhere in the article takes over. */
	following: boolean;
	/** Called when one of the reader's flies has taken over. */
	onSwap(): void;
}

/** Adds the menu, and returns what gives the checkpoint that the settings name. */
export async function flyMenu(fig: Figure<"fly-live">, options: FlyMenuOptions): Promise<() => Bytes> {
	const [publishedFly, own] = await Promise.all([publishedFlies(fig), OwnFlies.open(fig)]);
	const earlier = own.shelf.find(({ id }) => id === lastChosenId());
	if (options.following && earlier && !chosenFly()) await chooseFly(earlier).catch((error) => fig.report(error));
	let lastChosen = chosenFly()?.id;

	// Recorded rather than set, or a link would replay every champion of a training run.
	const name = (fly: ChosenFly): void =>
		fig.record({ own: "true", fly: own.textOf(fly), ...(fly.id !== idIn(fig.values.fly) && unharmed) });
	const swap = (fly: ChosenFly): void => {
		name(fly);
		options.onSwap();
	};

	const field = menu("Fly", published, (choice) =>
		fig.attempt(async () => {
			const fly = own.shelf.find(({ id }) => id === choice);
			if (fly) {
				await chooseFly(fly);
				if (!fig.values.own) swap(fly);
			} else if (choice === idIn(fig.values.fly)) fig.set({ own: true, ...unharmed });
			else fig.set({ senses: choice, own: false, ...(fig.values.own && unharmed) });
		}),
	);
	const offer = (): void => {
		const { fly, senses } = fig.values;
		const isYours = (id: string): boolean => own.shelf.some((listed) => listed.id === id);
		const others = own
			.options(fly)
			.map(([id, label]): [string, string] => [id, isYours(id) ? `Yours: ${label}` : label]);
		field.offer([...published, ...others]);
		field.show(fig.values.own && fly ? idIn(fly) : senses);
	};
	options.parent.prepend(field.element);
	fig.watch(offer);
	own.watch(offer);
	noteUnpacked(fig, () => (fig.values.own ? [fig.values.fly] : []));

	followChosenFly((fly) => {
		const another = fly.id !== lastChosen;
		lastChosen = fly.id;
		if (fig.values.own || (options.following && another)) fig.attempt(() => swap(fly));
	}, fig.signal);

	const chosen = chosenFly();
	if (options.following && chosen && Object.keys(fig.texts).length === 0) name(chosen);
	return () => {
		const { own: isOwn, fly, senses } = fig.values;
		if (isOwn && !fly) fig.notify("This link does not carry its sender’s fly. Choose one under “Fly”.");
		return (isOwn && own.find(fly)?.checkpoint) || publishedFly(senses);
	};
}
