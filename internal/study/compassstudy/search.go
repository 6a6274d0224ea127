package compassstudy

import (
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/play/heading"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	register(study.Study{
		Name: "compass-search", Title: "A harder search for the rewired compass",
		Question: "Do rewired graphs lose only for want of tuning?",
		Method: "The rewired graphs of compass-wiring are tuned again with twice the starts, each for twice the " +
			"generations, and tested on the same trials.",
		Published: study.Size{Replicates: 8, Effort: 1},
	}, func(circuit *graph.Graph, plan heading.Plan) []study.Condition {
		rewired := wiring(circuit, graph.Rewired)
		return []study.Condition{
			{Name: "usual", Label: "Rewired, the usual search", Start: tuned(plan, rewired)},
			{Name: "harder", Label: "Four times the search", Against: "usual", Start: tuned(plan.Scaled(4), rewired)},
		}
	})
}
