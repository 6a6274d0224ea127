package teacher

import (
	"math"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
)

// PG names policy gradient.
const PG = "pg"

func init() {
	Register(PG, Method{
		Words: "policy gradient",
		New:   newPolicyGradient, Calibrates: true, Rounds: func(l *Learning) int { return l.Gradient.Updates },
		Presets: map[string]map[string]string{Plain: {
			"whiten": "false", "initialChampionSigma": "0.1",
			"validateEvery": "200", "validationCourses": "512", "validationTemperature": "1",
			"updates": "4000", "episodesPerUpdate": "32", "learningRate": "0.02", "anneal": "false",
			"discount": "0.99", "critic": "false", "entropy": "0.01",
		}},
		Suit: func(spec game.Spec, recipe string) map[string]string {
			if spec.Situations > 0 || recipe != Improved {
				return nil
			}
			// With no critic to look ahead, a move must be judged by the rewards that follow it long after.
			return map[string]string{"critic": "false", "discount": "0.99", "learningRate": "0.05"}
		},
	})
}

// GradientSettings are policy gradient's own.
type GradientSettings struct {
	Updates           int     `json:"updates" default:"0" range:"0,100000000" label:"Updates" help:"stop after so many updates; 0 leaves it to the budget"`
	EpisodesPerUpdate int     `json:"episodesPerUpdate" default:"64" range:"1,4096" unit:"courses" label:"Batch" help:"courses played for each update"`
	LearningRate      float64 `json:"learningRate" default:"0.12" range:"0,10" step:"0.001" label:"Learning rate" help:"size of Adam's step"`
	Anneal            bool    `json:"anneal" default:"true" label:"Anneal" help:"lower the learning rate in a straight line to 0 over the run"`
	Discount          float64 `json:"discount" default:"0.91" range:"0,1" step:"0.001" label:"Discount γ" help:"what a reward is worth for each tick that it lies ahead"`
	Critic            bool    `json:"critic" default:"true" label:"Critic" help:"judge moves against a learned table of what each situation is worth"`
	Trace             float64 `json:"trace" default:"0.85" range:"0,1" step:"0.01" label:"Trace λ" help:"how far real rewards are followed before the critic's estimate takes over"`
	Entropy           float64 `json:"entropy" default:"0.004" range:"0,10" step:"0.005" label:"Entropy bonus" help:"reward for staying undecided"`
	Shaping           float64 `json:"shaping" default:"0" range:"0,100000" step:"1" label:"Shaping" help:"weight of a potential that grows with distance from the ghosts"`
	Openness          float64 `json:"openness" default:"0" range:"0,1" step:"0.1" label:"Openness" help:"how much the shaping potential values exits when a ghost is near"`
	Avoidance         float64 `json:"avoidance" default:"0" range:"0,1000" step:"0.5" label:"Avoidance" help:"weight of a supervised push toward escaping moves when a ghost is near"`
}

// Adam's constants (Kingma & Ba 2015).
const (
	momentumDecay = 0.9
	scaleDecay    = 0.999
	adamEpsilon   = 1e-8
)

// policyGradient is REINFORCE (Williams 1992), with a critic if asked, and one Adam step a batch. episodes.go estimates
// the advantages, and gradient.go differentiates.
type policyGradient struct {
	Point    []float64 `json:"point"`
	Momentum []float64 `json:"momentum"`
	Scale    []float64 `json:"scale"`
	Critic   critic    `json:"critic"`
}

func newPolicyGradient(t *Trainer, start []float64) Teacher {
	t.BreakSymmetry(start)
	zeros := func() []float64 { return make([]float64, len(start)) }
	return &policyGradient{start, zeros(), zeros(), newCritic(t.Settings.Task.Game.Spec())}
}

func (a *policyGradient) Jobs(t *Trainer, threads int) (jobs []job.Job) {
	player, settings := t.Player(a.Point, t.Settings.Temperature), t.Settings.Gradient
	for _, courses := range job.Split(t.Courses(settings.EpisodesPerUpdate), threads, jobCourses) {
		batch := play.Batch{Player: player, Courses: courses}
		jobs = append(jobs, estimateGradient.Job(gradientBatch{batch, settings, a.Critic}))
	}
	return jobs
}

func (a *policyGradient) Merge(t *Trainer, results []any) (decisions int, advanced bool) {
	var total gradientSums
	for _, result := range results {
		total.add(estimateGradient.Result(result))
	}
	gradient := total.gradient()
	t.Basis.pull(t.Origin.First(), gradient)
	rate := t.Settings.Gradient.LearningRate
	if t.Settings.Gradient.Anneal {
		rate *= max(0, 1-t.share())
	}
	a.step(gradient, rate, t.Round+1)
	a.Critic.learn(total.Errors)
	return total.Steps, true
}

func (a *policyGradient) step(gradient []float64, rate float64, count int) {
	momentumWeight := 1 - num.Pow(momentumDecay, float64(count))
	scaleWeight := 1 - num.Pow(scaleDecay, float64(count))
	for i, g := range gradient {
		a.Momentum[i] += (1 - momentumDecay) * (g - a.Momentum[i])
		a.Scale[i] += (1 - scaleDecay) * (g*g - a.Scale[i])
		a.Point[i] += rate * (a.Momentum[i] / momentumWeight) / (math.Sqrt(a.Scale[i]/scaleWeight) + adamEpsilon)
	}
}

func (a *policyGradient) Contender() []float64 { return a.Point }
