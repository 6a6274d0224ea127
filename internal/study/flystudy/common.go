package flystudy

import (
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
)

type values = map[string]string

// An arm is a condition before it is tied to a fly.
type arm struct {
	name, label string
	values      values
}

const (
	blockSize = 100
	block     = "block of 100 courses"
	bigBlock  = "block of 300 courses"
	seed      = "training seed"
)

var (
	allBlocks  = study.Size{Replicates: 30, Effort: 1}
	fewBlocks  = study.Size{Replicates: 3, Effort: 1}
	tenBlocks  = study.Size{Replicates: 10, Effort: 1}
	twoBlocks  = study.Size{Replicates: 2, Effort: 1}
	playing    = []study.Measure{flytrial.Cleared, flytrial.Pellets, flytrial.Steps, flytrial.Score}
	headlines  = playing[:2]
	bothFlies  = []string{senses.Classic, senses.Looming}
	sensesName = values{
		senses.Classic: "Classic senses", senses.Looming: "Looming senses",
		senses.Lookahead: "Lookahead senses (engineered help)",
	}
)

// across repeats arms for each set of senses, naming them "senses-arm", and takes differences from the
// first arm of the same senses.
func across(
	sets []string, arms []arm, start func(set string, values values) func(int) (study.Trial, error),
) []study.Condition {
	var conditions []study.Condition
	for _, set := range sets {
		for i, a := range arms {
			condition := study.Condition{
				Name: set + "-" + a.name, Label: a.label, Group: sensesName[set], Start: start(set, a.values),
			}
			if i > 0 {
				condition.Against = set + "-" + arms[0].name
			}
			conditions = append(conditions, condition)
		}
	}
	return conditions
}

// frozen plays arms with the published flies, on blocks of so many courses.
func frozen(sets []string, size int, arms ...arm) func(study.Request) ([]study.Condition, error) {
	return func(request study.Request) ([]study.Condition, error) {
		return across(sets, arms, func(set string, values values) func(int) (study.Trial, error) {
			return flytrial.Frozen(request, set, values, size)
		}), nil
	}
}

// retrained trains each arm from zero on top of base, under a heading, against the named condition.
func retrained(
	request study.Request, decisions int, base values, group, against string, arms ...arm,
) []study.Condition {
	var conditions []study.Condition
	for _, a := range arms {
		condition := study.Condition{
			Name: a.name, Label: a.label, Group: group, Start: flytrial.Retrained(request, decisions, base, a.values),
		}
		if a.name != against {
			condition.Against = against
		}
		conditions = append(conditions, condition)
	}
	return conditions
}

func controller(name, label string) arm { return arm{name, label, values{"controller": name}} }

// sparseValidation keeps a study's many trainings from spending long on their curves.
var sparseValidation = values{"validateEvery": "32"}
