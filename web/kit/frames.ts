// The page's one frame loop. It is not scheduled while nothing moves, and browsers halt it in hidden tabs.

/** Gets the seconds since the last frame, and the milliseconds that it may spend on model steps. */
export type Mover = (seconds: number, budgetMs: number) => void;

const frameBudgetMs = 10;
/** Displays faster than 60 Hz skip frames, which would only cost battery. */
const shortestFrameMs = 12;
/** After a stall or a hidden tab, time does not catch up. */
const longestFrameMs = 100;

const movers = new Set<Mover>();
let scheduled = false;
let lastFrame: number | undefined;

function frame(now: number): void {
	scheduled = movers.size > 0;
	if (scheduled) requestAnimationFrame(frame);
	const elapsedMs = lastFrame === undefined ? shortestFrameMs : now - lastFrame;
	if (elapsedMs < shortestFrameMs) return;
	const seconds = Math.min(elapsedMs, longestFrameMs) / 1000;
	lastFrame = now;
	for (const move of movers) move(seconds, frameBudgetMs / movers.size);
}

export function setMoving(mover: Mover, moving: boolean): void {
	if (moving) movers.add(mover);
	else movers.delete(mover);
	if (moving && !scheduled) {
		scheduled = true;
		lastFrame = undefined;
		requestAnimationFrame(frame);
	}
}

/** No frame takes more steps than this, however little they seem to cost. */
const mostStepsEver = 5000;
/** So many steps of any model make a short frame. */
const safeSteps = 100;

/**
 * Learns how many steps fit a budget from how long past calls took. An idle model, such as a finished
 * game, takes any number in no time, so the limit has a ceiling and falls when the model is changed.
 */
export class StepLimit {
	most = 1;
	/** The cost of a call that does next to nothing but draw. */
	private overheadMs = Number.POSITIVE_INFINITY;

	record(steps: number, elapsedMs: number, budgetMs: number): void {
		this.overheadMs = Math.min(this.overheadMs, elapsedMs);
		const room = (budgetMs + this.overheadMs) / Math.max(elapsedMs, 0.1);
		if (steps > 0 && (room < 1 || steps >= this.most)) {
			this.most = Math.max(1, Math.floor(Math.min(steps * room, 1.5 * steps + 1, mostStepsEver)));
		}
	}

	/** The model has been changed, and its steps may now cost far more. */
	relearn(): void {
		this.most = Math.min(this.most, safeSteps);
	}
}
