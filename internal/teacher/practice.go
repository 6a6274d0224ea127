package teacher

import (
	"math"
	"math/bits"
	"sync"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num/lanes"
	"github.com/small-brains/small-brains/internal/play"
)

// practice is the job that plays some courses and works out their share of a gradient.
type practice struct {
	Batch    play.Batch       `json:"batch"`
	Settings GradientSettings `json:"settings"`
	Critic   critic           `json:"critic"`
}

var coaches = sync.Pool{New: func() any { return new(coach) }}

var practise = job.Define("fly.practise", func(p practice) (lesson, error) {
	c := coaches.Get().(*coach)
	defer coaches.Put(c)
	c.prepare(p)
	_, err := play.Play(p.Batch, c)
	return c.lesson, err
})

// A step is what the gradient needs of one decision.
type step struct {
	// fitness and potential are those before the tick.
	fitness, potential float64
	scores, chances    readout.Votes
	advantage          float32
	situation          situation
	action             maze.Direction
	// escaping marks the moves toward which the avoidance term pushes.
	escaping uint8
}

// An episode is one course's steps, with a padded row of inputs and of hidden activity for each.
type episode struct {
	steps          []step
	inputs, hidden []float32
}

// A coach watches play and adds each finished course to a lesson.
type coach struct {
	practice
	task  *readout.Task
	shape readout.Readout
	// unit is the objective's largest term. Rewards are divided by it, to suit fixed-point sums.
	unit                    float64
	inputWidth, hiddenWidth int
	episodes                [lanes.MaxCount]episode
	lesson                  lesson
	foresight               senses.Foresight
	workspace
}

func (c *coach) prepare(p practice) {
	c.practice = p
	c.task, c.shape = &c.Batch.Player.Task, p.Batch.Player.Readout
	o := c.task.Objective
	c.unit = max(1e-6, p.Settings.Shaping, math.Abs(o.Pellet), math.Abs(o.Ghost), math.Abs(o.Clear), math.Abs(o.Caught),
		math.Abs(o.PerStep), math.Abs(o.TimeSaved)*float64(c.task.Rules.MaxSteps))
	c.inputWidth, c.hiddenWidth = lanes.Padded(c.shape.Inputs+1), lanes.Padded(c.shape.Hidden+1)
	c.lesson = newLesson(len(c.shape.Params))
}

func (c *coach) Decided(seat *play.Seat) {
	e, g := &c.episodes[seat.Number], &seat.Game
	s := step{
		fitness: c.task.Objective.Fitness(g), scores: seat.Scores, chances: seat.Chances, action: seat.Action,
	}
	if c.Settings.Critic {
		s.situation = situate(g, &c.foresight)
	}
	if c.Settings.Shaping > 0 || c.Settings.Avoidance > 0 {
		danger := senses.Assess(g)
		s.potential = potential(g, danger, c.task.Senses.ThreatRange, c.Settings.Openness)
		if danger.Close(c.task.Senses.NearDistance) {
			s.escaping = danger.Escaping
		}
	}
	e.steps = append(e.steps, s)
	seat.Inputs(extend(&e.inputs, c.shape.Inputs, c.inputWidth))
	if c.shape.Hidden > 0 {
		seat.Hidden(extend(&e.hidden, c.shape.Hidden, c.hiddenWidth))
	}
}

// potential is Φ = D + openness·(1 − D)·(exits − 1)/3, with D the hunter's distance as a share of the
// threat range. It is 0 during fright, and after the course's end.
func potential(g *maze.Game, danger senses.Danger, threatRange, openness float64) float64 {
	switch {
	case g.Fright > 0:
		return 0
	case danger.Distance == maze.Far:
		return 1
	}
	safety := min(1, float64(danger.Distance)/threatRange)
	return safety + openness*(1-safety)*float64(max(0, bits.OnesCount8(danger.Open)-1))/3
}

func (c *coach) Ended(seat *play.Seat) {
	e := &c.episodes[seat.Number]
	c.judge(e.steps, c.task.Objective.Fitness(&seat.Game))
	c.differentiate(e)
	e.steps, e.inputs, e.hidden = e.steps[:0], e.inputs[:0], e.hidden[:0]
}

// judge gives each step its advantage A = δ + γλ·A′, where δ = r + γV′ − V (Schulman et al. 2016). With
// no critic V = 0 and λ = 1, which makes A the discounted reward-to-go.
func (c *coach) judge(steps []step, finalFitness float64) {
	discount, trace := c.Settings.Discount, 1.0
	if c.Settings.Critic {
		trace = c.Settings.Trace
	}
	var advantage, nextValue, total, squares float64
	next := &step{fitness: finalFitness}
	for t := len(steps) - 1; t >= 0; t-- {
		s := &steps[t]
		reward := (next.fitness - s.fitness + c.Settings.Shaping*(discount*next.potential-s.potential)) / c.unit
		value := c.Critic.value(s.situation)
		advantage = reward + discount*nextValue - value + discount*trace*advantage
		if c.Settings.Critic {
			for _, entry := range s.situation {
				c.lesson.Errors.Add(2*int(entry), advantage)
				c.lesson.Errors.Add(2*int(entry)+1, 1)
			}
		}
		s.advantage = float32(advantage)
		total, squares = total+advantage, squares+advantage*advantage
		next, nextValue = s, value
	}
	c.lesson.Steps += len(steps)
	c.lesson.Advantage.Add(0, total)
	c.lesson.Advantage.Add(1, squares)
}

// A lesson sums what a batch teaches.
type lesson struct {
	Steps int `json:"steps"`
	// Advantage holds ΣA and ΣA².
	Advantage job.Sums `json:"advantage"`
	// Gradients holds each of the signals' sums for every parameter.
	Gradients job.Sums `json:"gradients"`
	// Errors holds the summed advantage and the count of each of the critic's entries.
	Errors job.Sums `json:"errors"`
}

func newLesson(params int) lesson {
	return lesson{0, make(job.Sums, 2), make(job.Sums, signals*params), make(job.Sums, 2*situations)}
}

func (l *lesson) add(other lesson) {
	l.Steps += other.Steps
	l.Advantage, l.Gradients, l.Errors = l.Advantage.Plus(other.Advantage), l.Gradients.Plus(other.Gradients), l.Errors.Plus(other.Errors)
}
