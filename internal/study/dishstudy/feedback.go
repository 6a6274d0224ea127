package dishstudy

import (
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/study"
)

func feedbackArms() []arm {
	return []arm{
		{name: "both", label: "Pattern and noise"},
		{name: "pattern", label: "Pattern only", set: values{"feedback": "pattern"}},
		{name: "noise", label: "Noise only", set: values{"feedback": "noise"}},
		{name: "none", label: "No feedback", set: values{"feedback": "none"}},
	}
}

func init() {
	register(study.Study{
		Name: "dish-feedback", Title: "Which feedback teaches",
		Question: "Does a culture need the pattern, the noise, or both?",
		Method:   standardMethod + "A kind of burst that is switched off causes no pause and no change of weights.",
		Measures: []study.Measure{kills, hits, entropy, accuracy}, SeriesAxis: "minutes",
		Published: size(32), Quick: size(8),
	}, design{
		game: dish.Arena, minutes: standardMinutes, baseline: "none", arms: feedbackArms(),
		extend: func(_ *trial, report batch.Report, outcome *study.Outcome) {
			for _, m := range []study.Measure{kills, hits, entropy} {
				addCurve(outcome, report, m, 1)
			}
		},
	})
}
