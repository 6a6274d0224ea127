import { mountFigures } from "../kit/mount";

mountFigures();
