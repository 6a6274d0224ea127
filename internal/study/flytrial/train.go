package flytrial

import (
	"strconv"

	"gonum.org/v1/gonum/interp"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/teacher"
)

// CurveAxis labels the x of a training's curves.
const CurveAxis = "million decisions"

// Measures of a training, beside those of play and conduct.
var (
	Validation = study.Measure{Name: "validation", Label: "Fitness on the validation courses"}
	Optimism   = study.Measure{Name: "optimism", Label: "Validation less held-out fitness"}
)

const (
	curvePoints  = 8
	testJobSize  = 250
	testsDefault = 1000
)

// A Training is a fly trained from a replicate's seed and then tested on held-out courses.
type Training struct {
	// Base holds settings that the request may change.
	Base map[string]string
	// Legs are the settings of one run, or of a chain in which each continues from the last one's champion.
	Legs []map[string]string
	// Decisions is each leg's budget, and Courses the number of test courses (0 for 1,000), at full effort.
	Decisions, Courses int
}

// Retrained starts trials of one run with so many decisions.
func Retrained(request study.Request, decisions int, values ...map[string]string) func(seed int) (study.Trial, error) {
	return Training{Legs: []map[string]string{Merged(values...)}, Decisions: decisions}.Starter(request)
}

// Starter starts the training's trials. A null model is drawn afresh for each seed.
func (t Training) Starter(request study.Request) func(seed int) (study.Trial, error) {
	return func(seed int) (study.Trial, error) {
		var champion func() *checkpoint.Checkpoint
		var steps []func() (job.Stage, error)
		for leg := range t.Legs {
			steps = append(steps, func() (job.Stage, error) {
				var start *checkpoint.Checkpoint
				if champion != nil {
					start = champion()
				}
				run, err := t.NewRun(request, seed, leg, start)
				if err == nil {
					champion = run.Champion
				}
				return run, err
			})
		}
		var test *job.List[play.Batch, Conduct]
		steps = append(steps, func() (job.Stage, error) {
			player, err := champion().Player(play.Playing(play.Trained))
			courses := request.Scaled(max(t.Courses, testsDefault))
			parts := job.Split(play.Courses(game.FirstHeldOut, max(courses, testJobSize)), 1, testJobSize)
			test = job.NewList(Observe, len(parts), func(i int) play.Batch {
				return play.Batch{Player: player, Courses: parts[i]}
			})
			return test, err
		})
		outcome := func() study.Outcome { return t.outcome(request, champion(), test.Results) }
		return study.Trial{Stage: mostlyTraining{job.Sequence(steps...)}, Outcome: outcome, Own: t.Legs[0]}, nil
	}
}

// mostlyTraining leaves the last step, a short test, out of a sequence's progress.
type mostlyTraining struct{ job.Stage }

func (m mostlyTraining) Progress() job.Progress {
	progress := m.Stage.Progress()
	progress.Total--
	return progress
}

// NewRun prepares one leg for a seed.
func (t Training) NewRun(request study.Request, seed, leg int, start *checkpoint.Checkpoint) (*teacher.Trainer, error) {
	// Legs take seeds far apart, so that none repeats another replicate's courses.
	const legSeedStep = 1_000_003
	own := map[string]string{
		"seed": strconv.Itoa((seed + leg*legSeedStep) % 1_000_000_000), "wiringSeed": strconv.Itoa(seed),
		"decisions": strconv.Itoa(request.Scaled(t.Decisions)),
	}
	task := play.NewTask(mazegame.Defaults(), request.Circuit)
	settings, err := teacher.Configure(task, start, Merged(own, t.Base, request.Set, t.Legs[leg]))
	if err != nil {
		return nil, err
	}
	settings.Task.Game = mazegame.WithPathway(settings.Task.Game, request.Pathway)
	return teacher.NewTrainer(settings, start)
}

func (t Training) outcome(request study.Request, champion *checkpoint.Checkpoint, tests []Conduct) study.Outcome {
	var conduct Conduct
	for _, part := range tests {
		conduct.add(part)
	}
	values := conduct.Values()
	values[Validation.Name] = champion.Training.Champion.Fitness
	values[Optimism.Name] = values[Validation.Name] - values[Fitness.Name]
	outcome := study.Outcome{Values: values}
	if len(t.Legs) == 1 {
		outcome.Series = map[string][][2]float64{
			Cleared.Name: resample(champion.Training.Curve, request.Scaled(t.Decisions),
				checkpoint.Validation.Headline),
			Pellets.Name: resample(champion.Training.Curve, request.Scaled(t.Decisions),
				func(v checkpoint.Validation) float64 { return *v.Pellets }),
		}
	}
	return outcome
}

// resample reads a learning curve at even steps of the budget, so that replicates share their x.
func resample(curve []checkpoint.Validation, budget int, measure func(checkpoint.Validation) float64) [][2]float64 {
	var xs, ys []float64
	for _, point := range curve {
		xs, ys = append(xs, float64(point.Decisions)), append(ys, measure(point))
	}
	var line interp.PiecewiseLinear
	_ = line.Fit(xs, ys) // always nil; a finished run has two or more points, in order
	points := make([][2]float64, curvePoints+1)
	for i := range points {
		decisions := float64(budget * i / curvePoints)
		points[i] = [2]float64{decisions / 1e6, line.Predict(decisions)}
	}
	return points
}
