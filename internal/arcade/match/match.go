// Package match sets a person against a brain: the same game, rules and seed, on two boards.
package match

import (
	"cmp"

	"github.com/small-brains/small-brains/internal/arcade/synth"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// A Game is one of the three.
type Game int

// The games.
const (
	Maze Game = iota
	Arena
	Pong
)

// GameNames names the games, by index.
var GameNames = []string{"Maze", "Arena", "Pong"}

// MaxSeed is the largest seed; the smallest is 1.
const MaxSeed = 9999

// A board is one player's copy of the game.
type board interface {
	// tick plays one tick, and sounds what it brought.
	tick(sound speaker)
	Over() bool
	// Score is what decides the match, and Detail says the rest.
	Score() int
	Detail() string
	draw(scene.Moment) *pixel.Canvas
}

// A speaker plays an effect after a delay in seconds.
type speaker func(effect synth.Effect, delay float64)

// A Side is a board with its own clock.
type Side struct {
	board
	// Ticks counts those played, and pace is their number in a second.
	Ticks int
	pace  float64
	owed  float64 // of the next tick
}

// Advance plays for some seconds; pan places the side's sounds, from −1 (left) to 1.
func (s *Side) Advance(seconds float64, mixer *synth.Mixer, pan float64) {
	sound := func(effect synth.Effect, delay float64) { mixer.Play(effect, pan, delay) }
	for s.owed += seconds * s.pace; s.owed >= 1 && !s.Over(); s.owed-- {
		s.tick(sound)
		s.Ticks++
	}
}

// Picture draws the board at a time on the display clock.
func (s *Side) Picture(clock float64) *pixel.Canvas {
	return s.draw(scene.Moment{Clock: clock, Between: s.owed})
}

// A Match is in play until both sides are over.
type Match struct {
	Opponent   *Opponent
	Seed       int
	You, Brain Side
	Pad        Pad
}

// hurry is how much faster a brain plays out its course once the person's has ended.
const hurry = 6

// New starts a match. The opponent is left as it is, so that a rematch meets the same one.
func New(opponent *Opponent, seed int) (*Match, error) {
	m := &Match{Opponent: opponent, Seed: seed}
	return m, opponent.setUp(m)
}

// Advance plays both sides for some seconds.
func (m *Match) Advance(seconds float64, mixer *synth.Mixer) {
	const pan = 0.6
	m.You.Advance(seconds, mixer, -pan)
	if m.You.Over() {
		seconds *= hurry
	}
	m.Brain.Advance(seconds, mixer, pan)
}

// Over is whether the result stands.
func (m *Match) Over() bool { return m.You.Over() && m.Brain.Over() }

// Lead is 1 while the person is ahead, −1 while the brain is, and 0 when they are level.
func (m *Match) Lead() int { return cmp.Compare(m.You.Score(), m.Brain.Score()) }
