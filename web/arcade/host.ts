// What the page gives the Go program in wasm/arcade, which polls it once a frame.
import type { Bytes } from "../engine/wire.ts";

/** A checkpoint or a saved culture, with the circuit that it needs if that is not the site's. */
export interface Brain {
	name: string;
	bytes: Bytes;
	source: "opened" | "shelf" | "build";
	circuit?: Bytes;
}

/** A point, in shares of the canvas's width and height. */
export interface Tap {
	x: number;
	y: number;
}

export interface News {
	/** A touch that began and ended since the previous poll, which Ebitengine never reports. */
	tap?: Tap;
	/** The game lost the keyboard or was hidden since the previous poll. */
	interrupted: boolean;
	brain?: Brain;
	notice?: string;
}

export interface Host {
	circuit: Bytes;
	pathway?: Bytes;
	game: string;
	seed: number;
	still: boolean;
	hasFullScreen: boolean;
	/** The program has started, and reads files of at most so many bytes. */
	ready(fileLimit: number): void;
	fail(reason: string): void;
	announce(status: string): void;
	poll(): News;
}

declare global {
	var arcadeHost: Host;
}

export class Inbox {
	interrupted = false;
	notice?: string;
	/** A touch that began since the previous poll. */
	touch?: Tap & { ended?: boolean };
	readonly brains: Brain[] = [];

	take(): News {
		const { interrupted, notice, touch } = this;
		this.interrupted = false;
		this.notice = undefined;
		this.touch = undefined;
		return { interrupted, notice, brain: this.brains.shift(), tap: touch?.ended ? touch : undefined };
	}
}
