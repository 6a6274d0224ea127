// Brings the page's figures to life shortly before they are seen, and again if the engine restarts.
import figures from "virtual:figures";
import { engineReady, onEngineCrash } from "../engine/engine.ts";
import { EngineCrash } from "../engine/instance.ts";
import { MissingFile } from "../engine/manifest.ts";
import { moduleOf } from "../engine/modules.ts";
import { html } from "./dom.ts";
import { Figure, type FigureDefinition, type Group } from "./figure.ts";
import { linkedFigure, openedAlone } from "./link.ts";
import { sentence } from "./shell.ts";
import "./layout.css";
import "./controls.css";
import "./chart/chart.css";

/** A figure that crashes the engine twice within this time waits for the reader to retry. */
const crashMemoryMs = 30_000;

const mounted = new Map<HTMLElement, Figure<Group>>();
const lastCrash = new Map<HTMLElement, number>();
let queue = Promise.resolve();

/** Fetches a figure's script, the first module, and the module that has the figure's settings. */
async function fetchFigure(element: HTMLElement): Promise<FigureDefinition> {
	const load = figures[element.dataset.figure ?? ""];
	if (!load) throw new Error(`there is no figure called ${element.dataset.figure}`);
	const script = load().catch((cause: unknown) => {
		throw new MissingFile("its script did not arrive", { cause });
	});
	const [{ default: definition }] = await Promise.all([script, engineReady()]);
	await engineReady(moduleOf("settings", definition.settings));
	return definition;
}

/** Resolves once the figure has drawn its first frame and replaced its still. */
export async function mountFigure(element: HTMLElement): Promise<void> {
	const engine = engineReady();
	const [definition] = await Promise.all([fetchFigure(element), engine]);
	const figure = new Figure(element, definition.settings);
	try {
		await figure.open(definition, mounted.get(element)?.texts);
		if (engine !== engineReady()) throw new EngineCrash("the engine restarted meanwhile");
	} catch (error) {
		figure.dispose();
		throw error;
	}
	if (mounted.has(element)) figure.notify("The engine failed and was restarted, so this figure has begun again.");
	mounted.set(element, figure);
	element.querySelector(".figure-stage")?.replaceChildren(figure.root);
	element.dataset.state = "ready";
}

/** Mounts figures in turn, each in a task of its own so that the page keeps painting. */
function enqueue(element: HTMLElement): void {
	element.dataset.state = "loading";
	element.querySelector(".kit-failure")?.remove();
	const failed = (error: unknown): void =>
		error instanceof EngineCrash ? recover(element, error) : showFailure(element, error);
	const takeTurn = (): void => {
		queue = queue
			.then(() => mountFigure(element))
			.catch(failed)
			.then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
	};
	// A figure whose module is still on its way holds up no other.
	fetchFigure(element).then(takeTurn, failed);
}

function recover(culprit: HTMLElement, error: unknown): void {
	const repeated = performance.now() - (lastCrash.get(culprit) ?? -crashMemoryMs) < crashMemoryMs;
	lastCrash.set(culprit, performance.now());
	if (repeated) showFailure(culprit, error);
	else enqueue(culprit);
}

function showFailure(element: HTMLElement, error: unknown): void {
	if (error instanceof TypeError) console.error(error);
	const action = (label: string, act: () => void): HTMLElement =>
		Object.assign(html("button", { type: "button", class: "kit-button" }, label), { onclick: act });
	const retry = (): void => {
		for (const failed of document.querySelectorAll<HTMLElement>("figure[data-state=failed]")) enqueue(failed);
	};
	const missing = error instanceof MissingFile;
	const actions = [action("Retry", retry), missing && action("Reload the page", () => location.reload())];
	const message = html("p", {}, html("strong", {}, "This figure could not start. "), sentence(error));
	const stage = element.querySelector(".figure-stage");
	stage?.querySelector(".kit")?.setAttribute("inert", "");
	stage?.append(
		html("div", { class: "kit-failure", role: "alert" }, message, html("div", { class: "kit-row" }, ...actions)),
	);
	element.dataset.state = "failed";
}

function remountAll(): void {
	for (const [element, figure] of mounted) {
		if (figure.signal.aborted) continue;
		figure.dispose();
		if (figure.crashed) recover(element, "the engine failed twice while running it");
		else enqueue(element);
	}
}

export function mountFigures(): void {
	const elements = [...document.querySelectorAll<HTMLElement>("figure[data-figure]")];
	const linked = elements.find(({ id }) => id === linkedFigure);
	if (linked && openedAlone) {
		document.documentElement.dataset.alone = "";
		linked.classList.add("kit-alone");
		linked.removeAttribute("data-levels");
		document.body.prepend(linked);
	}
	// Where the engine cannot run, the stills stay, and each says why.
	if (document.documentElement.dataset.scripts !== "on") return;
	onEngineCrash(remountAll);
	if (linked && openedAlone) {
		enqueue(linked);
		return;
	}
	// The download need not wait for layout. If it fails, each figure will try again and say so.
	if (elements.length > 0) engineReady().catch(() => undefined);
	const observer = new IntersectionObserver(
		(entries) => {
			// The figure on screen goes first.
			const distance = (entry: IntersectionObserverEntry): number => Math.abs(entry.boundingClientRect.top);
			for (const { target } of entries
				.filter((entry) => entry.isIntersecting)
				.sort((a, b) => distance(a) - distance(b))) {
				observer.unobserve(target);
				enqueue(target as HTMLElement);
			}
		},
		{ rootMargin: "200% 0px" },
	);
	for (const element of elements) observer.observe(element);
}
