package dishstudy

import (
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/toy/dishtoy"
)

func init() {
	noiseEntropy := study.Measure{Name: "noise_entropy", Label: "Entropy of the noise, H(ρ)", Unit: "bits"}
	arms := sweep("rho", "ρ", "density",
		0.02, 0.05, 0.1, 0.2, 0.25, 0.28, 0.3, 0.35, 0.5, 0.65, 0.72, 0.75, 0.8, 0.9, 0.98)
	for i := range arms {
		if arms[i].group = "sparse"; arms[i].x > 0.5 {
			arms[i].group = "dense"
		}
	}
	register(study.Study{
		Name: "dish-density", Title: "Noise that can be guessed",
		Question: "Is it the amount of noise that matters, or its entropy?",
		Method: standardMethod + "Noise pulses each electrode in each bin with chance ρ. " +
			"Densities ρ and 1 − ρ have equal entropy and very different numbers of pulses.",
		Measures: []study.Measure{kills, hits, entropy, noiseU, noiseEntropy, fireShare}, Axis: "Noise density ρ",
		Published: size(32), Quick: size(2),
	}, design{
		game: dish.Arena, minutes: standardMinutes, baseline: "rho-50", arms: arms,
		extend: func(t *trial, _ batch.Report, outcome *study.Outcome) {
			outcome.Values[noiseEntropy.Name] = dishtoy.CoinEntropy(t.x)
		},
	})
}
