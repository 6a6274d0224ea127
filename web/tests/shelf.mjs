// Reading and driving the training figure's shelf.
import { press, readout, saved, until } from "./site.mjs";

export const shelf = (figure) => figure.locator(".shelf-list li");
export const names = (figure) =>
	figure.getByLabel("Name", { exact: true }).evaluateAll((all) => all.map(({ value }) => value));
export const notice = (figure) => figure.locator(".kit-notice:not(:empty)").textContent();
export const finished = (figure) =>
	shelf(figure)
		.first()
		.filter({ hasNotText: /in training|unfinished/ })
		.waitFor({ timeout: 120_000 });
export const exported = async (figure) => String(await saved(shelf(figure).first(), "Export"));

export async function trainPartWay(figure) {
	await press(figure, "Train");
	await shelf(figure).waitFor();
	await until(() => readout(figure, "decisions"));
}
