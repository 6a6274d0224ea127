package dishstudy

import (
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/toy/dishtoy"
)

func init() {
	registerToy(study.Study{
		Name: "toy-noise", Title: "Noise can lower entropy",
		Question: "Does fully surprising noise always leave a policy at least as uncertain as it was?",
		Method: "The one-state toy starts uniform, at 1.585 bits, and gets noise after every action that it draws. " +
			"Each replicate is the mean of 64 runs.",
		Replicate: "batch of runs", Axis: "Noise bursts", Published: size(32), Quick: size(32),
		Measures: []study.Measure{entropy},
	}, []arm{
		{name: "one", label: "After 1 burst", x: 1}, {name: "ten", label: "After 10", x: 10},
		{name: "hundred", label: "After 100", x: 100},
	}, func(a toyArgs[dishtoy.OneStateSettings]) map[string]float64 {
		total := 0.0
		for run := range runsPerBatch {
			s := dishtoy.NewOneState(a.Settings, a.Seed*runsPerBatch+run)
			for range int(a.X) {
				s.Noise(s.Draw())
			}
			total += s.Lesson.Entropy
		}
		return map[string]float64{entropy.Name: total / runsPerBatch}
	})
}
