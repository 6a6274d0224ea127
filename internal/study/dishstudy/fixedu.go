package dishstudy

import (
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	arms := sweep("u", "u", "noiseU", 0.8, 0.85, 0.9, 0.92, 0.94, 0.96, 0.98, 1)
	for _, a := range arms {
		a.set["fixedSurprise"] = "true"
	}
	register(study.Study{
		Name: "dish-fixed-u", Title: "How surprising noise must be",
		Question: "Below what surprise does noise stop correcting mistakes?",
		Method: standardMethod + "Constants replace the predictor: u = 0.03 after the pattern, and the given u " +
			"after noise.",
		Measures: []study.Measure{kills, entropy}, Axis: "Surprise of noise, u",
		Published: size(32), Quick: size(3),
	}, design{game: dish.Arena, minutes: standardMinutes, baseline: "u-100", arms: arms})
}
