package teacher

import (
	"math"

	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
)

// Adam's constants (Kingma & Ba 2015).
const (
	momentumDecay = 0.9
	scaleDecay    = 0.999
	adamEpsilon   = 1e-8
)

// ascent is policy gradient: REINFORCE (Williams 1992), with a critic if asked, and one Adam step a batch.
type ascent struct {
	Point    []float64 `json:"point"`
	Momentum []float64 `json:"momentum"`
	Scale    []float64 `json:"scale"`
	Critic   critic    `json:"critic"`
}

func newAscent(r *Run, start []float64) *ascent {
	// Hidden units that all start at zero get no gradient. The scores still start at zero.
	if r.Origin.Hidden > 0 && r.Parent == "" && r.settings.InitialSigma == 0 {
		rand := num.NewRand(r.settings.Seed, startStream)
		for i := range r.Origin.First().Biases() {
			start[i] = rand.Normal() / math.Sqrt(float64(r.Origin.Inputs))
		}
	}
	return &ascent{start, make([]float64, len(start)), make([]float64, len(start)), critic{make(job.Packed, situations)}}
}

func (a *ascent) jobs(r *Run, width int) (jobs []job.Job) {
	player := r.player(a.Point, r.settings.Temperature)
	for _, courses := range job.Split(r.trainingCourses(courseStream, r.settings.Gradient.EpisodesPerUpdate), width, jobCourses) {
		jobs = append(jobs, practise.Job(practice{play.Batch{Player: player, Courses: courses}, r.settings.Gradient, a.Critic}))
	}
	return jobs
}

func (a *ascent) merge(r *Run, results []any) (decisions int, advanced bool) {
	var total lesson
	for _, result := range results {
		total.add(practise.Result(result))
	}
	gradient := total.gradient()
	r.Basis.pull(r.Origin.First(), gradient)
	rate := r.settings.Gradient.LearningRate
	if r.settings.Gradient.Anneal {
		rate *= max(0, 1-r.share())
	}
	a.step(gradient, rate, r.Round+1)
	a.Critic.learn(total.Errors)
	return total.Steps, true
}

func (a *ascent) step(gradient []float64, rate float64, count int) {
	momentumWeight, scaleWeight := 1-num.Pow(momentumDecay, float64(count)), 1-num.Pow(scaleDecay, float64(count))
	for i, g := range gradient {
		a.Momentum[i] += (1 - momentumDecay) * (g - a.Momentum[i])
		a.Scale[i] += (1 - scaleDecay) * (g*g - a.Scale[i])
		a.Point[i] += rate * (a.Momentum[i] / momentumWeight) / (math.Sqrt(a.Scale[i]/scaleWeight) + adamEpsilon)
	}
}

func (a *ascent) contender() []float64 { return a.Point }
func (*ascent) crown()                 {}
