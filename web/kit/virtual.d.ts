// What the site's bundler provides.
declare module "virtual:figures" {
	const figures: Record<string, () => Promise<{ default: import("./figure.ts").FigureDefinition }>>;
	export default figures;
}

declare module "*.css";
