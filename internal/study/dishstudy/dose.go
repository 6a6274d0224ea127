package dishstudy

import (
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	arms := sweep("frozen", "Frozen share", "frozenNoise", 0, 0.1, 0.2, 0.3, 0.5, 1)
	arms = append(arms, arm{
		name: "synchronous", label: "All electrodes together", set: values{"synchronousNoise": "true"},
	})
	register(study.Study{
		Name: "dish-dose", Title: "Equal dose, different entropy",
		Question: "With the number of pulses held equal, does noise still have to be unpredictable?",
		Method: standardMethod + "Every noise burst pulses half of its places on average. A frozen share f of the " +
			"places is the same in every burst, which leaves 1 − f bits a place. Synchronous noise pulses all seven " +
			"electrodes together in random bins: 1/7 bit a place, but in a form that the predictor, which treats " +
			"places as independent, cannot represent.",
		Measures: []study.Measure{kills, noiseU, entropy}, Published: size(32), Quick: size(3),
	}, design{game: dish.Arena, minutes: standardMinutes, baseline: "frozen-0", arms: arms})
}
