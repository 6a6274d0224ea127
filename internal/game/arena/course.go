package arena

import (
	"math"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// Name is the game's name in the registry.
const Name = "arena"

func init() { game.Register(setting.Defaults[Settings]()) }

// Settings are the arena's [game.Settings].
type Settings struct {
	Rules     Rules     `json:"rules"`
	Objective Objective `json:"objective"`
}

// Objective says how long a course is, and what it pays. A kill pays 1.
type Objective struct {
	CourseTicks int     `json:"courseTicks" default:"400" range:"20,72000" unit:"ticks" label:"Course length" help:"ticks in one course, at 1,200 a minute"`
	HitCost     float64 `json:"hitCost" default:"1" range:"0,10" step:"0.1" label:"Cost of a hit" help:"reward lost when an imp strikes; a kill pays 1"`
	MissCost    float64 `json:"missCost" default:"0.02" range:"0,1" step:"0.01" label:"Cost of a missed shot" help:"reward lost when a shot misses; a kill pays 1"`
}

// Spec implements [game.Settings].
func (s Settings) Spec() game.Spec {
	return game.Spec{
		Name: Name, Title: "the arena", Channels: game.ElectrodeChannels(ElectrodeNames), Actions: ActionNames,
		Measures: []game.Measure{
			{Name: "kills_per_min", Label: "Kills a minute"},
			{Name: "hits_per_min", Label: "Hits taken a minute", LowerIsBetter: true},
		},
		RewardScale: max(1, s.Objective.HitCost), Situations: grades + 1,
		Expert: "The expert is a script that turns toward the nearest imp, and fires once it is in the sights.",
	}
}

// Check implements [game.Settings]. The ranges alone keep the arena playable.
func (Settings) Check() error { return nil }

// Tuning implements [game.Tuned]. The game needs a small part of the maze's budget.
func (Settings) Tuning(method, recipe string) map[string]string {
	switch {
	case recipe != "improved":
	case method == "pg":
		// With less entropy some runs settle on turning one way only, and never find the other.
		return map[string]string{
			"decisions": "2000000", "validationCourses": "32", "episodesPerUpdate": "16", "entropy": "0.03",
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

// A Course is a fixed number of ticks of a [Game], whose seed is the course's number.
type Course struct {
	Game      Game
	objective Objective
}

// Start implements [game.Game].
func (c *Course) Start(course int) { c.Game = *New(c.Game.Rules, course) }

// Observe implements [game.Game].
func (c *Course) Observe(dst []float32) { game.ObserveElectrodes(dst[:Electrodes], &c.Game) }

// Step implements [game.Game].
func (c *Course) Step(action int) game.Event {
	event := c.Game.Step(action)
	return event | game.Done.When(c.Game.Tick >= c.objective.CourseTicks)
}

// Fitness implements [game.Game].
func (c *Course) Fitness() float64 {
	g := &c.Game
	return float64(g.Kills) - c.objective.HitCost*float64(g.Hits) - c.objective.MissCost*float64(g.Shots-g.Kills)
}

// Measure implements [game.Game].
func (c *Course) Measure(dst []float64) {
	ticks := float64(max(1, c.Game.Tick))
	dst[0] = float64(c.Game.Kills*game.TicksPerMinute) / ticks
	dst[1] = float64(c.Game.Hits*game.TicksPerMinute) / ticks
}

// Advise implements [game.Expert].
func (c *Course) Advise(dst []float32) {
	clear(dst)
	electrode, _ := c.Game.Sense()
	dst[c.Game.Correct(electrode)] = 1
}

// Shape implements [game.Shaper]: the potential is 1 when facing the nearest imp, and 0 when it is straight behind.
// An empty arena counts as halfway, which is what the next imp will be on average.
func (c *Course) Shape(float64) (potential float64, escaping uint8) {
	slot := c.Game.Nearest()
	if slot < 0 {
		return 0.5, 0
	}
	return 1 - math.Abs(c.Game.Imps[slot].Bearing)/180, 0
}

// grades is the number of equal steps into which the critic sorts a share from 0 to 1.
const grades = 16

// Situation implements [game.Critic]: how far the player must turn, how close the nearest imp is, and how much of the
// course is over.
func (c *Course) Situation() game.Situation {
	facing, _ := c.Shape(0)
	_, closeness := c.Game.Sense()
	over := float64(c.Game.Tick) / float64(c.objective.CourseTicks)
	return game.Situation{uint16(grades * facing), uint16(grades * closeness), uint16(grades * over)}
}
