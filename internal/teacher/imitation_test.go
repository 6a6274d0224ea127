package teacher

import (
	"bytes"
	"math"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/shareddata"
)

func TestTheRegressionsLossAndGradientMatchTheirDefinitions(t *testing.T) {
	const count = blockLength + 37
	r := num.NewRand(1)
	for _, shape := range []readout.Shape{{Inputs: 5, Actions: 4}, {Inputs: 3, Hidden: 5, Actions: 3}} {
		var inputs, targets []float32
		for range count {
			for row, i := extend(&inputs, shape.Inputs, shape.Inputs+1), 0; i < len(row); i++ {
				row[i] = float32(r.Normal())
			}
			chances := make([]float32, shape.Actions)
			num.Softmax(chances, readout.Random(shape, 1, &r).Params[:shape.Actions], 1)
			targets = append(targets, chances...)
		}
		definition := func(params []float64) (mean float64) {
			for n := range count {
				in := widen(inputs[n*(shape.Inputs+1):][:shape.Inputs])
				if shape.Hidden > 0 {
					in = affine(shape.First(), params, in)
					for k := range in {
						in[k] = math.Tanh(in[k])
					}
				}
				scores := affine(shape.Last(), params, in)
				floats.AddConst(-floats.LogSumExp(scores), scores)
				mean -= floats.Dot(scores, widen(targets[n*shape.Actions:][:shape.Actions])) / count
			}
			return mean
		}
		data, at := newSamples(shape), readout.Random(shape, 1, &r)
		data.add(inputs, shape.Inputs+1, targets)
		got := make([]float64, len(at.Params))
		loss := data.crossEntropy(at, got)
		want := fd.Gradient(nil, definition, widen(at.Params), &fd.Settings{Formula: fd.Central})
		if math.Abs(loss-definition(widen(at.Params))) > 1e-4 || !floats.EqualApprox(got, want, 1e-4) {
			t.Errorf("%+v: the loss is %v, want %v; the gradient is %v from the finite differences",
				shape, loss, definition(widen(at.Params)), floats.Distance(got, want, 2))
		}
	}
}

func TestImitationWithNoCircuitRecoversTheExpert(t *testing.T) {
	run := newRun(t, nil, map[string]string{"method": Imitate, "wiring": graph.None, "validationCourses": "300"})
	if training := drive(t, run, 1).Training; training.Champion.Headline() < 72 || training.Decisions > 55_000 {
		t.Errorf("it clears %v%% after %d decisions", training.Champion.Headline(), training.Decisions)
	}
}

func TestImitationResumesBetweenSessions(t *testing.T) {
	values := map[string]string{"method": Imitate, "decisions": "9000", "sessionLength": "3000", "coursesPerFit": "8"}
	want, _ := drive(t, newRun(t, nil, values), 1).Encode()
	run := newRun(t, nil, values)
	for !run.Finished() {
		run = relay(t, run, newRun(t, nil, values))
	}
	if got, _ := run.Champion().Encode(); !bytes.Equal(got, want) || run.Round < 3 {
		t.Errorf("the checkpoints differ, after %d sessions", run.Round)
	}
}

func BenchmarkImitate(b *testing.B) {
	task := play.NewTask(mazegame.Defaults(), job.Refer(shareddata.Circuit(b)))
	settings, _ := Configure(task, nil, map[string]string{"method": Imitate})
	for b.Loop() {
		run, _ := NewTrainer(settings, nil)
		_ = job.Drive(b.Context(), run, 1, nil)
	}
}

func TestImitatingFirstGivesTheMethodAHeadStartAndResumes(t *testing.T) {
	values := map[string]string{
		"imitateFirst": "20000", "decisions": "100000", "hidden": "4", "validationCourses": "32",
	}
	trained := drive(t, newRun(t, nil, values), 2)
	if first := trained.Training.Curve[0]; *first.Pellets < 100 || first.Decisions < 20_000 {
		t.Errorf("policy gradient starts at %v pellets, after %d decisions", *first.Pellets, first.Decisions)
	}
	run := newRun(t, nil, values)
	for !run.Finished() {
		run = relay(t, run, newRun(t, nil, values))
	}
	if run.Champion().Digest() != trained.Digest() {
		t.Error("the resumed run has another champion")
	}
}

func TestImportanceGrowsWithTheOddsOfTheFirstChoice(t *testing.T) {
	for want, advice := range map[float64][]float32{
		1:                             {0.4, 0.2, 0.4},
		math.Pow(1+math.Log(7), 2):    {0.1, 0.1, 0.7, 0.1},
		math.Pow(1+math.Log(1e12), 2): {0, 1},
	} {
		if got := importance(advice); math.Abs(got/want-1) > 1e-6 {
			t.Errorf("%v has the importance %v, want %v", advice, got, want)
		}
	}
}

func TestFocusThinsOnlyAnExpertWhoIsSometimesUnsure(t *testing.T) {
	for name, thinned := range map[string]bool{"maze": true, "pong": false} {
		run := newRun(t, nil, map[string]string{"game": name, "method": Imitate})
		shape := run.Origin.Shape
		labels := labeller{moments: newMoments(shape.Inputs), samples: newSamples(shape), focus: 0.5}
		played, err := labels.play(play.Batch{Player: run.Player(run.Teacher.Contender(), 1), Courses: run.Courses(4)})
		if kept := labels.samples.count; err != nil || kept < played/2 || (kept < played) != thinned {
			t.Errorf("%s: %d of %d states are kept, %v", name, kept, played, err)
		}
	}
}
