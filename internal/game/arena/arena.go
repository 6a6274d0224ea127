// Package arena holds the rules of the dish's shooting game, after ViZDoom's Defend the Center
// (Kempka et al. 2016): the player stands still, turns and fires, while imps walk in from all sides.
// One tick is 50 ms of play.
//
//   - [New] starts an endless [Game], which is a [game.Coded] that a culture or a person can play.
//   - [Settings] open it to any other brain, as a [Course] with rewards and an expert.
package arena

import (
	"fmt"
	"math"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/num"
)

// Actions. The first three are a culture's motor pools; only a person can wait.
const (
	Left = iota
	Right
	Fire
	Wait
)

// Actions counts the actions open to a culture.
const Actions = 3

// FullHealth is the health at the start and after each death.
const FullHealth = 100

// MaxImps is the number of imp slots.
const MaxImps = 6

// Rules are the game's constants. They may change between ticks.
type Rules struct {
	Imps          int     `json:"imps" default:"2" range:"1,6" label:"Imps" help:"imps in the arena at once"`
	SpawnDistance float64 `json:"spawnDistance" default:"9" range:"3,20" step:"0.5" label:"Spawn distance" help:"distance at which an imp appears"`
	ImpSpeed      float64 `json:"impSpeed" default:"0.14" range:"0.01,1" step:"0.01" unit:"per tick" label:"Imp speed" help:"distance an imp closes each tick"`
	Reach         float64 `json:"reach" default:"0.9" range:"0.1,2.5" step:"0.1" label:"Imp reach" help:"distance at which an imp strikes"`
	Damage        int     `json:"damage" default:"20" range:"1,100" label:"Damage" help:"health lost to one hit"`
	RespawnTicks  int     `json:"respawnTicks" default:"11" range:"1,200" unit:"ticks" label:"Respawn delay" help:"wait before a removed imp is replaced"`
	StaggerTicks  int     `json:"staggerTicks" default:"19" range:"0,200" unit:"ticks" label:"Stagger" help:"gap between the imps' first appearances"`
	Turn          float64 `json:"turn" default:"12" range:"1,90" step:"1" unit:"°" label:"Turn" help:"angle of one turn"`
	Aim           float64 `json:"aim" default:"8" range:"1,45" step:"1" unit:"°" label:"Aim" help:"a shot kills within this angle of the view, which is also the centre electrode's sector"`
	InnerEdge     float64 `json:"innerEdge" default:"35" range:"1,180" step:"1" unit:"°" label:"Inner sector edge" help:"bearing at which L1 and R1 end"`
	OuterEdge     float64 `json:"outerEdge" default:"90" range:"1,180" step:"1" unit:"°" label:"Outer sector edge" help:"bearing at which L2 and R2 end"`
}

// An Imp is one slot, filled or waiting to be.
type Imp struct {
	Alive bool `json:"alive"`
	// Bearing is in degrees from the view, left positive, within ±180. A dead imp keeps the bearing and
	// distance at which it fell.
	Bearing  float64 `json:"bearing"`
	Distance float64 `json:"distance"`
	// Due is the tick at whose end an empty slot is filled.
	Due int `json:"due"`
}

// Events says what one tick brought.
type Events struct {
	Killed bool `json:"killed"`
	Missed bool `json:"missed"`
	// Victim is the slot of the imp that was killed.
	Victim int `json:"victim"`
	// Hits counts the imps that struck.
	Hits int  `json:"hits"`
	Died bool `json:"died"`
}

// Game is the whole state of play; a copy continues identically.
type Game struct {
	Rules Rules `json:"-"`
	Tick  int   `json:"tick"`
	// Heading is the view's direction in the room, in degrees anticlockwise. Only pictures need it.
	Heading float64      `json:"heading"`
	Imps    [MaxImps]Imp `json:"imps"`
	Health  int          `json:"health"`
	Kills   int          `json:"kills"`
	Shots   int          `json:"shots"`
	Hits    int          `json:"hits"`
	Deaths  int          `json:"deaths"`
	// Action and Last are the latest tick's action and events.
	Action int      `json:"action"`
	Last   Events   `json:"last"`
	Rand   num.Rand `json:"rand"`
}

const spawnStream = 100

// New starts a game. Players on one seed meet the same sequence of bearings.
func New(rules Rules, seed int) *Game {
	g := &Game{Rules: rules, Health: FullHealth, Action: Wait, Rand: num.NewRand(seed, spawnStream)}
	for slot := range g.Imps {
		g.Imps[slot].Due = 1 + slot*rules.StaggerTicks
	}
	return g
}

// Step plays one tick: the action, then the imps' moves, then spawning.
func (g *Game) Step(action int) game.Event {
	g.Tick++
	g.Action, g.Last = action, Events{}
	switch action {
	case Left:
		g.turn(g.Rules.Turn)
	case Right:
		g.turn(-g.Rules.Turn)
	case Fire:
		g.fire()
	}
	for slot := range g.Imps {
		switch imp := &g.Imps[slot]; {
		case imp.Alive:
			g.advance(imp)
		case slot < g.Rules.Imps && imp.Due <= g.Tick:
			*imp = Imp{Alive: true, Bearing: 360*g.Rand.Float64() - 180, Distance: g.Rules.SpawnDistance}
		}
	}
	last := &g.Last
	return game.Success.When(last.Killed) | game.Failure.When(last.Hits > 0) | game.Mistake.When(last.Missed)
}

// Tally implements [game.Coded].
func (g *Game) Tally() game.Tally {
	return game.Tally{Ticks: g.Tick, Successes: g.Kills, Failures: g.Hits, Shots: g.Shots}
}

// Detail implements [game.Coded].
func (g *Game) Detail() string { return fmt.Sprintf("shots %d, hits taken %d", g.Shots, g.Hits) }

func (g *Game) turn(degrees float64) {
	g.Heading = wrap(g.Heading + degrees)
	for slot := range g.Imps {
		g.Imps[slot].Bearing = wrap(g.Imps[slot].Bearing - degrees)
	}
}

func wrap(degrees float64) float64 {
	switch {
	case degrees > 180:
		return degrees - 360
	case degrees < -180:
		return degrees + 360
	}
	return degrees
}

func (g *Game) fire() {
	g.Shots++
	slot := g.nearestWithin(g.Rules.Aim)
	if slot < 0 {
		g.Last.Missed = true
		return
	}
	g.Kills++
	g.Last.Killed, g.Last.Victim = true, slot
	g.remove(&g.Imps[slot])
}

func (g *Game) advance(imp *Imp) {
	if imp.Distance -= g.Rules.ImpSpeed; imp.Distance > g.Rules.Reach {
		return
	}
	g.remove(imp)
	g.Hits++
	g.Last.Hits++
	if g.Health -= g.Rules.Damage; g.Health <= 0 {
		g.Deaths++
		g.Health, g.Last.Died = FullHealth, true
	}
}

func (g *Game) remove(imp *Imp) { imp.Alive, imp.Due = false, g.Tick+g.Rules.RespawnTicks }

// Nearest is the slot of the closest living imp (the first on a tie), or −1.
func (g *Game) Nearest() int { return g.nearestWithin(math.MaxFloat64) }

func (g *Game) nearestWithin(degrees float64) int {
	nearest, distance := -1, math.MaxFloat64
	for slot := range g.Imps {
		imp := &g.Imps[slot]
		if imp.Alive && imp.Distance < distance && imp.Bearing <= degrees && imp.Bearing >= -degrees {
			nearest, distance = slot, imp.Distance
		}
	}
	return nearest
}
