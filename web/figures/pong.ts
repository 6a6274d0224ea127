import { defineFigure } from "../kit/index.ts";
import { buildExperiment } from "./dish/experiment.ts";

export default defineFigure<"dish" | "pong">({ settings: "pong", build: buildExperiment });
