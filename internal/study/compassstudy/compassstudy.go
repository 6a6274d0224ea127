// Package compassstudy asks whether the measured wiring of a fly's compass helps it to keep a heading in the dark:
// against null models (wiring.go), as more and more edges are rewired (share.go), and under a harder search
// (search.go).
package compassstudy

import (
	"fmt"
	"maps"

	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/play/heading"
	"github.com/small-brains/small-brains/internal/study"
)

var (
	headingError = study.Measure{Name: "error", Label: "Heading error", Unit: "degrees", LowerIsBetter: true}
	near         = study.Measure{Name: "near", Label: "Trials that end within 45°", Unit: "%"}
)

// register adds what the studies share. Conditions gets a checked heading circuit, and the plan of the search.
func register(s study.Study, conditions func(*graph.Graph, heading.Plan) []study.Condition) {
	s.Replicate, s.Measures = "graph and its tuning", []study.Measure{headingError, near}
	s.UsesCircuit, s.Circuit, s.SeriesAxis = true, "compass", "ticks in the dark"
	s.Quick = study.Size{Replicates: 3, Effort: 0.25}
	s.Conditions = func(request study.Request) ([]study.Condition, error) {
		if err := request.Override(new(struct{})); err != nil {
			return nil, err
		}
		circuit, err := graph.Resolve(request.Circuit)
		if err != nil {
			return nil, err
		}
		if circuit.Digest() == graph.Synthetic().Digest() {
			circuit = ring.Designed() // the maze's stand-in has no compass
		}
		if _, err := ring.New(circuit); err != nil {
			return nil, fmt.Errorf("%s cannot use this circuit: %w", s.Name, err)
		}
		return conditions(circuit, heading.Thorough.Scaled(request.Effort)), nil
	}
	study.Register(s)
}

// tuned starts the trial that tunes and tests a seed's ring. Its values include the tuning, which the figure uses.
func tuned(plan heading.Plan, wire func(seed int) (ring.Ring, error)) func(seed int) (study.Trial, error) {
	return func(seed int) (study.Trial, error) {
		r, err := wire(seed)
		if err != nil {
			return study.Trial{}, err
		}
		tuner := heading.NewTuner(heading.NewSubject(r), plan, seed)
		return study.Trial{Stage: tuner, Outcome: func() study.Outcome {
			outcome := outcomeOf(*tuner.Assessment)
			maps.Copy(outcome.Values, tuner.Best().Values())
			return outcome
		}}, nil
	}
}

func outcomeOf(a heading.Assessment) study.Outcome {
	return study.Outcome{
		Values: map[string]float64{headingError.Name: a.Error, near.Name: 100 * a.Near},
		Series: map[string][][2]float64{headingError.Name: a.ByTick},
	}
}

func wiring(circuit *graph.Graph, kind string) func(seed int) (ring.Ring, error) {
	return func(seed int) (ring.Ring, error) { return heading.Wire(circuit, kind, seed) }
}
