package dishstudy

import (
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	const feedback, closer, scripts = "Feedback", "One change at a time", "Scripts"
	early := study.Measure{Name: "early", Label: "Returned in the first quarter", Unit: "%"}
	arms := feedbackArms()
	for i := range arms {
		arms[i].group = feedback
	}
	register(study.Study{
		Name: "pong-variants", Title: "Pong, and the versions of it that fail",
		Question: "Does the same culture learn Pong, and which of our choices does it depend on?",
		Method: standardMethod + "Pong uses η = 0.02 and d = 2.5, codes the ball's height relative to the paddle " +
			"at 60 to 160 Hz, and follows a miss with 400 ms of noise at ρ = 0.5. Each variant changes what its " +
			"name says.",
		Measures:   []study.Measure{returnRate, early, noiseU},
		SeriesAxis: "minutes", Published: size(64), Quick: size(3),
	}, design{
		game: dish.Pong, minutes: standardMinutes, baseline: "none",
		arms: append(arms,
			arm{
				name: "arena-constants", label: "The arena's η and d", group: closer,
				set: values{"eta": "0.08", "failureDose": "1"},
			},
			arm{name: "absolute", label: "Absolute ball height", group: closer, set: values{"absoluteHeight": "true"}},
			arm{name: "slow", label: "4 to 40 Hz", group: closer, set: values{"farRate": "4", "nearRate": "40"}},
			arm{
				name: "slow-strong", label: "4 to 40 Hz, w₀ = 0.6", group: closer,
				set: values{"farRate": "4", "nearRate": "40", "meanWeight": "0.6"},
			},
			arm{
				name: "sparse", label: "4 s of noise at 5 Hz", group: closer,
				set: values{"failureBins": "800", "density": "0.025"},
			},
			arm{
				name: "perfect", label: "Always follows the ball", group: scripts,
				set: values{"player": dish.PerfectPlayer},
			},
			arm{name: "random", label: "Uniformly random", group: scripts, set: values{"player": dish.RandomPlayer}},
		),
		extend: func(t *trial, report batch.Report, outcome *study.Outcome) {
			outcome.Values[early.Name] = meanOf(report.Curve[:len(report.Curve)/4], returnRate)
			if t.group == feedback {
				addCurve(outcome, report, returnRate, 2)
			}
		},
	})
}
