// Typesets a JSON list of formulas from standard input, for the site generator.
import { json } from "node:stream/consumers";
import katex from "katex";

const tints = ["pattern", "noise", "sensory", "motor", "positive", "negative"];
const macros = Object.fromEntries(tints.map((tint) => [`\\${tint}`, `\\htmlClass{tint-${tint}}{#1}`]));

/** KaTeX repeats each formula's TeX inside its MathML, in two elements that nothing reads. */
const sourceCopy = /<\/?semantics>|<annotation .*?<\/annotation>/gs;

function typeset({ tex, display }) {
	try {
		const trust = ({ command }) => command === "\\htmlClass";
		const html = katex.renderToString(tex, { displayMode: display, macros, trust, strict: false });
		return { html: html.replace(sourceCopy, "") };
	} catch (error) {
		return { error: error.message };
	}
}

process.stdout.write(JSON.stringify((await json(process.stdin)).map(typeset)));
