package dishstudy

import (
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/toy/dishtoy"
)

func init() {
	registerToy(study.Study{
		Name: "toy-surprise", Title: "The surprise that a predictor cannot shed",
		Question: "How close does a template with a fixed learning rate come to the entropy of its source?",
		Method: "A template sees 200 bursts to settle; its surprise is then averaged over 200 more. " +
			"Noise has density 0.5, which is 1 bit a place.",
		Replicate: "run", Axis: "Learning rate", Published: size(32), Quick: size(8),
		Measures: []study.Measure{noiseU, patternU},
	}, sweep("rate", "Rate", "rate", 0.05, 0.2, 0.25, 0.5), func(
		a toyArgs[dishtoy.SurpriseSettings],
	) map[string]float64 {
		s, trials := dishtoy.NewSurprise(a.Settings, a.Seed), a.scaled(200)
		noise, pattern := 0.0, 0.0
		for trial := range 2 * trials {
			if s.Step(); trial >= trials {
				noise, pattern = noise+s.Noise.U[len(s.Noise.U)-1], pattern+s.Pattern.U[len(s.Pattern.U)-1]
			}
		}
		return map[string]float64{noiseU.Name: noise / float64(trials), patternU.Name: pattern / float64(trials)}
	})
}
