// Typesets a JSON list of formulas from standard input, for the site generator.
import { json } from "node:stream/consumers";
import katex from "katex";

const tints = ["pattern", "noise", "sensory", "motor", "positive", "negative"];
const macros = Object.fromEntries(tints.map((tint) => [`\\${tint}`, `\\htmlClass{tint-${tint}}{#1}`]));

function typeset({ tex, display }) {
	try {
		const trust = ({ command }) => command === "\\htmlClass";
		return { html: katex.renderToString(tex, { displayMode: display, macros, trust, strict: false }) };
	} catch (error) {
		return { error: error.message };
	}
}

process.stdout.write(JSON.stringify((await json(process.stdin)).map(typeset)));
