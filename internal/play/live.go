package play

import (
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
)

// Live is one player playing tick by tick. Its seat always shows the decision for the coming tick, so
// what it senses matches the game on show; after the course's end it keeps the last one.
type Live struct {
	Seat
	// Done is whether the course has ended.
	Done bool

	agent agent
	games game.Lanes
}

// NewLive starts a player on a course. It holds a few megabytes: reuse it through [Live.Start].
func NewLive(player Player, course int) (*Live, error) {
	l := new(Live)
	return l, l.Start(player, course)
}

// Start puts a player, made by [NewPlayer], at the start of a course.
func (l *Live) Start(player Player, course int) error {
	if err := l.Close(); err != nil {
		return err
	}
	if err := l.open(player); err != nil {
		return err
	}
	l.agent.begin(&l.Seat, course)
	l.Done = false
	l.Decide()
	return nil
}

// Swap hands the course in play to another player of the same rules; the game must be a game.Continuer. The brain
// starts from rest, so what follows is no longer the course that an evaluation would play.
func (l *Live) Swap(player Player) error {
	before := l.Game // its lanes are left open, since the new game goes on using their memory
	if err := l.open(player); err != nil {
		return err
	}
	l.Game.(game.Continuer).Continue(before)
	l.Decide()
	return nil
}

// Install gives the readout other parameters of the same shape, from the next decision until the next Start.
func (l *Live) Install(params []float32) { l.agent.install(0, params) }

func (l *Live) open(player Player) (err error) {
	if err := l.agent.prepare(player); err != nil {
		return err
	}
	if l.games, err = player.Task.Game.Open(1); err != nil {
		return err
	}
	l.agent.seat(&l.Seat, 0, l.games.Games[0])
	l.agent.install(0, player.Readout.Params)
	return nil
}

// Close gives the game back, and reports any failure that ended its course. Only a game in another process needs it.
func (l *Live) Close() (err error) {
	if l.games.Close != nil {
		err = l.games.Close()
	}
	l.games = game.Lanes{}
	return err
}

// Decide observes the game and makes a decision. Start and Step call it; call it again only after
// rearranging the game, since each call moves the circuit's activity on.
func (l *Live) Decide() { l.agent.decide([]*Seat{&l.Seat}) }

// Step plays the coming tick with an action: l.Action, or a person's choice. It does nothing once the course has ended.
func (l *Live) Step(action int) {
	if l.Done {
		return
	}
	if pipelined, is := l.Game.(game.Pipelined); is {
		pipelined.Submit(action)
	}
	l.Steps++
	if l.Done = l.Game.Step(action)&game.Done != 0; !l.Done {
		l.Decide()
	}
}

// Graph is the wiring that the player runs on, or nil if no circuit runs.
func (l *Live) Graph() *graph.Graph { return l.agent.graph }

// Outcome is the course so far.
func (l *Live) Outcome() game.Outcome { return l.outcome(make([]float64, len(l.agent.spec.Measures))) }
