import { choose } from "./preferences";

export function connectThemeButton(): void {
	const button = document.querySelector("button.theme");
	if (!button) return;
	const systemDark = matchMedia("(prefers-color-scheme: dark)");
	const isDark = (): boolean =>
		(document.documentElement.dataset.theme ?? (systemDark.matches ? "dark" : "")) === "dark";
	const show = (): void => button.setAttribute("aria-pressed", String(isDark()));
	show();
	document.addEventListener("themechange", show);
	systemDark.addEventListener("change", () => document.dispatchEvent(new Event("themechange")));
	button.addEventListener("click", () => choose("theme", isDark() ? "light" : "dark"));
}
