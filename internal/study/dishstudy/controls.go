package dishstudy

import (
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	const cultures, scripts = "Cultures", "Scripts"
	register(study.Study{
		Name: "dish-controls", Title: "Does the surprise model do any work?",
		Question: "Does learning need the pulses and the predictor, or only feedback that follows the culture's " +
			"own play?",
		Method: standardMethod + "Unplugged, no feedback pulse fires a cell, and the predictor still scores each " +
			"burst. Constants replace the predictor with u = 0.03 after the pattern and 1 after noise. A yoked " +
			"culture receives the bursts that another, learning normally, earns in a game of its own. Perfect aim " +
			"turns toward the nearest imp and fires when it is in the centre sector.",
		Measures: []study.Measure{kills, hits, entropy, learnedAt}, Published: size(96), Quick: size(5),
	}, design{game: dish.Arena, minutes: standardMinutes, baseline: "predictor", arms: []arm{
		{name: "predictor", label: "Predictor", group: cultures},
		{name: "unplugged", label: "Pulses unplugged", group: cultures, set: values{"pulseChance": "0"}},
		{name: "constants", label: "Two constants", group: cultures, set: values{"fixedSurprise": "true"}},
		{name: "yoked", label: "Yoked feedback", group: cultures, set: values{"yoked": "true"}},
		{name: "none", label: "No feedback", group: cultures, set: values{"feedback": "none"}},
		{name: "perfect", label: "Perfect aim", group: scripts, set: values{"player": dish.PerfectPlayer}},
		{name: "random", label: "Uniformly random", group: scripts, set: values{"player": dish.RandomPlayer}},
	}})
}
