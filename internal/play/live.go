package play

import (
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/graph"
)

// Live is one fly playing tick by tick. Its seat always shows the decision for the coming tick, so
// what it senses matches the board on show; after the course's end it keeps the last one.
type Live struct {
	Seat
	mind      mind
	generator maze.Generator
	layout    maze.Layout
}

// NewLive starts a player on a course. It holds a few megabytes: reuse it through [Live.Start].
func NewLive(player Player, course int) (*Live, error) {
	l := new(Live)
	return l, l.Start(player, course)
}

// Start puts a player, made by [NewPlayer], at the start of a course.
func (l *Live) Start(player Player, course int) error {
	if err := l.mind.prepare(&player); err != nil {
		return err
	}
	layout := maze.Fixed()
	if player.Task.Rules.RandomMaze {
		layout = &l.layout
		l.generator.Generate(layout, course)
	}
	if l.mind.thinks {
		l.mind.install(l.lane, player.Readout.Params)
	}
	l.mind.begin(&l.Seat, layout, course)
	l.Decide()
	return nil
}

// Decide observes the game and makes a decision. Start and Step call it; call it again only after
// rearranging the board, since each call moves the circuit's activity on.
func (l *Live) Decide() { l.mind.decide([]*Seat{&l.Seat}) }

// Step plays the coming tick with a direction: l.Action, or a person's choice. It does nothing once
// the course has ended.
func (l *Live) Step(requested maze.Direction) {
	if l.Game.Status != maze.Playing {
		return
	}
	if l.Game.Step(requested); l.Game.Status == maze.Playing {
		l.Decide()
	}
}

// Graph is the wiring that the fly runs on, or nil if no circuit runs.
func (l *Live) Graph() *graph.Graph {
	if !l.mind.thinks {
		return nil
	}
	return l.mind.circuit
}

// Outcome is the course so far.
func (l *Live) Outcome() Outcome { return l.mind.outcome(&l.Game) }
