package dishstudy

import (
	"math"

	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/study"
)

const searchStream = 140

// searched lists the constants that the search varies, with their greatest values.
var searched = []struct {
	study.Measure
	field func(*dish.Settings) *float64
	most  float64
}{
	{study.Measure{Name: "eta", Label: "η"}, func(s *dish.Settings) *float64 { return &s.Culture.Eta }, 1},
	{study.Measure{Name: "kappa", Label: "κ"}, func(s *dish.Settings) *float64 { return &s.Culture.Kappa }, 1},
	{study.Measure{Name: "sigma", Label: "σ"}, func(s *dish.Settings) *float64 { return &s.Culture.Sigma }, 2},
	{study.Measure{Name: "a_minus", Label: "A₋"}, func(s *dish.Settings) *float64 { return &s.Culture.AMinus }, 3},
	{
		study.Measure{Name: "tag_threshold", Label: "Tag threshold"},
		func(s *dish.Settings) *float64 { return &s.Culture.TagThreshold }, 0.95,
	},
	{
		study.Measure{Name: "mean_weight", Label: "w₀"},
		func(s *dish.Settings) *float64 { return &s.Culture.MeanWeight }, 1,
	},
	{
		study.Measure{Name: "inhibition", Label: "Inhibition"},
		func(s *dish.Settings) *float64 { return &s.Culture.Inhibition }, 3,
	},
	{
		study.Measure{Name: "temperature", Label: "T"},
		func(s *dish.Settings) *float64 { return &s.Culture.Temperature }, 3,
	},
	{
		study.Measure{Name: "background", Label: "Background", Unit: "Hz"},
		func(s *dish.Settings) *float64 { return &s.Culture.BackgroundRate }, 20,
	},
}

func init() {
	measures := []study.Measure{kills}
	for _, constant := range searched {
		measures = append(measures, constant.Measure)
	}
	register(study.Study{
		Name: "dish-search", Title: "How wide is the working region?",
		Question: "Does learning survive if all the constants are wrong at once?",
		Method: standardMethod + "Each culture gets constants of its own: nine are each multiplied by a factor " +
			"drawn log-uniformly between 1/k and k, and kept within their declared ranges. A seed keeps its " +
			"direction from one k to the next.",
		Measures: measures, Axis: "Greatest factor k", Published: size(64), Quick: size(5),
	}, design{
		game: dish.Arena, minutes: standardMinutes, baseline: "tuned",
		arms: []arm{
			{name: "tuned", label: "As tuned", x: 1},
			{name: "within-150", label: "Within a factor of 1.5", x: 1.5},
			{name: "within-200", label: "Within a factor of 2", x: 2},
			{name: "within-300", label: "Within a factor of 3", x: 3},
			{name: "within-500", label: "Within a factor of 5", x: 5},
		},
		adjust: func(t *trial) {
			rand := num.NewRand(t.plan.Seed, searchStream)
			for _, constant := range searched {
				value := constant.field(&t.settings)
				*value = math.Min(constant.most, num.Round(*value*num.Exp((2*rand.Float64()-1)*num.Log(t.x))))
			}
		},
		extend: func(t *trial, _ batch.Report, outcome *study.Outcome) {
			for _, constant := range searched {
				outcome.Values[constant.Name] = *constant.field(&t.settings)
			}
		},
	})
}
