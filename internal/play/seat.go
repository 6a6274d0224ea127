package play

import (
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// A Seat is one lane's course and its latest decision.
type Seat struct {
	Game game.Game
	// Seen holds the game's channels and then its bypass channels, as the brain got them.
	Seen []float32
	// Scores and Chances, one for each action, are zero for a player with no readout.
	Scores, Chances []float32
	Action          int
	// Course is the course's number, and Steps counts its ticks so far.
	Course, Steps int
	// Number, below lanes.Count, tells seats apart, and Episode is the course's place among the outcomes.
	Number, Episode int

	lane   int
	agent  *agent
	script game.Script
	// rand draws the actions, and noise corrupts the senses.
	rand, noise num.Rand
}

// Inputs fills dst with the readout's first len(dst) inputs.
func (s *Seat) Inputs(dst []float32) { lanes.Gather(dst, s.agent.readout.Inputs, s.lane) }

// Hidden fills dst with the hidden layer's activity.
func (s *Seat) Hidden(dst []float32) { lanes.Gather(dst, s.agent.readout.Hidden, s.lane) }

// Activity fills dst with each cell's h. There must be a circuit.
func (s *Seat) Activity(dst []float32) { s.agent.circuit.Activity(s.lane, dst) }

// step plays the coming tick, and reports whether that ended the course.
func (s *Seat) step() (done bool) {
	s.Steps++
	return s.Game.Step(s.Action)&game.Done != 0
}

// outcome is the course so far. It keeps the slice that it is given for the measures.
func (s *Seat) outcome(measures []float64) game.Outcome {
	s.Game.Measure(measures)
	return game.Outcome{Course: s.Course, Steps: s.Steps, Fitness: s.Game.Fitness(), Measures: measures}
}
