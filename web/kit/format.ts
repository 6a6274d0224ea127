// Numbers as the article writes them, with a true minus sign.
import { format } from "d3-format";

/** 12,345 */
export const count: (value: number) => string = format(",.0f");

/** 1.2k, 8M */
export const compact: (value: number) => string = format(".3~s");

const threeDigits = format(",.3~r");

/** Three significant digits, but every digit before the point: 0.0312, 57.4, 12,345. */
export function rounded(value: number): string {
	return Math.abs(value) >= 1000 ? count(value) : threeDigits(value);
}

export function fixed(value: number, decimals: number): string {
	return format(`,.${decimals}f`)(value);
}

export function withUnit(text: string, unit = ""): string {
	return unit === "" || unit === "%" ? text + unit : `${text} ${unit}`;
}

/** 45 s, 3 min 05 s */
export function duration(seconds: number): string {
	const whole = Math.round(seconds);
	return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${String(whole % 60).padStart(2, "0")} s`;
}
