// The choice of fly: a published one, by its senses, or one of the reader's own.
import type { Bytes } from "../../engine/wire.ts";
import { publishedFlies } from "../../fly/published.ts";
import { type Figure, manifest, menu } from "../../kit/index.ts";
import { type ChosenFly, chooseFly, chosenFly, followChosenFly } from "../../shelf/chosen.ts";
import { listFlies, watchShelf } from "../../shelf/shelf.ts";

const published: [string, string][] = manifest.checkpoint
	? [["looming", "Trained for this circuit"]]
	: [
			["classic", "Classic senses"],
			["looming", "Looming senses"],
			["lookahead", "Lookahead senses"],
		];

/**
 * Adds the menu, and returns what gives the checkpoint that the settings name. If `following`, a fly
 * newly chosen elsewhere on the page takes over.
 */
export async function flyMenu(fig: Figure<"fly-live">, parent: Element, following: boolean): Promise<() => Bytes> {
	const publishedFly = await publishedFlies(fig);
	let shelf = await listFlies();
	let own: ChosenFly | undefined = chosenFly();
	// Another fly may have other cells.
	const unharmed = { silence: "", cell: "" };

	const field = menu("Fly", published, (choice) =>
		fig.attempt(async () => {
			const fly = shelf.find(({ id }) => id === choice);
			if (fly) await chooseFly(fly);
			if (fly || choice === "own") fig.set({ own: true, ...unharmed });
			else fig.set({ senses: choice, own: false, ...(fig.values.own && unharmed) });
		}),
	);
	const offer = (): void => {
		const yours = shelf.map(({ id, name }): [string, string] => [id, `Yours: ${name}`]);
		const listed = shelf.find(({ name }) => name === own?.name);
		if (own && !listed) yours.unshift(["own", `Yours: ${own.name}`]);
		field.offer([...published, ...yours]);
		field.show(own && fig.values.own ? (listed?.id ?? "own") : fig.values.senses);
	};
	parent.prepend(field.element);
	fig.watch(offer);

	watchShelf(async () => {
		shelf = await listFlies();
		offer();
	}, fig.signal);
	followChosenFly((fly) => {
		const another = fly.name !== own?.name;
		own = fly;
		if (fig.values.own || (following && another)) fig.set({ own: true, ...(another && unharmed) });
		else offer();
	}, fig.signal);

	if (following && own && Object.keys(fig.texts).length === 0) fig.record({ own: "true" });
	return () => {
		if (fig.values.own && !own) fig.notify("A link cannot carry a fly that you trained. Choose one under “Fly”.");
		return own && fig.values.own ? own.checkpoint : publishedFly(fig.values.senses);
	};
}
