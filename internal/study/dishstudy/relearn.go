package dishstudy

import (
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/study"
)

func init() {
	relearnedIn := study.Measure{Name: "relearned_in", Label: "Time to relearn", Unit: "min"}
	register(study.Study{
		Name: "dish-relearn", Title: "Relearning after left and right are swapped",
		Question: "Can a trained culture unlearn its habits and learn the opposite ones?",
		Method: "Each culture plays for 60 minutes and is scored on the last 15. At minute 20 the Left and Right " +
			"pools exchange effects. It has relearned at the end of the first 30 s after that with 80 kills a " +
			"minute; one that never gets there has no time.",
		Measures: []study.Measure{kills, hits, unlearned, relearnedIn}, SeriesAxis: "minutes",
		Published: size(32), Quick: size(3),
	}, design{
		game: dish.Arena, minutes: 3 * standardMinutes, baseline: "unswapped",
		arms: []arm{
			{name: "unswapped", label: "Never swapped"},
			{name: "swapped", label: "Swapped at minute 20"},
			{name: "no-forgetting", label: "Swapped, no forgetting (κ = 0)", set: values{"kappa": "0"}},
		},
		adjust: func(t *trial) {
			if t.name != "unswapped" {
				t.settings.Tampering.SwapAt = t.plan.Minutes / 3
			}
		},
		extend: func(t *trial, report batch.Report, outcome *study.Outcome) {
			addCurve(outcome, report, kills, 2)
			swapAt := t.settings.Tampering.SwapAt
			for _, sample := range report.Curve {
				if swapAt > 0 && sample.Minute >= swapAt+0.5 && *sample.KillsPerMin >= batch.LearnedKills {
					outcome.Values[relearnedIn.Name] = sample.Minute - swapAt
					break
				}
			}
		},
	})
}
