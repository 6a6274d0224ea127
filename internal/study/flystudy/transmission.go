package flystudy

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/small-brains/small-brains/internal/brain/circuit"
	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/num/lanes"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
)

// Measures of how a circuit passes the senses on. None involves a trained readout.
var (
	conditioning = study.Measure{Name: "conditioning", Label: "Mean log condition number", LowerIsBetter: true}
	worstCase    = study.Measure{Name: "worst_case", Label: "Log condition number", LowerIsBetter: true}
	recovered    = study.Measure{Name: "recovered", Label: "Senses recovered from the cells", Unit: "%"}
	shortcuts    = study.Measure{Name: "shortcuts", Label: "Shortcuts"}
	directWeight = study.Measure{Name: "direct_weight", Label: "Weight of the shortcuts", Unit: "%"}

	transmission = []study.Measure{conditioning, worstCase, recovered, shortcuts, directWeight}
)

const aboutTransmission = "The circuit is held at the mean senses of the expert's play, and " +
	"each sense is nudged for one decision. " +
	"That gives a matrix from senses to descending cells, with singular values s₁ ≥ … ≥ s₂₀. " +
	"The mean log condition number is the mean of log₁₀(s₁/sₖ), and the log condition number is log₁₀(s₁/s₂₀). " +
	"Senses recovered is the mean R² of least squares from the cells to each sense, fitted on half of 16 courses of " +
	"the expert's play and scored on the rest. A shortcut is an edge from an input cell to a descending cell, and " +
	"their weight is their mean share of a descending cell's contacts."

const (
	watchedCourses = 16
	// The circuit settles for so many decisions, and then a sense moves this far each way.
	settlingDecisions = 8
	nudge             = 0.05
	// faintest is the least singular value, as a share of the largest, that float32 activity can resolve.
	faintest = 1e-6
)

// transmissionJob gives a task's measures of transmission, or none if it has no circuit.
var transmissionJob = job.Define("fly.transmission", func(task play.Task) (map[string]float64, error) {
	g, err := task.Wiring.Graph()
	if g == nil || err != nil {
		return map[string]float64{}, err
	}
	channels, outputs := task.Game.Spec().Channels, task.CellsRead(g)
	channelOf, err := circuit.Feed(g, channels, task.Assumptions.SenseSeed)
	if err != nil {
		return nil, err
	}
	expert := play.Player{Task: task, Controller: play.Expert, Readout: readout.Zero(task.Shape(0))}
	recorder := stateRecorder{len(outputs), make([][]probedState, watchedCourses)}
	batch := play.Batch{Player: expert, Courses: play.Courses(game.FirstValidation, watchedCourses)}
	if _, err := play.Play(batch, &recorder); err != nil {
		return nil, err
	}
	states := slices.Concat(recorder.episodes...)
	usual := make([]float32, len(channels))
	for k := range usual {
		usual[k] = float32(stat.Mean(senseOver(states, k), nil))
	}

	found := map[string]float64{}
	plan := circuit.Plan{Graph: g, Dynamics: task.Assumptions.Dynamics, ChannelOf: channelOf, Outputs: outputs}
	ratios, err := logConditionNumbers(jacobian(plan, usual))
	if len(ratios) > 0 {
		found[conditioning.Name], found[worstCase.Name] = stat.Mean(ratios, nil), slices.Max(ratios)
	}
	if fits := recovery(states, len(channels)); len(fits) > 0 {
		found[recovered.Name] = 100 * stat.Mean(fits, nil)
	}
	count, share := directEdges(plan)
	found[shortcuts.Name], found[directWeight.Name] = float64(count), 100*share
	return found, err
})

func senseOver(states []probedState, channel int) []float64 {
	series := make([]float64, len(states))
	for i := range states {
		series[i] = float64(states[i].seen[channel])
	}
	return series
}

// jacobian is the change in each feature (rows) for a change in each sense (columns) that lasts one decision.
func jacobian(plan circuit.Plan, usual []float32) *mat.Dense {
	var brain circuit.Brain
	brain.Prepare(plan)
	features := make([]float32, len(plan.Outputs)*lanes.Count)
	slopes := mat.NewDense(len(plan.Outputs), len(usual), nil)
	for k := range usual {
		for _, step := range []float32{nudge, -nudge} {
			brain.Reset(0, 0)
			seen := slices.Clone(usual)
			for decision := range settlingDecisions + 1 {
				if decision == settlingDecisions {
					seen[k] = min(1, max(0, seen[k]+step))
				}
				brain.Sense(0, seen)
				brain.Think(1, features)
			}
			span := float64(min(1, usual[k]+nudge) - max(0, usual[k]-nudge))
			for i := range plan.Outputs {
				slopes.Set(i, k, slopes.At(i, k)+float64(features[i*lanes.Count])/math.Copysign(span, float64(step)))
			}
		}
	}
	return slopes
}

// logConditionNumbers gives log₁₀(s₁/sₖ) for each singular value sₖ, or nothing for a matrix of zeros.
func logConditionNumbers(m *mat.Dense) ([]float64, error) {
	var gram mat.SymDense
	gram.SymOuterK(1, m.T())
	var eigen mat.EigenSym
	if !eigen.Factorize(&gram, false) {
		return nil, errors.New("the circuit's singular values cannot be found")
	}
	squares := eigen.Values(nil)
	largest := slices.Max(squares)
	if largest <= 0 {
		return nil, nil
	}
	for k, square := range squares {
		squares[k] = num.Log(1/max(square/largest, faintest*faintest)) / (2 * math.Ln10)
	}
	return squares, nil
}

// recovery gives the R² of a linear fit from the cells, for each sense that varies.
func recovery(states []probedState, channels int) (fits []float64) {
	cells := func(s *probedState) []float32 { return s.cells }
	sense := func(s *probedState, k int) float64 { return float64(s.seen[k]) }
	tested, predicted := regress(states, cells, channels, sense)
	for k := range channels {
		if actual := senseOver(tested, k); len(actual) > 0 && floats.Min(actual) < floats.Max(actual) {
			fits = append(fits, stat.RSquaredFrom(mat.Col(nil, k, predicted), actual, nil))
		}
	}
	return fits
}

// directEdges counts the edges from cells that are fed to cells that are read, and gives their mean share of the size
// of a read cell's weights.
func directEdges(plan circuit.Plan) (count int, share float64) {
	for i, weight := range graph.Weights(plan.Graph.Signs(), plan.Graph.Edges) {
		if edge := plan.Graph.Edges[i]; plan.ChannelOf[edge.Pre()] >= 0 && slices.Contains(plan.Outputs, edge.Post()) {
			count, share = count+1, share+math.Abs(weight)
		}
	}
	return count, share / float64(len(plan.Outputs))
}
