// The dish as a ring of cells, with a thread for each synapse from the two electrodes to the two pools.
import type { AvoidanceFrame } from "../../engine/exports.gen.ts";
import { type Point, setAttributes, setText, svg, uniqueId } from "../../kit/index.ts";
import { dial, onArc } from "../dish/culture.ts";

const groupCells = 10;
const ringRadius = 88;
/** The angle between neighbouring cells. */
const cellDegrees = 4.8;

/** The middle of each group, in degrees clockwise from the top, in the order of a frame's cells. */
const electrodeAngles = [-63, -117];
const poolAngles = [63, 117];
const idleRows = [0, 180].flatMap((degrees) => [90, 98, 106].map((radius) => ({ degrees, radius })));

/** A group's cells, from left to right or from top to bottom. */
function along(degrees: number, radius = ringRadius): Point[] {
	const downward = degrees < 0 ? -1 : 1;
	return Array.from({ length: groupCells }, (_, k) =>
		onArc(radius, degrees + downward * cellDegrees * (k - (groupCells - 1) / 2)),
	);
}

function cellsAt(points: Point[], r: number): SVGElement[] {
	return points.map(({ x, y }) => svg("circle", { class: "dish-cell", cx: x, cy: y, r }));
}

/** A name that lies along the rim. */
function nameAt(degrees: number, text: string): SVGElement {
	const { x, y } = onArc(104, degrees);
	const upright = Math.abs(degrees) > 90 ? degrees + 180 : degrees;
	return svg("text", { transform: `translate(${x},${y}) rotate(${upright})`, dy: "0.35em" }, text);
}

/** Threads lean toward their groups' middles, so that each hundred reads as one bundle. */
function threads(): SVGElement[] {
	const ends = (angles: number[]): { cell: Point; waist: string }[] =>
		angles.flatMap((degrees) => {
			const middle = onArc(ringRadius, degrees);
			return along(degrees).map((cell) => ({
				cell,
				waist: `${Math.round(0.2 * middle.x)},${(0.3 * middle.y + 0.4 * cell.y).toFixed(1)}`,
			}));
		});
	return ends(electrodeAngles).flatMap((from) =>
		ends(poolAngles).map((to) =>
			svg("path", { d: `M${from.cell.x},${from.cell.y}C${from.waist} ${to.waist} ${to.cell.x},${to.cell.y}` }),
		),
	);
}

function summary({ latest: { toward, away } }: AvoidanceFrame): string {
	const [right, wrong] = [toward, away].map(Math.round);
	return `The dish. Links that steer toward the ball are at ${right}% of full strength, the others at ${wrong}%.`;
}

/** Adds the dish, and returns the function that shows a frame. */
export function drawDish(parent: Element): (frame: AvoidanceFrame) => void {
	const electrodes = electrodeAngles.flatMap((degrees) => cellsAt(along(degrees), 3));
	const pools = poolAngles.flatMap((degrees) => cellsAt(along(degrees), 3));
	const idle = idleRows.flatMap(({ degrees, radius }) => cellsAt(along(degrees, radius), 1.9));
	const senses = electrodeAngles.map((degrees, i) => nameAt(degrees, i === 0 ? "Above" : "Below"));
	const actions = poolAngles.map((degrees) => nameAt(degrees, ""));
	const [links, colours] = [threads(), uniqueId()];
	const stop = (tone: string, offset: number): SVGElement =>
		svg("stop", { offset, style: `stop-color:var(--${tone})` });
	const gradient = svg("linearGradient", { id: colours, gradientUnits: "userSpaceOnUse", x1: -50, x2: 50 });
	gradient.append(stop("sensory", 0), stop("motor", 1));
	const picture = svg(
		"svg",
		{ class: "dish-culture", viewBox: "-122 -122 244 244", role: "img" },
		svg("defs", {}, gradient),
		svg("circle", { class: "dish-glass", r: 119 }),
		svg("circle", { class: "dish-medium", r: 116 }),
		svg("g", { class: "avoidance-threads", stroke: `url(#${colours})` }, ...links),
		svg("g", { class: "avoidance-idle" }, ...idle),
		svg("g", { class: "dish-electrode" }, ...electrodes, ...senses),
		svg("g", { class: "dish-pool" }, ...pools, ...actions),
	);
	parent.append(picture);

	const lights = [...electrodes, ...pools, ...idle].map((cell) => dial(cell, "fill-opacity"));
	const strengths = links.map((link) => dial(link, "stroke-opacity"));
	return (frame) => {
		for (const [i, light] of lights.entries()) light(frame.cells[i] ?? 0);
		// Cubed, or a hundred middling threads would look as bright as a hundred strong ones.
		for (const [i, strength] of strengths.entries()) strength((frame.weights[i] ?? 0) ** 3);
		for (const [i, name] of actions.entries()) setText(name, (i === 0) === frame.swapped ? "Down" : "Up");
		setAttributes(picture, { "aria-label": summary(frame) });
	};
}
