package compassstudy

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/play/heading"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	register(study.Study{
		Name: "compass-share", Title: "Rewiring the compass a little at a time",
		Question: "How much of the compass's wiring can be changed before it loses its heading?",
		Method: "A random share of the edges swap senders among themselves, so that every cell keeps its numbers of " +
			"inputs and outputs. Each graph is then tuned and tested as in compass-wiring.",
		Axis: "Edges rewired (%)", Published: study.Size{Replicates: 8, Effort: 1},
	}, func(circuit *graph.Graph, plan heading.Plan) (conditions []study.Condition) {
		for _, percent := range []int{0, 5, 10, 20, 40, 100} {
			c := study.Condition{
				Name: fmt.Sprint("rewired-", percent), Label: fmt.Sprintf("%d%% rewired", percent), X: float64(percent),
				Start: tuned(plan, func(seed int) (ring.Ring, error) {
					r, err := ring.New(circuit)
					r.Edges = graph.Merge(circuit.RewireShare(seed, float64(percent)/100))
					return r, err
				}),
			}
			if percent > 0 {
				c.Against = conditions[0].Name
			}
			conditions = append(conditions, c)
		}
		return conditions
	})
}
