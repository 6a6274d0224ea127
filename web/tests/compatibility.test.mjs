// The built site uses nothing that the oldest supported browsers lack, going by MDN's compatibility data.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { parse, walk } from "css-tree";
import { parseHTML } from "linkedom";
import { root } from "./site.mjs";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** As in internal/site/bundle.go. */
const oldest = { safari: "16.4", safari_ios: "16.4", chrome: "123", firefox: "128" };

/** What the site uses although some of these browsers lack it, since it reads and works the same there. */
const dispensable = [
	/^(cursor|:selection)/, // nothing to show on a touch screen
	/^fetchpriority=/, // a download shares the line less politely
	/^text-wrap/, // lines break less evenly
	/^(@page|orphans|widows|break-(before|after): avoid)/, // paper gets the browser's own margins and breaks
	/^\.(range|transition)\(/, // d3's methods, which only share a name with a browser's
];

function lacking(feature) {
	const has = (browser, version) =>
		[feature.__compat.support[browser]].flat().some((support) => {
			if (!support?.version_added || support.version_added === "preview") return false;
			if (support.flags || support.prefix || support.alternative_name) return false;
			const upTo = (release) => release?.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
			return upTo(support.version_added) && !upTo(support.version_removed);
		});
	return feature?.__compat ? Object.keys(oldest).filter((browser) => !has(browser, oldest[browser])) : [];
}

/** Takes the [name, feature] pairs that a file uses, and names those that some browser lacks. */
function unsupported(uses) {
	const faults = uses.filter(
		([name, feature]) => lacking(feature).length > 0 && !dispensable.some((it) => it.test(name)),
	);
	return [...new Set(faults.map(([name, feature]) => `${name} (${lacking(feature).join(", ")})`))];
}

function descendants(feature) {
	const children = Object.entries(feature).filter(([name]) => name !== "__compat");
	return children.flatMap((child) => [child, ...descendants(child[1])]);
}

const cssFunctions = Object.fromEntries(
	descendants(data.css.types)
		.filter(([name, feature]) => feature.__compat?.description?.startsWith(`<code>${name}()`))
		.reverse(),
);

function cssUses(source, context = "stylesheet") {
	const { properties, selectors, types, "at-rules": atRules } = data.css;
	const uses = [];
	walk(parse(source, { context, parseCustomProperty: true }), function ({ type, name, property, unit }) {
		// esbuild puts a prefixed property before the plain one wherever a browser needs it.
		const isPlain = (some) => !some.startsWith("-") && !source.includes(`-webkit-${some}:`);
		const within = this.declaration?.property;
		if (type === "Declaration" && isPlain(property)) uses.push([property, properties[property]]);
		if (type === "Identifier" && within && isPlain(within))
			uses.push([`${within}: ${name}`, properties[within]?.[name]]);
		if (type === "Function") uses.push([`${name}()`, cssFunctions[name]]);
		if (type === "Dimension") uses.push([`the unit ${unit}`, types.length[unit]]);
		if (type === "Atrule") uses.push([`@${name}`, atRules[name]]);
		if (type === "NestingSelector") uses.push(["nesting", selectors.nesting]);
		if (type.startsWith("Pseudo") && !name.startsWith("-")) uses.push([`:${name}`, selectors[name]]);
	});
	return uses;
}

function htmlUses(source) {
	const { elements, global_attributes: anywhere } = data.html;
	return [...parseHTML(source).document.querySelectorAll("*")].flatMap(({ localName: tag, attributes }) => [
		[`<${tag}>`, elements[tag]],
		...[...attributes].flatMap(({ name, value }) =>
			name === "style" ? cssUses(value, "declarationList") : [[`${name}=`, elements[tag]?.[name] ?? anywhere[name]]],
		),
	]);
}

const interfaces = { ...data.api, ...data.javascript.builtins, ...data.javascript.builtins.Intl };

/** For each member's name, the best supported feature that has it, since a script does not say whose it is. */
const members = new Map();
for (const [key, feature] of Object.values(interfaces).flatMap(Object.entries)) {
	const name = key.replace(/_static$/, "");
	if (!members.has(name) || lacking(feature).length < lacking(members.get(name)).length) members.set(name, feature);
}

/** name(…), but neither a method's call nor its definition. */
const globalCall = /(?<![.\w$])([a-z]\w{5,})\((?![^()]*\)\{)/g;

/** Goes by names: classes, their static members, and methods that no script of the site defines. */
function scriptUses(source) {
	const found = (pattern) => [...source.matchAll(pattern)].map((match) => match.slice(1));
	const defined = new Set(found(/(?<![.\w$])([a-z]\w+)[(:=,}]/g).flat());
	return [
		...found(/\bnew (?:Intl\.)?([A-Z]\w{3,})/g).map(([name]) => [name, interfaces[name]]),
		...found(/(?<![.\w$])([A-Z]\w{2,}|document|navigator)\.(\w+)/g).map(([owner, name]) => {
			const features = interfaces[owner[0].toUpperCase() + owner.slice(1)];
			return [`${owner}.${name}`, features?.[`${name}_static`] ?? features?.[name]];
		}),
		...found(globalCall).map(([name]) => [name, data.api.Window[name] ?? data.api[name]]),
		...found(/\.(\w{3,})\(/g).flatMap(([name]) => (defined.has(name) ? [] : [[`.${name}()`, members.get(name)]])),
	];
}

function built(extension) {
	const names = readdirSync(join(root, "dist"), { recursive: true }).filter((name) => name.endsWith(extension));
	return names.map((name) => readFileSync(join(root, "dist", name), "utf8"));
}

test("the check finds what Safari 16.4 lacks", () => {
	const uses = [
		...cssUses("a{--ink:light-dark(red,blue);& b{field-sizing:content}}@starting-style{a{top:0}}"),
		...htmlUses("<html><body><nav popover></nav></body></html>"),
		...scriptUses("note.togglePopover();Object.groupBy(a,b);new Highlight;requestIdleCallback(f);list.at(-1)"),
	];
	const css = ["light-dark()", "nesting", "field-sizing", "field-sizing: content", "@starting-style"];
	assert.deepEqual(
		unsupported(uses).map((fault) => fault.split(" (")[0]),
		[...css, "popover=", "Highlight", "Object.groupBy", "requestIdleCallback", ".togglePopover()", ".groupBy()"],
	);
});

test("the styles suit the oldest browsers", () => {
	assert.deepEqual(unsupported(built(".css").flatMap((source) => cssUses(source))), []);
});

test("the pages suit the oldest browsers", () => {
	assert.deepEqual(unsupported(built(".html").flatMap(htmlUses)), []);
});

test("the scripts suit the oldest browsers", () => {
	assert.deepEqual(unsupported(scriptUses(built(".js").join("\n"))), []);
});
