package flystudy

import (
	"strconv"

	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
)

var circuits = []arm{intact, shuffledCounts, shuffledSigns, withinRoles, rewired, synthetic}

func init() {
	var covariates []string
	for _, measure := range transmission {
		covariates = append(covariates, measure.Name)
	}
	study.Register(study.Study{
		Name: "fly-conditioning", Title: "How clearly each wiring passes the senses on",
		Question: "Does the conditioning of the map from senses to descending cells explain which graphs play better?",
		Method: asInTheAudit + "The gain is the default. " + aboutTransmission +
			" All five measures were fixed before any was set against play, with the first as the main one.",
		Replicate: dealing, Measures: append([]study.Measure{flytrial.Cleared}, transmission...),
		Covariates: covariates, UsesCircuit: true,
		Published: study.Size{Replicates: 40, Effort: 1}, Quick: study.Size{Replicates: 4, Effort: 1},
		Ladder: true, Conditions: eachWiring(append(circuits, noCircuit), playAndTransmission),
	})
	study.Register(study.Study{
		Name: "fly-wiring-conditioning", Title: "The conditioning of the graphs that policy gradient met",
		Question:  "How clearly do the graphs of fly-wiring-looming pass the senses on?",
		Method:    "Each seed's graph is that of fly-wiring-looming, and nothing is trained. " + aboutTransmission,
		Replicate: "null graph", Measures: transmission, Published: tenBlocks, Quick: twoBlocks, UsesCircuit: true,
		Conditions: eachWiring(circuits, transmissionAlone),
	})
}

type starter func(request study.Request, kind string, seed int, own values) (study.Trial, error)

// eachWiring makes a condition of each kind of wiring, standing against the first.
func eachWiring(kinds []arm, start starter) func(study.Request) ([]study.Condition, error) {
	return func(request study.Request) (conditions []study.Condition, _ error) {
		for i, kind := range kinds {
			condition := study.Condition{Name: kind.name, Label: kind.label}
			condition.Start = func(seed int) (study.Trial, error) { return start(request, kind.name, seed, nil) }
			if i > 0 {
				condition.Against = kinds[0].name
				asRung(&condition, kind.name)
			}
			conditions = append(conditions, condition)
		}
		return conditions, nil
	}
}

func measureTransmission(task play.Task) study.Trial {
	return study.Single(transmissionJob, task, func(found map[string]float64) study.Outcome {
		return study.Outcome{Values: found}
	})
}

func playAndTransmission(request study.Request, kind string, seed int, own values) (study.Trial, error) {
	fly, err := newImitator(request, kind, seed, own)
	if err != nil {
		return study.Trial{}, err
	}
	probe := measureTransmission(fly.task)
	return study.Trial{Stage: job.Together(probe.Stage, fly), Own: fly.own, Outcome: func() study.Outcome {
		outcome := probe.Outcome()
		outcome.Values[flytrial.Cleared.Name] = fly.cleared()
		return outcome
	}}, nil
}

func transmissionAlone(request study.Request, kind string, seed int, _ values) (study.Trial, error) {
	own := values{"senses": senses.Looming, "wiring": kind, "wiringSeed": strconv.Itoa(seed)}
	trainer, err := flytrial.Training{Legs: []values{own}, Decisions: 1}.NewRun(request, seed, 0, nil)
	if err != nil {
		return study.Trial{}, err
	}
	return measureTransmission(trainer.Settings.Task).With(own), nil
}
