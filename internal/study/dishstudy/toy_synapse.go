package dishstudy

import (
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/toy/dishtoy"
)

func init() {
	registerToy(study.Study{
		Name: "toy-synapse", Title: "A random input's tag",
		Question: "Does the pairing window tell an input that predicts the output from one that fires at random?",
		Method: "Input A fires 10 ms before each output spike; input B fires at random, at 20 Hz. " +
			"Tags are averaged over 20 s without feedback, after 3 s to settle. " +
			"Weights start at 1 and are read after 20 s of automatic feedback.",
		Replicate: "run", Axis: "Depression A₋", Published: size(200), Quick: size(32),
		Measures: []study.Measure{
			{Name: "tag_b", Label: "B's mean tag"}, {Name: "tag_a", Label: "A's mean tag"},
			{Name: "weight_b", Label: "B's weight"}, {Name: "weight_a", Label: "A's weight"},
		},
	}, sweep("a", "A₋", "aMinus", 0.5, 1, 1.5), func(a toyArgs[dishtoy.SynapseSettings]) map[string]float64 {
		const settling = 3000
		steps := a.scaled(20_000)
		idle, taught := dishtoy.NewSynapse(a.Settings, a.Seed), dishtoy.NewSynapse(a.Settings, a.Seed)
		idle.Settings.Feedback, taught.Settings.Feedback = false, true
		for range settling {
			idle.Step()
		}
		tagA, tagB := 0.0, 0.0
		for range steps {
			idle.Step()
			taught.Step()
			tagA, tagB = tagA+idle.Tags[dishtoy.CellA], tagB+idle.Tags[dishtoy.CellB]
		}
		return map[string]float64{
			"tag_a": tagA / float64(steps), "tag_b": tagB / float64(steps),
			"weight_a": taught.Weights[dishtoy.CellA], "weight_b": taught.Weights[dishtoy.CellB],
		}
	})
}
