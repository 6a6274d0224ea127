// The trained flies that come with the site.
import type { Bytes } from "../engine/wire.ts";
import { fetchBytes, manifest, type Shell, siteCircuit } from "../kit/index.ts";

/** Gives the checkpoint for a set of senses. A custom circuit has just the one that the build trained. */
export async function publishedFlies(fig: Shell): Promise<(senses?: string) => Bytes> {
	const custom = manifest.checkpoint && (await fetchBytes(manifest.checkpoint));
	fig.noteCircuit();
	return (senses = "looming") => custom || fig.call("fly.published", { circuit: siteCircuit().digest, senses });
}
