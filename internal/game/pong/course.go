package pong

import (
	"math"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// Name is the game's name in the registry.
const Name = "pong"

func init() { game.Register(setting.Defaults[Settings]()) }

// Settings are Pong's [game.Settings].
type Settings struct {
	Rules     Rules     `json:"rules"`
	Objective Objective `json:"objective"`
}

// Objective says how long a course is.
type Objective struct {
	CourseBalls int `json:"courseBalls" default:"8" range:"1,1000" unit:"balls" label:"Course length" help:"balls that reach the paddle's line in one course"`
}

// Spec implements [game.Settings].
func (Settings) Spec() game.Spec {
	return game.Spec{
		Name: Name, Title: "Pong", Channels: game.ElectrodeChannels(ElectrodeNames), Actions: ActionNames,
		Measures:    []game.Measure{{Name: "returned", Label: "Balls returned", Unit: "%"}},
		RewardScale: 1, Situations: (grades + 1) * (grades + 1),
		Expert: "The expert is a script that always moves the paddle toward the ball's height.",
	}
}

// Check implements [game.Settings]. The ranges alone keep Pong playable.
func (Settings) Check() error { return nil }

// Tuning implements [game.Tuned]. The game needs a small part of the maze's budget.
func (Settings) Tuning(method, recipe string) map[string]string {
	switch {
	case recipe != "improved":
	case method == "pg":
		return map[string]string{
			"decisions": "1000000", "validationCourses": "32", "episodesPerUpdate": "16",
		}
	case method == "cem":
		return map[string]string{"decisions": "3000000", "validationCourses": "32"}
	}
	return nil
}

// Open implements [game.Settings].
func (s Settings) Open(lanes int) (game.Lanes, error) {
	newCourse := func() game.Game { return &Course{Game: Game{Rules: s.Rules}, objective: s.Objective} }
	return game.Each(lanes, newCourse), nil
}

// A Course is a [Game], whose seed is the course's number, played for a fixed number of balls. Counting balls and not
// ticks gives every ball the same weight in a mean over courses.
type Course struct {
	Game      Game
	objective Objective
	reward    float64
}

// Start implements [game.Game].
func (c *Course) Start(course int) { c.Game, c.reward = *New(c.Game.Rules, course), 0 }

// Observe implements [game.Game].
func (c *Course) Observe(dst []float32) { game.ObserveElectrodes(dst[:Electrodes], &c.Game) }

// Step implements [game.Game]. A return pays 1. A miss costs the gap between ball and paddle, so that a search can
// tell a near miss from a wild one.
func (c *Course) Step(action int) game.Event {
	gap := c.gap()
	event := c.Game.Step(action)
	switch event {
	case game.Success:
		c.reward++
	case game.Failure:
		c.reward -= gap
	}
	return event | game.Done.When(c.balls() >= c.objective.CourseBalls)
}

func (c *Course) gap() float64 { return math.Abs(c.Game.Y - c.Game.Paddle) }

func (c *Course) balls() int { return c.Game.Returns + c.Game.Misses }

// Fitness implements [game.Game].
func (c *Course) Fitness() float64 { return c.reward }

// Measure implements [game.Game].
func (c *Course) Measure(dst []float64) {
	dst[0] = 100 * float64(c.Game.Returns) / float64(max(1, c.balls()))
}

// Advise implements [game.Expert]. The expert sees the paddle even when the electrodes code absolute height.
func (c *Course) Advise(dst []float32) {
	clear(dst)
	dst[c.Game.Correct(c.Game.band(c.Game.Paddle))] = 1
}

// Shape implements [game.Shaper]: the potential is 1 when the paddle is level with the ball.
func (c *Course) Shape(float64) (potential float64, escaping uint8) { return 1 - c.gap(), 0 }

// grades is the number of equal steps into which the critic sorts a share from 0 to 1.
const grades = 16

// Situation implements [game.Critic]: how far the ball has yet to travel, that together with its gap from the paddle,
// and how much of the course is over.
func (c *Course) Situation() game.Situation {
	ahead := c.Game.X / 2
	if !c.Game.Incoming {
		ahead = 1 - ahead
	}
	travel, over := uint16(grades*ahead), grades*c.balls()/c.objective.CourseBalls
	return game.Situation{travel, travel*(grades+1) + uint16(grades*c.gap()), uint16(over)}
}
