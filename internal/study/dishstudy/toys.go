package dishstudy

import (
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/study"
)

// toyArgs are the arguments of one trial of a toy.
type toyArgs[S any] struct {
	Settings S
	X        float64
	Seed     int
	Effort   float64
}

// scaled is a count at the trial's effort.
func (a toyArgs[S]) scaled(count int) int { return max(1, int(float64(count)*a.Effort)) }

// registerToy adds a study in which each trial is one call of run, on a toy's settings S.
func registerToy[S any](s study.Study, arms []arm, run func(toyArgs[S]) map[string]float64) {
	kind := job.Define(s.Name, func(args toyArgs[S]) (map[string]float64, error) { return run(args), nil })
	s.Conditions = func(request study.Request) (conditions []study.Condition, err error) {
		for _, a := range arms {
			settings := setting.Defaults[S]()
			if err := request.Override(&settings); err != nil {
				return nil, err
			}
			if err := setting.Apply(&settings, a.set); err != nil {
				return nil, err
			}
			start := func(seed int) (study.Trial, error) {
				return study.Single(kind, toyArgs[S]{settings, a.x, seed, request.Effort}, outcomeOf).With(a.set), nil
			}
			conditions = append(conditions, study.Condition{Name: a.name, Label: a.label, X: a.x, Start: start})
		}
		return conditions, nil
	}
	study.Register(s)
}

func outcomeOf(found map[string]float64) study.Outcome { return study.Outcome{Values: found} }
