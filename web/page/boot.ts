// Runs before the first paint, so that the page never flashes the wrong level or theme.
import { restore } from "./preferences";

const root = document.documentElement;
root.dataset.scripts = location.protocol === "file:" ? "file" : "on";
restore("theme");
if (root.dataset.page === "index") restore("level");
