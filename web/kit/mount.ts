// Brings the page's figures to life shortly before they are seen, and again if the engine restarts.
// Those that the reader has only watched are put away once they are far from view.
import figures from "virtual:figures";
import { engineReady, onEngineCrash } from "../engine/engine.ts";
import { EngineCrash } from "../engine/instance.ts";
import { MissingFile } from "../engine/manifest.ts";
import { moduleOf } from "../engine/modules.ts";
import { html } from "./dom.ts";
import { Figure, type FigureDefinition, type Group } from "./figure.ts";
import { type Link, linkedFigure, openedAlone } from "./link.ts";
import { collectEarlierPages, declineToBeKept } from "./memory.ts";
import { connectMentions } from "./parts.ts";
import { sentence } from "./shell.ts";
import "./layout.css";
import "./controls.css";
import "./chart/chart.css";

/** A figure that crashes the engine twice within this time waits for the reader to retry. */
const crashMemoryMs = 30_000;

const mounted = new Map<HTMLElement, Figure<Group>>();
const lastCrash = new Map<HTMLElement, number>();
/** The markup of each started figure's still, and where each that has been put away had got to. */
const stills = new Map<HTMLElement, string>();
const resting = new Map<HTMLElement, Link>();
/** The figures that the reader has used, which may hold work that no link could bring back. */
const used = new Set<HTMLElement>();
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
	const crashed = mounted.get(element);
	try {
		await figure.open(definition, crashed ? { texts: crashed.texts } : resting.get(element));
		if (engine !== engineReady()) throw new EngineCrash("the engine restarted meanwhile");
	} catch (error) {
		figure.dispose();
		throw error;
	}
	if (crashed) figure.notify("The engine failed and was restarted, so this figure has begun again.");
	mounted.set(element, figure);
	resting.delete(element);
	const stage = element.querySelector(".figure-stage");
	if (!stills.has(element)) stills.set(element, stage?.innerHTML ?? "");
	stage?.replaceChildren(figure.root);
	element.dataset.state = "ready";
}

/** Gives a figure's memory back and shows its still. It starts again where it was when it next comes near. */
function putAway(element: HTMLElement): void {
	const [figure, stage] = [mounted.get(element), element.querySelector<HTMLElement>(".figure-stage")];
	if (!figure || !stage || element.dataset.state !== "ready" || used.has(element)) return;
	resting.set(element, figure.present().link);
	mounted.delete(element);
	stage.style.setProperty("--kept-height", stage.offsetHeight > 0 ? `${stage.offsetHeight}px` : "auto");
	figure.dispose();
	stage.innerHTML = stills.get(element) ?? "";
	delete element.dataset.state;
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

function watchDistances(elements: HTMLElement[]): void {
	const startNear = (entries: IntersectionObserverEntry[]): void => {
		// The figure on screen goes first.
		const distance = (entry: IntersectionObserverEntry): number => Math.abs(entry.boundingClientRect.top);
		for (const entry of entries.sort((a, b) => distance(a) - distance(b))) {
			const element = entry.target as HTMLElement;
			if (entry.isIntersecting && !element.dataset.state) enqueue(element);
		}
	};
	const putAwayFar = (entries: IntersectionObserverEntry[]): void => {
		const latest = new Map(entries.map(({ target, isIntersecting }) => [target as HTMLElement, isIntersecting]));
		for (const [element, isWithin] of latest) if (!isWithin) putAway(element);
	};
	const observers = [
		new IntersectionObserver(startNear, { rootMargin: "150% 0px" }),
		new IntersectionObserver(putAwayFar, { rootMargin: "400% 0px" }),
	];
	const allowKeeping = declineToBeKept();
	for (const element of elements) {
		const noteUse = (): void => {
			used.add(element);
			allowKeeping();
		};
		for (const observer of observers) observer.observe(element);
		// A finger that only scrolls past ends in pointercancel.
		for (const use of ["pointerup", "click", "keydown", "input", "change", "drop"]) {
			element.addEventListener(use, noteUse, { capture: true });
		}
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
	if (elements.length === 0) return;
	// The download need not wait for layout. If it fails, each figure will try again and say so.
	engineReady().catch(() => undefined);
	if (linked) used.add(linked);
	connectMentions();
	watchDistances(elements);
	collectEarlierPages();
}
