// Working and reading any figure, without knowing which it is. These run in the page: give them to `figure.evaluate`.

/** What a reader would compare: settings and readouts by name, then every control, word and chart line in order. */
export function whatIsShown(figure) {
	const all = (selector) => [...figure.querySelectorAll(`.kit :is(${selector})`)];
	const stateOf = (control) => (/radio|checkbox/.test(control.type) ? control.checked : control.value);
	const settingIn = (field) => {
		const radio = field.querySelector("[type=radio]:checked");
		return radio ? radio.value : stateOf(field.querySelector("input, select"));
	};
	// biome-ignore lint/performance/useDomNodeTextContent: only the words on show count
	const [words, notice] = [".kit", ".kit-notice"].map((part) => figure.querySelector(part).innerText);
	return {
		settings: Object.fromEntries(all("[data-setting]").map((field) => [field.dataset.setting, settingIn(field)])),
		readouts: Object.fromEntries(all("[data-readout]").map((cell) => [cell.dataset.readout, cell.textContent])),
		controls: all("input, select")
			.filter((control) => control.checkVisibility() || control.closest("details"))
			.map((control) => `${control.labels[0]?.textContent ?? control.ariaLabel}: ${stateOf(control)}`),
		words: words.replace(notice, "").split("\n").filter(Boolean),
		lines: all(".kit-chart path")
			.filter((path) => path.checkVisibility())
			.map((path) => path.getAttribute("d")?.slice(-40)),
	};
}

/** Gives every control another value. Those that act on the running model are then changed again, between steps. */
export async function changeEveryControl(figure) {
	const all = (selector) => [...figure.querySelectorAll(`.kit :is(${selector})`)];
	const step = () => all(":has(> .kit-count) > [title=Step]")[0]?.click();
	const count = () => all(".kit-count")[0]?.textContent;

	/** Returns the control's value and another one, with a function that sets either. */
	const choicesOf = (control) => {
		const click = (input, checked) => input.checked !== checked && input.click();
		const enter = (value) => {
			control.value = value;
			for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
		};
		if (control.type === "checkbox") return [control.checked, !control.checked, (on) => click(control, on)];
		if (control.role === "radiogroup") {
			const [own, other] = [":checked", ":not(:checked)"].map((state) => control.querySelector(`input${state}`));
			return [own, other, (radio) => radio && click(radio, true)];
		}
		if (control.options) {
			const others = [...control.options].filter((option) => !option.selected && !option.disabled);
			return [control.value, others.at(-1)?.value ?? control.value, enter];
		}
		const [value, stride] = [Number(control.value), Number(control.step) || Math.abs(control.value) / 8 || 0.01];
		return [value, value + stride <= Number(control.max) ? value + stride : value - stride, enter];
	};

	const live = [];
	for (const control of all("select, [role=radiogroup], [type=checkbox], [type=range], [type=number]")) {
		if (control.disabled || !control.isConnected) continue;
		step();
		const [before, [own, other, set]] = [count(), choicesOf(control)];
		set(other);
		if (count() === before) live.push({ own, other, set });
		await Promise.resolve();
	}
	for (const { own, other, set } of count() ? live : []) {
		for (const value of [own, other]) {
			set(value);
			step();
		}
	}
	for (const handle of all(".kit-handle")) handle.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
	step();
}
