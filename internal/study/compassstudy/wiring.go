package compassstudy

import (
	"slices"

	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/play/heading"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/audit"
)

func init() {
	register(study.Study{
		Name: "compass-wiring", Title: "Keeping a heading in the dark",
		Question: "Does the measured wiring of a fly's compass help it to keep a heading?",
		Method: "Each graph gets the same search for the model's nine numbers, with eight starts, k on a log scale, " +
			"and both a cue taken from its own wiring and random ones. A ridge readout is then fitted on 400 " +
			"trials, and the error is its mean after 50 ticks in the dark on 1,000 fresh ones; guessing gives " +
			"90 degrees. Each seed draws a fresh null graph. Roles are EPG, PEG, left PEN and right PEN. The " +
			"uniform inhibition is ours, and is not measured. With no circuit the readout has only the present " +
			"turning rate.",
		Ladder: true, Published: study.Size{Replicates: 20, Effort: 1},
	}, ladder)
}

// ladder is the audit's, and then the designed ring.
func ladder(circuit *graph.Graph, plan heading.Plan) []study.Condition {
	conditions := append(slices.Clone(audit.Ladder), study.Condition{
		Name: heading.Designed, Label: "Designed ring", Against: graph.Intact, Reference: true,
	})
	for i := range conditions {
		c := &conditions[i]
		c.Start = tuned(plan, wiring(circuit, c.Name))
		switch c.Name {
		case graph.Intact:
			if circuit == ring.Designed() {
				c.Label = "Designed stand-in"
			}
		case graph.ShuffledSigns:
			c.Skipped = "every cell excites"
		case graph.None:
			c.Start = func(seed int) (study.Trial, error) {
				return study.Single(heading.WithoutCircuit, seed, outcomeOf), nil
			}
		}
	}
	return conditions
}
