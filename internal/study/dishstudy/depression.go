package dishstudy

import (
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	register(study.Study{
		Name: "dish-depression", Title: "The weight of depression",
		Question: "How strong may the output-first half of the pairing window be?",
		Method: standardMethod + "A₋ weighs output-first pairings against input-first ones. " +
			"On 5 ms bins, where a pair in one bin counts as input-first, the two halves balance at A₋ = 1.28.",
		Measures: []study.Measure{kills, hits, entropy}, Axis: "Depression A₋",
		Published: size(32), Quick: size(3),
	}, design{
		game: dish.Arena, minutes: standardMinutes, baseline: "a-50",
		arms: sweep("a", "A₋", "aMinus", 0, 0.25, 0.5, 0.75, 1, 1.2, 1.3, 1.5),
	})
}
