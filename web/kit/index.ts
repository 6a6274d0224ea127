// Everything a figure is made from. docs/figures.md is the guide.
export { loadPathway, share, siteCircuit } from "../engine/engine.ts";
export { fetchBytes, fetchJson, manifest } from "../engine/manifest.ts";
export type { Run } from "../engine/run.ts";
export type { Animation, Tick } from "./animation.ts";
export { button, relabel, row } from "./button.ts";
export { type PixelCanvas, pixelCanvas } from "./canvas.ts";
export { Chart } from "./chart/chart.ts";
export type { Line, Marks } from "./chart/marks.ts";
export { type Row, RowChart } from "./chart/rows.ts";
export { choice, controls, fold, menu, toggle } from "./controls.ts";
export { byLevel, html, setAttributes, setText, signedColour, svg, type Tone, uniqueId } from "./dom.ts";
export { defineFigure, type Figure } from "./figure.ts";
export { download, downloadCsv, fileImport } from "./files.ts";
export { compact, count, duration, fixed, rounded, withUnit } from "./format.ts";
export { draggable, gameKeys, type Point, pointerPosition } from "./input.ts";
export { runBar } from "./progress.ts";
export { readouts } from "./readouts.ts";
export type { Shell } from "./shell.ts";
