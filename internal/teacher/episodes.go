package teacher

import (
	"sync"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num/lanes"
	"github.com/small-brains/small-brains/internal/play"
)

type gradientBatch struct {
	Batch    play.Batch       `json:"batch"`
	Settings GradientSettings `json:"settings"`
	Critic   critic           `json:"critic"`
}

var estimators = sync.Pool{New: func() any { return new(estimator) }}

// estimateGradient is the job that plays some episodes and works out their share of the policy gradient.
var estimateGradient = job.Define("pg.episodes", func(batch gradientBatch) (gradientSums, error) {
	e := estimators.Get().(*estimator)
	defer estimators.Put(e)
	e.prepare(batch)
	_, err := play.Play(batch.Batch, e)
	return e.sums, err
})

// A step is what the gradient needs of one decision.
type step struct {
	// fitness and potential are those before the tick.
	fitness, potential float64
	advantage          float32
	situation          game.Situation
	action             uint8
	// escaping marks the actions toward which the avoidance term pushes.
	escaping uint8
}

// An episode is one course's steps. For each it has the actions' scores and then their chances, and a padded row of
// inputs and of hidden activity.
type episode struct {
	steps                  []step
	policy, inputs, hidden []float32
}

// An estimator watches play and adds each finished episode to its sums.
type estimator struct {
	gradientBatch
	shape readout.Readout
	// unit is about the largest reward. Rewards are divided by it, to suit fixed-point sums.
	unit                    float64
	inputWidth, hiddenWidth int
	episodes                [lanes.MaxCount]episode
	sums                    gradientSums
	workspace
}

func (e *estimator) prepare(batch gradientBatch) {
	e.gradientBatch, e.shape = batch, batch.Batch.Player.Readout
	e.unit = max(1e-6, batch.Settings.Shaping, batch.Batch.Player.Task.Game.Spec().RewardScale)
	e.inputWidth, e.hiddenWidth = lanes.Padded(e.shape.Inputs+1), lanes.Padded(e.shape.Hidden+1)
	e.sums = newGradientSums(len(e.shape.Params), len(batch.Critic.Values))
}

func (e *estimator) Decided(seat *play.Seat) {
	episode, s := &e.episodes[seat.Number], step{fitness: seat.Game.Fitness(), action: uint8(seat.Action)}
	if critic, has := seat.Game.(game.Critic); has && e.Settings.Critic {
		s.situation = critic.Situation()
	}
	if e.Settings.Shaping > 0 || e.Settings.Avoidance > 0 {
		if shaper, has := seat.Game.(game.Shaper); has {
			s.potential, s.escaping = shaper.Shape(e.Settings.Openness)
		}
	}
	episode.steps = append(episode.steps, s)
	episode.policy = append(append(episode.policy, seat.Scores...), seat.Chances...)
	seat.Inputs(extend(&episode.inputs, e.shape.Inputs, e.inputWidth))
	if e.shape.Hidden > 0 {
		seat.Hidden(extend(&episode.hidden, e.shape.Hidden, e.hiddenWidth))
	}
}

func (e *estimator) Ended(seat *play.Seat) {
	ended := &e.episodes[seat.Number]
	e.estimateAdvantages(ended.steps, seat.Game.Fitness())
	e.differentiate(ended)
	*ended = episode{ended.steps[:0], ended.policy[:0], ended.inputs[:0], ended.hidden[:0]}
}

// estimateAdvantages gives each step its generalised advantage estimate A = δ + γλ·A′, where δ = r + γV′ − V (Schulman
// et al. 2016). With no critic V = 0 and λ = 1, which makes A the discounted reward-to-go. The shaping potential is 0
// after the course's end.
func (e *estimator) estimateAdvantages(steps []step, finalFitness float64) {
	discount, trace := e.Settings.Discount, 1.0
	if e.Settings.Critic {
		trace = e.Settings.Trace
	}
	var advantage, nextValue, total, squares float64
	next := &step{fitness: finalFitness}
	for t := len(steps) - 1; t >= 0; t-- {
		s := &steps[t]
		reward := (next.fitness - s.fitness + e.Settings.Shaping*(discount*next.potential-s.potential)) / e.unit
		value := e.Critic.value(s.situation)
		advantage = reward + discount*nextValue - value + discount*trace*advantage
		if e.Settings.Critic {
			for _, entry := range s.situation {
				e.sums.Errors.Add(2*int(entry), advantage)
				e.sums.Errors.Add(2*int(entry)+1, 1)
			}
		}
		s.advantage = float32(advantage)
		total, squares = total+advantage, squares+advantage*advantage
		next, nextValue = s, value
	}
	e.sums.Steps += len(steps)
	e.sums.Advantage.Add(0, total)
	e.sums.Advantage.Add(1, squares)
}
