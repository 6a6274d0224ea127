// The engine's WebAssembly modules: which one answers to a name, and fetching it when it is first needed.
import { compile } from "./compile.ts";
import type { SettingTexts } from "./exports.gen.ts";
import { fetchWith, firstModule, manifest, type Offer } from "./manifest.ts";

/** A module, compiled once for the page and all its workers. */
export interface Code {
	name: string;
	module: WebAssembly.Module;
}

export function moduleOf(kind: keyof Offer, name: string): string {
	return Object.entries(manifest.modules).find(([, { offer }]) => offer[kind]?.includes(name))?.[0] ?? firstModule;
}

/** Every module has the two exports about settings, but only one knows the group. */
export function moduleOfCall(name: string, args: unknown): string {
	if (name === "settings.declared") return moduleOf("settings", args as string);
	if (name === "settings.parse") return moduleOf("settings", (args as SettingTexts).group);
	return moduleOf("exports", name);
}

const fetched = new Map<string, Promise<Code>>();

/** After a failure, the next call tries again. */
export function fetchModule(name: string): Promise<Code> {
	let code = fetched.get(name);
	if (!code) {
		const download = (): Promise<WebAssembly.Module> => fetchWith(manifest.modules[name]?.url ?? name, compile);
		const early = name === firstModule ? globalThis.earlyModule : undefined;
		code = (early?.catch(download) ?? download()).then((module) => ({ name, module }));
		code.catch(() => fetched.delete(name));
		fetched.set(name, code);
	}
	return code;
}
