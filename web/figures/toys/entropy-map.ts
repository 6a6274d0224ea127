import { type Shell, svg } from "../../kit/index.ts";
import { pathThrough, place, Triangle } from "./triangle.ts";

/** A triangle shaded by entropy, with contours. `most` is the entropy at its centre, in bits. */
export function entropyMap(fig: Shell, parent: Element): { triangle: Triangle; most: number } {
	const triangle = new Triangle(parent);
	const { field, contours, most } = fig.call("simplex.map", null);
	triangle.shade(field, "A triangle shaded by entropy, which is greatest in the middle and zero at the corners.");
	for (const { bits, lines } of contours) {
		const sparse = lines.map((line) => line.filter((_, i) => i % 10 === 0 || i === line.length - 1));
		// Each contour is named just under its highest point on the middle line.
		const onMiddle = lines.flat().filter(([left, right]) => Math.abs(left - right) < 1e-6);
		const top = Math.min(...onMiddle.map((point) => place(point).y));
		triangle.marks.append(
			svg("path", { class: "toy-contour", d: sparse.map(pathThrough).join("") }),
			svg(
				"text",
				{ x: place([0, 0, 1]).x, y: top + (bits === 1.5 ? 20 : 14) },
				bits === 1.5 ? `${bits} bits` : String(bits),
			),
		);
	}
	return { triangle, most };
}
