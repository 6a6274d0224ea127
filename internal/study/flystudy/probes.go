package flystudy

import (
	"errors"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
)

func init() {
	study.Register(study.Study{
		Name: "fly-probes", Title: "What a straight line can read",
		Question: "What do the senses and the readout cells make linearly available?",
		Method: "Least squares with an intercept (ridge 1e-6) is fitted on the first half of a block's states, in " +
			"play order, and scored on the second. Distance is to the nearest hunter, without fright. A direction " +
			"probe is one 0/1 regression for each direction, and hits if its best open direction is a right one: " +
			"toward the nearest pellet, or away from a hunter within three cells.",
		Replicate: block, Published: tenBlocks, Quick: twoBlocks, UsesCircuit: true,
		Measures: []study.Measure{
			{Name: "food_cells", Label: "Way to food, from the cells", Unit: "%"},
			{Name: "food_senses", Label: "Way to food, from the senses", Unit: "%"},
			{Name: "escape_cells", Label: "Way to escape, from the cells", Unit: "%"},
			{Name: "distance_threat", Label: "R² of ghost distance, from the threat sense"},
			{Name: "distance_gate", Label: "R² of ghost distance, from the gate"},
		},
		Conditions: func(request study.Request) (conditions []study.Condition, _ error) {
			for _, set := range bothFlies {
				start := flytrial.WithPublished(request, set, nil, func(player play.Player, seed int) study.Trial {
					return study.Single(probeJob, play.Batch{
						Player: player, Courses: flytrial.Block(request, seed, blockSize),
					},
						func(values map[string]float64) study.Outcome { return study.Outcome{Values: values} })
				})
				conditions = append(conditions, study.Condition{Name: set, Label: sensesName[set], Start: start})
			}
			return conditions, nil
		},
	})
}

// A probedState is what the probes read and predict at one decision.
type probedState struct {
	seen   senses.Observation
	cells  []float32
	danger senses.Danger
	calm   bool
	toFood uint8
}

type stateRecorder struct {
	cells    int
	episodes [][]probedState
}

func (r *stateRecorder) Ended(*play.Seat) {}

func (r *stateRecorder) Decided(seat *play.Seat) {
	board := mazegame.Board(seat.Game)
	state := probedState{
		seen: mazegame.Observation(seat.Seen), cells: make([]float32, r.cells),
		danger: senses.Assess(board), calm: board.Fright == 0,
	}
	seat.Inputs(state.cells)
	pellets := board.PelletDistances()
	for d, distance := range pellets {
		if distance != maze.Far && distance == slices.Min(pellets[:]) {
			state.toFood |= 1 << d
		}
	}
	r.episodes[seat.Episode] = append(r.episodes[seat.Episode], state)
}

var probeJob = job.Define("fly.probes", func(batch play.Batch) (map[string]float64, error) {
	if !play.UsesReadout(batch.Player.Controller) {
		return nil, errors.New("probes need a controller with a readout")
	}
	gated := len(batch.Player.Task.Game.Spec().Bypass) > 0
	recorder := stateRecorder{batch.Player.Readout.Inputs, make([][]probedState, len(batch.Courses))}
	if gated {
		recorder.cells -= maze.Directions
	}
	if _, err := play.Play(batch, &recorder); err != nil {
		return nil, err
	}
	all := slices.Concat(recorder.episodes...)
	where := func(keep func(probedState) bool) []probedState {
		return slices.DeleteFunc(slices.Clone(all), func(s probedState) bool { return !keep(s) })
	}
	hunted := where(func(s probedState) bool { return s.calm && s.danger.Distance != maze.Far })
	near := where(func(s probedState) bool { return s.danger.Close(flytrial.CloseDistance) })
	cells, toFood := func(s *probedState) []float32 { return s.cells }, func(s *probedState) uint8 { return s.toFood }
	found := findings{}
	found.direction("food_cells", all, cells, toFood)
	found.direction("food_senses", all, func(s *probedState) []float32 { return s.seen[:senses.Count] }, toFood)
	found.direction("escape_cells", near, cells, func(s *probedState) uint8 { return s.danger.Escaping })
	found.distance("distance_threat", hunted, senses.Threat)
	if gated {
		found.distance("distance_gate", hunted, senses.Escape)
	}
	return found, nil
})

// findings leave out a probe that has too few states to be fitted and scored.
type findings map[string]float64

func (f findings) direction(
	name string, states []probedState, features func(*probedState) []float32, right func(*probedState) uint8,
) {
	tested, predicted := regress(states, features, maze.Directions, func(s *probedState, d int) float64 {
		return float64(right(s) >> d & 1)
	})
	hits := 0
	for i := range tested {
		best := -1
		for d := range maze.Directions {
			if tested[i].danger.Open>>d&1 != 0 && (best < 0 || predicted.At(i, d) > predicted.At(i, best)) {
				best = d
			}
		}
		hits += int(right(&tested[i]) >> max(0, best) & 1)
	}
	if len(tested) > 0 {
		f[name] = flytrial.Percent(hits, len(tested))
	}
}

func (f findings) distance(name string, states []probedState, modality int) {
	distance := func(s *probedState, _ int) float64 { return float64(s.danger.Distance) }
	tested, predicted := regress(states, func(s *probedState) []float32 {
		return s.seen.Modality(modality)[:]
	}, 1, distance)
	actual := make([]float64, len(tested))
	for i := range tested {
		actual[i] = distance(&tested[i], 0)
	}
	if len(tested) > 0 && floats.Min(actual) < floats.Max(actual) {
		f[name] = stat.RSquaredFrom(mat.Col(nil, 0, predicted), actual, nil)
	}
}

// regress fits the first half of the states, and predicts the targets of the second.
func regress(
	states []probedState, features func(*probedState) []float32, targets int, target func(*probedState, int) float64,
) (tested []probedState, predicted *mat.Dense) {
	const ridge = 1e-6
	half := len(states) / 2
	if half < 2 {
		return nil, nil
	}
	width := len(features(&states[0])) + 1
	x, y := mat.NewDense(len(states), width, nil), mat.NewDense(half, targets, nil)
	for i := range states {
		x.Set(i, width-1, 1)
		for j, value := range features(&states[i]) {
			x.Set(i, j, float64(value))
		}
	}
	y.Apply(func(i, k int, _ float64) float64 { return target(&states[i], k) }, y)
	fitted := x.Slice(0, half, 0, width).T()
	var gram mat.SymDense
	gram.SymOuterK(1, fitted)
	for j := range width {
		gram.SetSym(j, j, gram.At(j, j)+ridge)
	}
	var factor mat.Cholesky
	var moments, weights mat.Dense
	moments.Mul(fitted, y)
	if !factor.Factorize(&gram) || factor.SolveTo(&weights, &moments) != nil {
		return nil, nil
	}
	predicted = new(mat.Dense)
	predicted.Mul(x.Slice(half, len(states), 0, width), &weights)
	return states[half:], predicted
}
