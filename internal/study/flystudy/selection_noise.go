package flystudy

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
	"github.com/small-brains/small-brains/internal/teacher"
)

const (
	population, chosen = 64, 8
	truthCourses       = 256
	noiseDraws         = 40
	widestDraw         = 24
	coursesPerJob      = 4
	populationStream   = 50
)

var drawSizes = []int{6, widestDraw}

func init() {
	measures := []study.Measure{}
	for _, m := range []study.Measure{{Name: "rho", Label: "Rank correlation with the truth"},
		{Name: "capture", Label: "Share of the possible gain", Unit: "%"},
		{Name: "noise", Label: "Noise in a candidate's score"}} {
		for _, k := range drawSizes {
			measures = append(measures, study.Measure{
				Name: fmt.Sprint(m.Name, "_", k), Label: fmt.Sprintf("%s, %d courses", m.Label, k), Unit: m.Unit,
			})
		}
	}
	study.Register(study.Study{
		Name: "fly-selection-noise", Title: "Selection noise",
		Question: "Can the cross-entropy method tell its good candidates from its lucky ones?",
		Method: "After some generations of the plain recipe with classic senses, a population is the champion and " +
			"63 perturbations of it at the search's mean spread. Truth is mean fitness on 256 fresh courses, at " +
			"temperature 1. Noise is the sd of the champion's mean over 40 draws of 6 or 24 courses. One more draw " +
			"ranks the population: Spearman's ρ compares that with the truth, and the share is the true gain of its " +
			"top 8 as a part of the true top 8's.",
		Replicate: seed, Axis: "generations", UsesCircuit: true,
		Measures: append(measures, study.Measure{Name: "spread", Label: "Spread of true fitness"}, study.Measure{
			Name: "sigma", Label: "Mean spread of the search",
		}),
		Published: study.Size{Replicates: 4, Effort: 1}, Quick: study.Size{Replicates: 1, Effort: 0.2},
		Conditions: func(request study.Request) (conditions []study.Condition, _ error) {
			for _, generations := range []int{1, 10, 40} {
				conditions = append(conditions, study.Condition{
					Name: fmt.Sprint("after-", generations), Label: fmt.Sprint("Generation ", generations),
					X:     float64(generations),
					Start: func(seed int) (study.Trial, error) { return startRanking(request, generations, seed) },
				})
			}
			return conditions, nil
		},
	})
}

// A ranking scores a population on the truth courses and one more draw, and its champion on many draws.
type ranking struct {
	run              *teacher.Trainer
	seed, truth      int
	sigma            float64
	everyone, repeat *job.List[play.Batch, []game.Outcome]
}

func startRanking(request study.Request, generations, seed int) (study.Trial, error) {
	training := flytrial.Training{Decisions: 20_000_000, Legs: []values{{
		"method": teacher.CEM, "recipe": teacher.Plain, "senses": senses.Classic,
		"generations": fmt.Sprint(generations), "coursesPerGeneration": fmt.Sprint(request.Scaled(widestDraw)),
	}}}
	run, err := training.NewRun(request, seed, 0, nil)
	r := &ranking{run: run, seed: seed, truth: request.Scaled(truthCourses)}
	return study.Trial{Outcome: r.outcome, Stage: job.Sequence(
		func() (job.Stage, error) { return run, nil },
		r.prepare,
		func() (job.Stage, error) { return r.repeat, nil },
	)}, err
}

func (r *ranking) prepare() (job.Stage, error) {
	champion := r.run.Champion()
	player, err := champion.Player(play.Options{Controller: play.Trained, Temperature: 1})
	r.sigma = stat.Mean(r.run.Proposal().SD, nil)
	rand := num.NewRand(r.seed, populationStream)
	candidates := []job.Packed{champion.Readout.Params}
	for len(candidates) < population {
		perturbed := readout.Random(champion.Readout.Shape, r.sigma, &rand).Params
		for i, value := range champion.Readout.Params {
			perturbed[i] += value
		}
		candidates = append(candidates, perturbed)
	}
	list := func(count, perJob int, candidates []job.Packed) *job.List[play.Batch, []game.Outcome] {
		parts := job.Split(play.Courses(1+rand.IntN(game.TrainingCourses-count), count), 1, perJob)
		return job.NewList(play.Playout, len(parts), func(i int) play.Batch {
			return play.Batch{Player: player, Courses: parts[i], Candidates: candidates}
		})
	}
	r.everyone, r.repeat = list(r.truth+widestDraw, coursesPerJob, candidates),
		list(noiseDraws*widestDraw, coursesPerJob*population, nil)
	return r.everyone, err
}

func (r *ranking) outcome() study.Outcome {
	played, repeats := slices.Concat(r.everyone.Results...), slices.Concat(r.repeat.Results...)
	meanFitness := func(outcomes []game.Outcome) []float64 {
		means := make([]float64, population)
		for i, outcome := range outcomes {
			means[i%population] += outcome.Fitness * population / float64(len(outcomes))
		}
		return means
	}
	truth := meanFitness(played[:r.truth*population])
	values := map[string]float64{"sigma": r.sigma, "spread": stat.StdDev(truth, nil)}
	for _, k := range drawSizes {
		var draws []float64
		for draw := range slices.Chunk(repeats[:noiseDraws*k], k) {
			draws = append(draws, mazegame.Sum(draw).MeanFitness)
		}
		scores := meanFitness(played[r.truth*population:][:k*population])
		values[fmt.Sprint("noise_", k)] = stat.StdDev(draws, nil)
		values[fmt.Sprint("rho_", k)] = stat.Correlation(ranks(scores), ranks(truth), nil)
		values[fmt.Sprint("capture_", k)] = 100 * gain(scores, truth) / gain(truth, truth)
	}
	return study.Outcome{Values: values}
}

// ranks count from 0, and ties share the mean of theirs.
func ranks(scores []float64) []float64 {
	ranks := make([]float64, len(scores))
	for i, score := range scores {
		below := floats.Count(func(other float64) bool { return other < score }, scores)
		level := floats.Count(func(other float64) bool { return other == score }, scores)
		ranks[i] = float64(below) + float64(level-1)/2
	}
	return ranks
}

// gain is how far the truth of the best scorers lies above the population's mean.
func gain(scores, truth []float64) float64 {
	order := make([]int, len(scores))
	floats.ArgsortStable(slices.Clone(scores), order)
	var total float64
	for _, i := range order[len(order)-chosen:] {
		total += truth[i]
	}
	return total/chosen - stat.Mean(truth, nil)
}
