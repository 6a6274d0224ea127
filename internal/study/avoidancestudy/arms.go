package avoidancestudy

import (
	"cmp"

	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/play/untaught"
	"github.com/small-brains/small-brains/internal/study"
)

// values are settings by name, as text.
type values = map[string]string

// An arm is a condition that differs from the defaults in some settings.
type arm struct {
	name, label, group string
	// against names the arm that this one is compared with, if that is not the study's first.
	against string
	set     values
	// protocol, if it is not nil, replaces the study's, and the arm is scored on its last spell.
	protocol *protocol
}

// register adds a study whose arms follow one protocol.
func register(s study.Study, usual protocol, arms ...arm) {
	s.Replicate = "culture"
	s.Published, s.Quick = study.Size{Replicates: 32, Effort: 1}, study.Size{Replicates: 1, Effort: 1}
	s.Conditions = func(request study.Request) (conditions []study.Condition, err error) {
		base := untaught.Defaults()
		if err := request.Override(&base); err != nil {
			return nil, err
		}
		for i, a := range arms {
			settings, err := base.With(a.set)
			if err != nil {
				return nil, err
			}
			condition := study.Condition{Name: a.name, Label: a.label, Group: a.group}
			if i > 0 {
				condition.Against = cmp.Or(a.against, arms[0].name)
			}
			condition.Start = func(seed int) (study.Trial, error) {
				t := trial{*cmp.Or(a.protocol, &usual), settings, seed, metrics.TicksIn(request.Effort)}
				outcome := func(found life) study.Outcome { return t.outcome(found, a.protocol != nil, s.Measures) }
				return study.Single(trials, t, outcome).With(a.set), nil
			}
			conditions = append(conditions, condition)
		}
		return conditions, nil
	}
	study.Register(s)
}
