package teacher

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
)

// A recording estimator keeps the steps, with their inputs.
type recording struct {
	estimator
	steps  []step
	inputs [][]float32
	// openings are the first steps of the courses, by episode.
	openings map[int]step
}

func (r *recording) Ended(seat *play.Seat) {
	e := r.episodes[seat.Number]
	r.estimator.Ended(seat)
	r.steps, r.openings[seat.Episode] = append(r.steps, e.steps...), e.steps[0]
	r.inputs = slices.AppendSeq(r.inputs, slices.Chunk(slices.Clone(e.inputs), r.inputWidth))
}

func record(t *testing.T, values map[string]string) (*recording, []game.Outcome) {
	t.Helper()
	run := newRun(t, nil, values)
	rand := num.NewRand(1)
	player := run.Player(make([]float64, len(run.Best)), run.Settings.Temperature)
	player.Readout = readout.Random(player.Readout.Shape, 0.2, &rand)
	p := gradientBatch{
		play.Batch{Player: player, Courses: play.Courses(1, 3)}, run.Settings.Gradient,
		run.Teacher.(*policyGradient).Critic,
	}
	r := &recording{openings: map[int]step{}}
	r.prepare(p)
	outcomes, err := play.Play(p.Batch, r)
	if err != nil {
		t.Fatal(err)
	}
	return r, outcomes
}

func affine(layer readout.Layer, params, in []float64) []float64 {
	out := make([]float64, layer.Rows)
	for row := range out {
		out[row] = params[layer.Biases()+row] +
			floats.Dot(params[layer.Start+row*layer.Columns:][:layer.Columns], in[:layer.Columns])
	}
	return out
}

func widen(values []float32) []float64 {
	wide := make([]float64, len(values))
	for i, value := range values {
		wide[i] = float64(value)
	}
	return wide
}

// objective is written straight from its definition, in float64, with the recorded play held fixed.
func (r *recording) objective(params []float64) (total float64) {
	advantages := make([]float64, len(r.steps))
	for i, s := range r.steps {
		advantages[i] = float64(s.advantage)
	}
	mean, sd := stat.PopMeanStdDev(advantages, nil)
	for i, s := range r.steps {
		in := widen(r.inputs[i])
		if r.shape.Hidden > 0 {
			in = affine(r.shape.First(), params, in)
			for k := range in {
				in[k] = math.Tanh(in[k])
			}
		}
		logP := affine(r.shape.Last(), params, in)
		floats.Scale(1/r.Batch.Player.Temperature, logP)
		floats.AddConst(-floats.LogSumExp(logP), logP)
		total += (advantages[i] - mean) / sd * logP[s.action]
		var escaping []float64
		for d, l := range logP {
			total -= r.Settings.Entropy * math.Exp(l) * l
			if s.escaping>>d&1 != 0 {
				escaping = append(escaping, l)
			}
		}
		if escaping != nil {
			total += r.Settings.Avoidance * stat.Mean(escaping, nil)
		}
	}
	return total / float64(len(r.steps))
}

func TestTheGradientMatchesFiniteDifferences(t *testing.T) {
	for _, hidden := range []string{"0", "3"} {
		r, _ := record(t, map[string]string{
			"senses": "classic", "hidden": hidden, "temperature": "0.7", "entropy": "0.3", "avoidance": "2",
			"shaping": "10",
		})
		if !slices.ContainsFunc(r.steps, func(s step) bool { return s.escaping != 0 }) {
			t.Fatal("no step met the avoidance term")
		}
		want := fd.Gradient(nil, r.objective, widen(r.shape.Params), &fd.Settings{Formula: fd.Central})
		if got := r.sums.gradient(); !floats.EqualApprox(got, want, 2e-5) || floats.Norm(want, 2) < 0.01 {
			t.Errorf("hidden %s: the gradient is %v from the finite differences", hidden, floats.Distance(got, want, 2))
		}
	}
}

func TestTheGradientMatchesFiniteDifferencesWithThreeActions(t *testing.T) {
	r, _ := record(t, map[string]string{"game": "arena", "hidden": "5", "entropy": "0.3", "readoutCells": "4"})
	want := fd.Gradient(nil, r.objective, widen(r.shape.Params), &fd.Settings{Formula: fd.Central})
	if got := r.sums.gradient(); !floats.EqualApprox(got, want, 2e-5) || floats.Norm(want, 2) < 0.01 {
		t.Errorf("the gradient is %v from the finite differences", floats.Distance(got, want, 2))
	}
}

func TestTheWhitenedGradientIsThatByThePoint(t *testing.T) {
	r, _ := record(t, nil)
	run := newRun(t, nil, map[string]string{"decisions": "1", "ridge": "0.1"})
	drive(t, run, 1)
	got := r.sums.gradient()
	run.Basis.pull(r.shape.First(), got)
	want := fd.Gradient(nil, func(point []float64) float64 {
		return r.objective(widen(run.Basis.Place(r.shape, point).Params))
	},
		make([]float64, len(got)), &fd.Settings{Formula: fd.Central, Step: 0.01})
	if !floats.EqualApprox(got, want, 1e-3) {
		t.Errorf("the gradient is %v from the finite differences", floats.Distance(got, want, 2))
	}
}

func TestTickRewardsSumToTheFitness(t *testing.T) {
	for _, shaping := range []float64{0, 10} {
		values := map[string]string{
			"caught": "500", "critic": "false", "discount": "1", "openness": "0.6", "wiring": graph.None,
			"shaping": "0",
		}
		if shaping > 0 {
			values["shaping"] = "10"
		}
		r, outcomes := record(t, values)
		for episode, o := range outcomes {
			// Undiscounted shaping telescopes to minus the first potential.
			first := r.openings[episode]
			result := mazegame.ResultOf(o)
			want := 10*float64(result.Pellets) + 200*float64(result.Ghosts) + 0.1*float64(o.Steps) - 500
			if got := float64(first.advantage)*r.unit + shaping*first.potential; math.Abs(got-want) > 1e-3 ||
				math.Abs(o.Fitness-want) > 1e-9 {
				t.Errorf("rewards sum to %v and fitness is %v, want %v", got, o.Fitness, want)
			}
		}
	}
}
