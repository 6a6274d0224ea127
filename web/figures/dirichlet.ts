import { byLevel, controls, defineFigure, fixed, html, readouts } from "../kit/index.ts";
import { actionTable, burstButton, numbers, senders } from "./toys/actions.ts";
import { Triangle } from "./toys/triangle.ts";

export default defineFigure({
	settings: "dirichlet",
	build(fig) {
		const left = fig.panel({ span: 6 });
		const triangle = new Triangle(left);
		const key = byLevel(
			"The purple cloud covers the habits it finds believable. The dot is its best guess.",
			"Purple shows the belief’s density, on a square-root scale. The dot is its mean.",
		);
		left.append(html("p", { class: "kit-note" }, key));

		const side = fig.panel({ span: 6 });
		side.classList.add("toy-side");
		const send = (letter = ""): void => fig.set({ bursts: fig.values.bursts + letter });
		const [tallies, showTallies] = numbers(byLevel("Tally", "Tally α"), "alpha", 1);
		const buttons = senders(fig, { pattern: (action) => send("lrf"[action]) });
		const showChances = actionTable(side, byLevel("Best guess", "Mean"), [tallies, buttons]);
		const forgetting = controls(fig, ["kappa"], { parent: side, plain: { kappa: "How much noise erases" } });
		forgetting.append(burstButton(fig, "noise", "Send noise", () => send("n")));
		const show = readouts(side, {
			entropy: byLevel("Uncertainty", "Entropy H"),
			total: byLevel("All tallies", "Evidence Σα"),
			plasticity: byLevel("Open to change", "Plasticity 1/(Σα+1)"),
		});

		fig.onStart(() => {
			const { bursts, density, mean, alpha, entropy, total, plasticity } = fig.call("dirichlet.believe", fig.settings);
			if (bursts) fig.record({ bursts });
			const tally = alpha.map((value) => fixed(value, 1)).join(", ");
			triangle.shade(density, `The belief over the triangle, for tallies of ${tally} for left, right and fire.`);
			triangle.moveDot(mean);
			showChances(mean);
			showTallies(alpha);
			show({ entropy: `${fixed(entropy, 2)} bits`, total: fixed(total, 1), plasticity: fixed(plasticity, 3) });
		});
	},
});
