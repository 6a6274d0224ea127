package dishstudy

import (
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/toy/dishtoy"
)

// runsPerBatch is how many runs of the one-state toy make one replicate.
const runsPerBatch = 64

func init() {
	registerToy(study.Study{
		Name: "toy-lock-in", Title: "Locking on to a mistake",
		Question: "How often does guessable noise train the wrong action?",
		Method: "The one-state toy runs for 200 trials. " +
			"It is locked on an action whose probability is then above 0.9. " +
			"Each replicate is the share of 64 runs.",
		Replicate: "batch of runs", Axis: "Surprise of noise, u", Published: size(32), Quick: size(8),
		Measures: []study.Measure{
			{Name: "wrong", Label: "Locked on a wrong action", Unit: "%"},
			{Name: "right", Label: "Locked on Fire", Unit: "%"},
		},
	}, sweep("u", "u", "noiseU", 0.2, 0.4, 0.5, 0.6, 0.7, 1), func(
		a toyArgs[dishtoy.OneStateSettings],
	) map[string]float64 {
		found := map[string]float64{"wrong": 0, "right": 0}
		for run := range runsPerBatch {
			s := dishtoy.NewOneState(a.Settings, a.Seed*runsPerBatch+run)
			for range a.scaled(200) {
				s.Step()
			}
			if s.Locked == arena.Fire {
				found["right"] += 100.0 / runsPerBatch
			} else if s.Locked >= 0 {
				found["wrong"] += 100.0 / runsPerBatch
			}
		}
		return found
	})
}
