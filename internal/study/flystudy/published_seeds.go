package flystudy

import (
	"strconv"

	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
	"github.com/small-brains/small-brains/public"
)

func init() {
	study.Register(study.Study{
		Name: "fly-seeds", Title: "The published recipes, over five seeds",
		Question: "How much does a published fly owe to its seed, and to its circuit?",
		Method: "Each published fly's training is repeated from seeds 1 to 5, and again with no circuit, so that " +
			"the senses (and the gate, where it is on) go straight into the readout. Each champion plays 3,000 " +
			"held-out courses. The published fly is that of seed 1. Curves are on validation courses.",
		Replicate: seed, Measures: headlines, SeriesAxis: flytrial.CurveAxis, UsesCircuit: true, Ladder: true,
		Published: study.Size{Replicates: 5, Effort: 1}, Quick: study.Size{Replicates: 1, Effort: 0.04},
		Conditions: func(request study.Request) (conditions []study.Condition, _ error) {
			for _, set := range senses.Sets {
				// The checkpoint records its own recipe.
				checkpoint, err := public.Checkpoint(request.Circuit, set)
				if err != nil {
					return nil, err
				}
				recipe := flytrial.Merged(checkpoint.Training.Settings,
					setting.Texts(checkpoint.Task.Game.(mazegame.Settings).Objective))
				decisions, err := strconv.Atoi(recipe["decisions"])
				if err != nil {
					return nil, err
				}
				delete(recipe, "decisions")
				delete(recipe, "seed")
				conditions = append(conditions, across([]string{set}, []arm{
					{"circuit", "With the circuit", nil}, {graph.None, noCircuit.label, noCircuit.values},
				},
					func(_ string, own values) func(int) (study.Trial, error) {
						legs := []values{flytrial.Merged(own, values{"senses": set})}
						return flytrial.Training{Base: recipe, Legs: legs, Decisions: decisions,
							Courses: 3000}.Starter(request)
					})...)
				asRung(&conditions[len(conditions)-1], graph.None)
			}
			return conditions, nil
		},
	})
}
