// Package pong holds the rules of one-player Pong on a unit court. The paddle guards x = 0, the far
// wall stands at x = 1, and y runs upward from 0 to 1. One tick is 50 ms of play.
//
//   - [New] starts an endless [Game], which is a [game.Coded] that a culture or a person can play.
//   - [Settings] open it to any other brain, as a [Course] with rewards and an expert.
package pong

import (
	"fmt"
	"math"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/num"
)

// Actions. The first two are a culture's motor pools; only a person can wait.
const (
	Down = iota
	Up
	Wait
)

// Actions counts the actions open to a culture, and Electrodes the bands that code the ball's height.
const (
	Actions    = 2
	Electrodes = 8
)

// Names of the electrodes (from far below the paddle to far above) and of a culture's actions.
var (
	ElectrodeNames = []string{"D4", "D3", "D2", "D1", "U1", "U2", "U3", "U4"}
	ActionNames    = []string{"Down", "Up"}
)

// Rules are the game's constants, in court lengths. They may change between ticks.
type Rules struct {
	BallSpeed      float64 `json:"ballSpeed" default:"0.04" range:"0.005,0.2" step:"0.005" unit:"per tick" label:"Ball speed" help:"the ball's speed along the court"`
	BallDrift      float64 `json:"ballDrift" default:"0.03" range:"0,0.2" step:"0.005" unit:"per tick" label:"Ball drift" help:"the ball's greatest vertical speed"`
	PaddleHeight   float64 `json:"paddleHeight" default:"0.25" range:"0.05,0.9" step:"0.05" label:"Paddle height" help:"the paddle's height, as a share of the court's"`
	PaddleStep     float64 `json:"paddleStep" default:"0.05" range:"0.005,0.25" step:"0.005" unit:"per tick" label:"Paddle step" help:"the paddle's move in one tick"`
	AbsoluteHeight bool    `json:"absoluteHeight" default:"false" label:"Absolute ball height" help:"code the ball's height in the court, not relative to the paddle"`
}

// Events says what one tick brought.
type Events struct {
	Returned bool `json:"returned"`
	Missed   bool `json:"missed"`
}

// Game is the whole state of play; a copy continues identically.
type Game struct {
	Rules Rules `json:"-"`
	Tick  int   `json:"tick"`
	// X and Y place the ball, Drift is its vertical speed, and Paddle is the height of the paddle's centre.
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	Drift    float64 `json:"drift"`
	Incoming bool    `json:"incoming"`
	Paddle   float64 `json:"paddle"`
	Returns  int     `json:"returns"`
	Misses   int     `json:"misses"`
	// Rally counts the returns since the last miss.
	Rally        int `json:"rally"`
	LongestRally int `json:"longestRally"`
	// Action and Last are the latest tick's action and events.
	Action int      `json:"action"`
	Last   Events   `json:"last"`
	Rand   num.Rand `json:"rand"`
}

const (
	serveStream = 101
	// slack absorbs the rounding of repeated steps, so that 25 steps of 0.04 cross the court.
	slack = 1e-9
)

// New starts a game with a serve. Players on one seed meet the same random draws.
func New(rules Rules, seed int) *Game {
	g := &Game{Rules: rules, Paddle: 0.5, Action: Wait, Rand: num.NewRand(seed, serveStream)}
	g.serve()
	return g
}

func (g *Game) serve() {
	g.X, g.Y, g.Incoming = 1, g.Rand.Float64(), true
	g.redrawDrift()
}

func (g *Game) redrawDrift() { g.Drift = g.Rules.BallDrift * (2*g.Rand.Float64() - 1) }

// Step plays one tick: the paddle moves, then the ball.
func (g *Game) Step(action int) game.Event {
	g.Tick++
	g.Action, g.Last = action, Events{}
	switch action {
	case Down:
		g.Paddle -= g.Rules.PaddleStep
	case Up:
		g.Paddle += g.Rules.PaddleStep
	}
	half := g.Rules.PaddleHeight / 2
	g.Paddle = min(1-half, max(half, g.Paddle))

	if g.Y += g.Drift; g.Y < 0 {
		g.Y, g.Drift = -g.Y, -g.Drift
	} else if g.Y > 1 {
		g.Y, g.Drift = 2-g.Y, -g.Drift
	}
	if !g.Incoming {
		if g.X += g.Rules.BallSpeed; g.X >= 1-slack {
			g.X, g.Incoming = 1, true
		}
	} else if g.X -= g.Rules.BallSpeed; g.X <= slack {
		g.meetPaddle(math.Abs(g.Y-g.Paddle) <= half)
	}
	return game.Success.When(g.Last.Returned) | game.Failure.When(g.Last.Missed)
}

// Tally implements [game.Coded].
func (g *Game) Tally() game.Tally {
	return game.Tally{Ticks: g.Tick, Successes: g.Returns, Failures: g.Misses}
}

// Detail implements [game.Coded].
func (g *Game) Detail() string {
	return fmt.Sprintf("missed %d, best rally %d", g.Misses, g.LongestRally)
}

func (g *Game) meetPaddle(returned bool) {
	if !returned {
		g.Misses++
		g.Rally, g.Last.Missed = 0, true
		g.serve()
		return
	}
	g.Returns++
	g.Rally++
	g.LongestRally = max(g.LongestRally, g.Rally)
	g.X, g.Incoming, g.Last.Returned = 0, false, true
	g.redrawDrift()
}

// Sense gives the electrode that codes the ball's height, and its closeness, from 0 at the far wall to
// 1 at the paddle.
func (g *Game) Sense() (electrode int, closeness float64) {
	return g.band(g.Origin()), 1 - g.X
}

// Origin is the height against which the ball's is coded: the paddle's centre, or under AbsoluteHeight the court's.
func (g *Game) Origin() float64 {
	if g.Rules.AbsoluteHeight {
		return 0.5
	}
	return g.Paddle
}

// band is the electrode that codes the ball's height above an origin.
func (g *Game) band(origin float64) int {
	// Truncation differs from the floor only below zero, where both are limited to the first band.
	return min(Electrodes-1, max(0, int(Electrodes*(g.Y-origin)+Electrodes/2)))
}

// Correct is the action that follows the ball, for an electrode that codes relative height.
func (*Game) Correct(electrode int) int {
	if electrode < Electrodes/2 {
		return Down
	}
	return Up
}
