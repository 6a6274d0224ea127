// Two players on one course, stepped in a worker. A frame is asked for only when the last has come, so a slow circuit
// plays slowly and never holds up the page.
import type { Handle, WorkbenchFrame } from "../../engine/exports.gen.ts";
import type { Bytes } from "../../engine/wire.ts";
import type { Tick } from "../../kit/index.ts";
import type { Bench } from "./bench.ts";

/** Steps that are owed beyond these are dropped. */
const mostOwed = 16;

export class Match {
	private owed = { steps: 0, next: false, clock: 0, between: 1 };
	private state: "idle" | "asking" | "behind" | "ended" = "idle";

	constructor(
		private readonly fig: Bench,
		private readonly match: Handle<"WorkbenchMatch">,
		private readonly draw: (frame: WorkbenchFrame) => void,
	) {}

	/** `next` begins another course first. */
	advance(tick: Partial<Tick>, next = false): void {
		const { owed } = this;
		this.owed = {
			...owed,
			...tick,
			steps: Math.min(mostOwed, owed.steps + (tick.steps ?? 0)),
			next: next || owed.next,
		};
		if (this.state === "idle") this.fig.attempt(() => this.catchUp());
		else if (this.state === "asking") this.state = "behind";
	}

	async coach(rival: boolean, checkpoint: Bytes): Promise<void> {
		await this.fig.ask("workbench.coach", { match: this.match, rival, checkpoint }).catch((error) => this.fail(error));
	}

	end(): void {
		this.state = "ended";
		this.fig.release(this.match);
	}

	private async catchUp(): Promise<void> {
		const { match, owed } = this;
		[this.state, this.owed] = ["asking", { ...owed, steps: 0, next: false }];
		const frame = await this.fig.ask("workbench.advance", { match, ...owed }).catch((error) => this.fail(error));
		const state: string = this.state;
		if (!frame || state === "ended") return;
		this.state = "idle";
		this.draw(frame);
		if (state === "behind") this.advance({});
	}

	/** A call that was on its way when the match ended finds it gone, which is no fault. */
	private fail(error: unknown): undefined {
		if (this.state === "ended") return undefined;
		this.state = "ended";
		throw error;
	}
}
