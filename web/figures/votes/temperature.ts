// A slider over temperatures that grow by ratios, since the scores lie tens apart and play is at a tenth.
import { type Figure, html, rounded, setText, uniqueId } from "../../kit/index.ts";

const stops = [0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 4, 6, 10, 20, 50, 100, 200, 500];

export function temperatureSlider(fig: Figure<"votes">): HTMLElement {
	const [id, last] = [uniqueId(), stops.length - 1];
	const input = html("input", { id, type: "range", min: 0, max: last, step: 1 });
	const output = html("span", { class: "kit-value", "aria-hidden": "true" });
	input.addEventListener("input", () => fig.set({ temperature: stops[Number(input.value)] }));
	fig.watch(() => {
		const { temperature } = fig.values;
		const stop = stops.findLastIndex((each) => each <= temperature);
		setText(output, rounded(temperature));
		input.value = String(stop);
		input.setAttribute("aria-valuetext", output.textContent);
		input.style.setProperty("--filled", `${(100 * stop) / last}%`);
	});
	const label = html("label", { for: id }, "Temperature");
	const field = html("div", { class: "kit-field", "data-setting": "temperature" }, label, output, input);
	return html("div", { class: "kit-controls" }, field);
}
