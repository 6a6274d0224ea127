package teacher

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
)

func newRun(t *testing.T, start *readout.Checkpoint, values map[string]string) *Run {
	t.Helper()
	settings, err := Configure(graph.Synthetic().Digest(), start, values)
	if err != nil {
		t.Fatal(err)
	}
	run, err := New(settings, start)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func drive(t *testing.T, run *Run, threads int) *readout.Checkpoint {
	t.Helper()
	if err := job.Drive(t.Context(), run, threads, nil); err != nil {
		t.Fatal(err)
	}
	return run.Champion()
}

func TestBothMethodsLearnFromZero(t *testing.T) {
	for _, method := range []string{PG, CEM} {
		training := drive(t, newRun(t, nil, map[string]string{"method": method, "decisions": "600000", "validationCourses": "64"}), 2).Training
		if first := training.Curve[0]; first.Pellets > 35 || training.Champion.Pellets < 100 {
			t.Errorf("%s went from %v to %v pellets", method, first.Pellets, training.Champion.Pellets)
		}
		for _, v := range training.Curve {
			if v.Fitness > training.Champion.Fitness {
				t.Errorf("%s passed over a better champion", method)
			}
		}
	}
}

// The broken run is saved and rebuilt after every round, and its jobs go through their wire format.
func TestARunResumesToTheSameCheckpoint(t *testing.T) {
	for _, method := range []string{PG, CEM} {
		for _, recipe := range []string{Improved, Plain} {
			values := map[string]string{
				"method": method, "recipe": recipe, "hidden": "2", "updates": "3", "generations": "2", "validateEvery": "1",
				"validationCourses": "8", "episodesPerUpdate": "9", "candidates": "10", "elites": "3", "coursesPerGeneration": "4",
			}
			want, _ := drive(t, newRun(t, nil, values), 1).Encode()
			run := newRun(t, nil, values)
			for !run.Finished() {
				run = relay(t, run, newRun(t, nil, values))
			}
			if got, _ := run.Champion().Encode(); !bytes.Equal(got, want) {
				t.Errorf("%s, %s: the checkpoints differ", method, recipe)
			}
		}
	}
}

func relay(t *testing.T, run, fresh *Run) *Run {
	t.Helper()
	jobs, _ := run.Next(48)
	results := make([]any, len(jobs))
	for i, j := range jobs {
		encoded, _ := j.Encode()
		answer, err := job.Work(encoded)
		if err != nil {
			t.Fatal(err)
		}
		results[i], _ = j.DecodeResult(answer)
	}
	if err := run.Merge(results); err != nil {
		t.Fatal(err)
	}
	snapshot, _ := run.Snapshot()
	if err := fresh.Restore(snapshot); err != nil {
		t.Fatal(err)
	}
	return fresh
}

func TestContinuingStartsFromTheCheckpointUnderItsRules(t *testing.T) {
	start := drive(t, newRun(t, nil, map[string]string{"senses": "classic", "ghostRestEvery": "3", "hidden": "2", "updates": "8", "validationCourses": "32"}), 2)
	next := drive(t, newRun(t, start, map[string]string{"updates": "1", "seed": "2", "validationCourses": "32"}), 2)
	if next.Training.Curve[0].Fitness != start.Training.Champion.Fitness || next.Task.Rules.GhostRestEvery != 3 || next.Training.Parent != start.Digest() {
		t.Errorf("continued as %+v", next.Training)
	}
	settings, _ := Configure("", start, map[string]string{"hidden": "0"})
	if _, err := New(settings, start); err == nil || !strings.Contains(err.Error(), "hidden") {
		t.Errorf("another shape: got %v", err)
	}
}

func TestRefit(t *testing.T) {
	p := Proposal{Mean: []float64{0, 10}, SD: []float64{1, 1}}
	p.Refit([][]float64{{1, 0}, {5, 0}}, 0.7, 0.5)
	if !floats.EqualApprox(slices.Concat(p.Mean, p.SD), []float64{2.1, 3, 1.7, 0.5}, 1e-12) {
		t.Errorf("refitted to %+v", p)
	}
}

func TestABasisWhitens(t *testing.T) {
	covariance := mat.NewSymDense(3, []float64{4, 3.99, 0.1, 3.99, 4, 0.1, 0.1, 0.1, 1})
	basis, _ := NewBasis(make([]float64, 3), covariance, 0)
	w := mat.NewDense(3, 3, basis.Whitening)
	var white mat.Dense
	if white.Product(w, covariance, w); !mat.EqualApprox(&white, mat.NewDiagDense(3, []float64{1, 1, 1}), 1e-9) {
		t.Errorf("W·C·W is %v", mat.Formatted(&white))
	}
}

func TestPotential(t *testing.T) {
	for _, c := range []struct {
		fright int
		danger senses.Danger
		want   float64
	}{
		{0, senses.Danger{Distance: 3, Open: 0b0111}, 0.25 + 0.6*0.75*2/3}, {0, senses.Danger{Distance: 30, Open: 0b0111}, 1},
		{0, senses.Danger{Distance: maze.Far}, 1}, {5, senses.Danger{Distance: 3, Open: 0b0111}, 0},
	} {
		if got := potential(&maze.Game{Fright: c.fright}, c.danger, 12, 0.6); math.Abs(got-c.want) > 1e-12 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func BenchmarkTrain(b *testing.B) {
	for _, method := range []string{PG, CEM} {
		for _, hidden := range []string{"0", "16"} {
			b.Run(method+"/hidden="+hidden, func(b *testing.B) {
				settings, _ := Configure(graph.Synthetic().Digest(), nil, map[string]string{"method": method, "hidden": hidden, "decisions": "1000000"})
				for b.Loop() {
					run, _ := New(settings, nil)
					_ = job.Drive(b.Context(), run, 1, nil)
				}
			})
		}
	}
}
