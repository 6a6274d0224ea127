package teacher

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/game"
	_ "github.com/small-brains/small-brains/internal/game/all"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
)

func onSynthetic(name string) play.Task {
	settings, _ := game.Find(name)
	return play.NewTask(settings, job.Refer(graph.Synthetic()))
}

func newRun(t *testing.T, start *checkpoint.Checkpoint, values map[string]string) *Trainer {
	t.Helper()
	values = maps.Clone(values)
	task := onSynthetic(cmp.Or(values["game"], game.Default))
	delete(values, "game")
	settings, err := Configure(task, start, values)
	if err != nil {
		t.Fatal(err)
	}
	run, err := NewTrainer(settings, start)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func drive(t *testing.T, run *Trainer, threads int) *checkpoint.Checkpoint {
	t.Helper()
	if err := job.Drive(t.Context(), run, threads, nil); err != nil {
		t.Fatal(err)
	}
	return run.Champion()
}

func TestEveryTeacherTeachesPongAndTheArena(t *testing.T) {
	for name, floor := range map[string]float64{"pong": 85, "arena": 90} {
		for _, method := range MethodName("").Options() {
			values := map[string]string{
				"game": name, "method": method, "validationCourses": "32", "decisions": "1000000",
			}
			if method == Imitate {
				values["decisions"] = "25000"
			}
			if score := drive(t, newRun(t, nil, values), 2).Training.Champion.Headline(); score < floor {
				t.Errorf("%s reaches only %v at %s", method, score, name)
			}
		}
	}
}

func TestALesionCanBeRetrainedAndStaysInTheCheckpoint(t *testing.T) {
	values := map[string]string{"method": Imitate, "decisions": "5000", "silence": "threat+90"}
	trained := drive(t, newRun(t, nil, values), 1)
	continued := drive(t, newRun(t, trained, map[string]string{"method": Imitate, "decisions": "1"}), 1)
	player, _ := continued.Player(play.Playing(play.Trained))
	if !slices.Equal(player.Lesion.Channels, []int{4, 5, 6, 7}) || !slices.Equal(player.Lesion.Cells, []int{89}) {
		t.Errorf("it plays with the lesion %+v", player.Lesion)
	}
	delete(values, "silence")
	if drive(t, newRun(t, nil, values), 1).Digest() == trained.Digest() {
		t.Error("the lesion made no difference to training")
	}
}

func TestBothSearchesLearnFromZero(t *testing.T) {
	for _, method := range []string{PG, CEM} {
		training := drive(t,
			newRun(t, nil, map[string]string{"method": method, "decisions": "600000", "validationCourses": "64"}),
			2).Training
		if first := training.Curve[0]; *first.Pellets > 35 || *training.Champion.Pellets < 100 {
			t.Errorf("%s went from %v to %v pellets", method, *first.Pellets, *training.Champion.Pellets)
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
				"method": method, "recipe": recipe, "hidden": "2", "updates": "3", "generations": "2",
				"validateEvery":     "1",
				"validationCourses": "8", "episodesPerUpdate": "9", "candidates": "10", "elites": "3",
				"coursesPerGeneration": "4",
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

func relay(t *testing.T, run, fresh *Trainer) *Trainer {
	t.Helper()
	jobs, _ := run.Next(3)
	results := make([]any, len(jobs))
	for i, j := range jobs {
		encoded, _ := j.Encode()
		answer, err := job.Work(encoded, nil)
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
	start := drive(t, newRun(t, nil, map[string]string{
		"senses": "classic", "ghostRestEvery": "3", "hidden": "2", "updates": "8", "validationCourses": "32",
	}), 2)
	next := drive(t, newRun(t, start, map[string]string{"updates": "1", "seed": "2", "validationCourses": "32"}), 2)
	if next.Training.Curve[0].Fitness != start.Training.Champion.Fitness ||
		setting.Texts(next.Task)["ghostRestEvery"] != "3" || next.Training.Parent != start.Digest() {
		t.Errorf("continued as %+v", next.Training)
	}
	settings, _ := Configure(play.Task{}, start, map[string]string{"hidden": "0"})
	if _, err := NewTrainer(settings, start); err == nil || !strings.Contains(err.Error(), "hidden") {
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

func BenchmarkTrain(b *testing.B) {
	for _, method := range []string{PG, CEM} {
		for _, hidden := range []string{"0", "16"} {
			b.Run(method+"/hidden="+hidden, func(b *testing.B) {
				settings, _ := Configure(onSynthetic(game.Default), nil, map[string]string{
					"method": method, "hidden": hidden, "decisions": "1000000",
				})
				for b.Loop() {
					run, _ := NewTrainer(settings, nil)
					_ = job.Drive(b.Context(), run, 1, nil)
				}
			})
		}
	}
}
