// Buttons that add names to the "silence" setting, and take them away again.
import { button, type Figure, setAttributes } from "../../kit/index.ts";

export class Silencer {
	private readonly switches: [button: HTMLButtonElement, names: () => string[]][] = [];

	constructor(private readonly fig: Figure<"fly-live">) {}

	/** What is silenced now. */
	get names(): string[] {
		return this.fig.values.silence
			.split(/[+,]/)
			.map((name) => name.trim())
			.filter(Boolean);
	}

	/** The button is disabled while `parts` names nothing. */
	switch(label: string, parts: () => string[]): HTMLButtonElement {
		const element = button(this.fig, label, () => {
			const others = this.names.filter((name) => !parts().includes(name));
			this.fig.set({ silence: (this.covers(parts()) ? others : [...others, ...parts()]).join("+") });
		});
		element.classList.add("fly-live-silence");
		this.switches.push([element, parts]);
		return element;
	}

	refresh(): void {
		for (const [element, parts] of this.switches) {
			setAttributes(element, { "aria-pressed": String(this.covers(parts())), disabled: parts().length === 0 });
		}
	}

	private covers(parts: string[]): boolean {
		return parts.length > 0 && parts.every((part) => this.names.includes(part));
	}
}
