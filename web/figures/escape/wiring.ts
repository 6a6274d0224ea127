// Each side's two types of looming cell, their bundles of contacts, and the giant fibre that they meet on.
import type { EscapeAnswer, PathwayBundle } from "../../engine/exports.gen.ts";
import { count, fixed, html, setAttributes, setText, svg } from "../../kit/index.ts";

const widestBundle = 34;

interface Source {
	label: HTMLElement;
	bundle: SVGElement;
	show(bundle: PathwayBundle, drive: number, mostContacts: number): void;
}

function source(from: number): Source {
	const name = html("strong");
	const drive = html("span", { class: "escape-drive" });
	const contacts = html("span");
	const share = html("span", { "data-levels": "medium graduate" });
	const label = html("div", { class: "escape-cells" }, name, drive, contacts, share);
	const to = 100 + (from - 100) / 4;
	const path = svg("path", { class: "escape-bundle", d: `M${from} 0C${from} 34 ${to} 26 ${to} 60` });
	return {
		label,
		bundle: path,
		show(bundle, u, mostContacts) {
			setText(name, bundle.type);
			setText(drive, `drive ${fixed(u, 2)}`);
			setText(contacts, `${count(bundle.contacts)} contacts`);
			setText(share, `${fixed(100 * bundle.weight, 0)}% of input`);
			setAttributes(path, { "stroke-width": (widestBundle * bundle.contacts) / mostContacts });
			for (const element of [label, path]) element.style.setProperty("--lit", String(u));
		},
	};
}

function side(name: "Left" | "Right"): { element: HTMLElement; sources: Source[]; show(activity: number): void } {
	const sources = [source(50), source(150)];
	const value = html("strong", { "data-readout": name.toLowerCase() });
	const meter = html("div", { class: "escape-meter" });
	const fibre = html("div", { class: "escape-fibre" }, html("span", {}, `${name} giant fibre`), value, meter);
	const element = html(
		"div",
		{ class: "escape-side", role: "group", "aria-label": `${name} side of the brain` },
		html("span", { class: "escape-eye-name" }, `${name} eye`),
		...sources.map(({ label }) => label),
		svg("svg", { viewBox: "0 0 200 60", "aria-hidden": "true" }, ...sources.map(({ bundle }) => bundle)),
		fibre,
	);
	const show = (activity: number): void => {
		setText(value, fixed(activity, 3));
		fibre.style.setProperty("--lit", String(Math.max(0, activity)));
	};
	return { element, sources, show };
}

export function wiring(parent: Element): (bundles: PathwayBundle[], answer: EscapeAnswer) => void {
	const sides = [side("Left"), side("Right")];
	const sources = sides.flatMap((each) => each.sources);
	parent.append(html("div", { class: "escape-wiring" }, ...sides.map(({ element }) => element)));
	return (bundles, answer) => {
		const mostContacts = Math.max(1, ...bundles.map(({ contacts }) => contacts));
		for (const [i, bundle] of bundles.entries()) sources[i]?.show(bundle, answer.drives[i] ?? 0, mostContacts);
		for (const [i, activity] of answer.fibres.entries()) sides[i]?.show(activity);
	};
}
