// Package loop closes the circle between a culture and its game: the game drives an electrode, the
// culture acts, and what happens comes back as a burst whose surprise changes the synapses.
//
//   - [Loop] is one culture at play, stepped by [Loop.Tick] or [Loop.Step].
//   - [Live] adds what a moving figure shows: a raster, rolling rates, the policy.
//   - [Batch] runs many cultures as a job.Run and reports on each.
//   - [Loop.Save] and [Load] keep a culture in a file; csv.go exports tidy tables.
package loop

import (
	"errors"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/brain/culture/surprise"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/num"
)

// TicksPerMinute converts play ticks to minutes. Time spent in bursts is never counted.
const TicksPerMinute = 1200

const (
	noiseStream = iota + 120
	frozenStream
)

// yokeOffset takes a yoked culture's leader beyond every seed that can be asked for.
const yokeOffset = 2_000_000_000

// A Loop is one culture playing one game. Its exported fields are for reading.
type Loop struct {
	Settings Settings
	Seed     int
	Culture  *culture.Culture
	// Arena or Pong is the game; the other is nil.
	Arena *arena.Game
	Pong  *pong.Game
	// Electrode coded the game in the latest tick (−1 if none did), and Pool won it.
	Electrode, Pool int
	// Burst is the one in progress, or the latest.
	Burst  Burst
	Totals Totals

	predictor surprise.Model
	rand      num.Rand
	// leader plays a game of its own, whose bursts a yoked culture receives.
	leader   *Loop
	unpacked surprise.Burst
}

// New starts a fresh culture. The settings must pass [Settings.Check].
func New(settings Settings, seed int) *Loop {
	l := &Loop{Seed: seed, Electrode: -1, rand: num.NewRand(seed, noiseStream)}
	l.Culture = culture.New(settings.shape(), settings.Culture, seed)
	if settings.Game == Pong {
		l.Pong = pong.New(settings.Pong, seed)
	} else {
		l.Arena = arena.New(settings.Arena, seed)
	}
	l.adopt(settings)
	return l
}

// Configure changes the settings mid-run. On an error nothing changes. Another game, or other numbers of
// cells, need a new culture.
func (l *Loop) Configure(settings Settings) error {
	if err := settings.Check(); err != nil {
		return err
	}
	if settings.Game != l.Settings.Game {
		return errors.New("changing the game needs a new culture")
	}
	if err := l.Culture.Configure(settings.Culture); err != nil {
		return err
	}
	l.adopt(settings)
	if l.leader != nil {
		return l.leader.Configure(settings.forLeader())
	}
	return nil
}

func (l *Loop) adopt(settings Settings) {
	l.Settings = settings
	dead, _ := settings.DeadCells() // checked already
	l.Culture.Lesion(dead)
	if l.Pong != nil {
		l.Pong.Rules = settings.Pong
	} else {
		l.Arena.Rules = settings.Arena
	}
	if !settings.Tampering.Yoked {
		l.leader = nil
	} else if l.leader == nil {
		l.leader = New(settings.forLeader(), l.Seed+yokeOffset)
	}
}

func (s Settings) forLeader() Settings {
	s.Tampering.Yoked = false
	return s
}

// Tick plays one tick and all the feedback that it earns, after finishing any burst in progress.
func (l *Loop) Tick() {
	l.continueBurst(maxBurstBins)
	l.play()
	l.continueBurst(maxBurstBins)
}

// Step plays one tick, which takes ten bins, or, if a burst is in progress, up to the given number of its
// bins. It gives the bins used. However a run is cut into steps, the outcome is the same.
func (l *Loop) Step(burstBins int) (bins int) {
	if l.Burst.Active() {
		return l.continueBurst(burstBins)
	}
	l.play()
	return culture.BinsPerTick
}

// play runs one tick of the game and starts the burst that follows it, if any does.
func (l *Loop) play() {
	var closeness float64
	if l.Pong != nil {
		l.Electrode, closeness = l.Pong.Sense()
	} else {
		l.Electrode, closeness = l.Arena.Sense()
	}
	switch l.Settings.Tampering.Player {
	case CulturePlayer:
		l.Pool = l.Culture.Play(l.Electrode, closeness)
	case PerfectPlayer:
		l.Pool = l.CorrectPool(l.Electrode)
	default:
		l.Pool = l.rand.IntN(l.Culture.Shape().Pools)
	}
	events := l.act(l.wired(l.Pool))
	if l.leader != nil {
		l.leader.Tick()
		events = l.leader.events()
	}
	if l.Settings.Tampering.Player == CulturePlayer && events != (outcome{}) {
		l.startBurst(events)
	}
}

// An outcome is what a tick brought, in terms common to both games.
type outcome struct{ failure, success, missedShot bool }

func (l *Loop) act(action int) outcome {
	t := &l.Totals
	t.Ticks++
	if l.Pong != nil {
		l.Pong.Step(action)
		t.Successes, t.Failures = l.Pong.Returns, l.Pong.Misses
	} else {
		l.Arena.Step(action)
		t.Successes, t.Failures, t.Shots = l.Arena.Kills, l.Arena.Hits, l.Arena.Shots
	}
	return l.events()
}

func (l *Loop) events() outcome {
	if l.Pong != nil {
		return outcome{failure: l.Pong.Last.Missed, success: l.Pong.Last.Returned}
	}
	last := &l.Arena.Last
	return outcome{failure: last.Hits > 0, success: last.Killed, missedShot: last.Missed}
}

// SidesSwapped says whether the first two pools now have each other's effects.
func (l *Loop) SidesSwapped() bool {
	t := &l.Settings.Tampering
	return t.SwapSides != (t.SwapAt > 0 && float64(l.Totals.Ticks) >= t.SwapAt*TicksPerMinute)
}

// wired turns a pool into its action, and an action into its pool.
func (l *Loop) wired(index int) int {
	if l.SidesSwapped() && index < 2 {
		return 1 - index
	}
	return index
}

// CorrectPool is the pool that ought to win when an electrode is driven.
func (l *Loop) CorrectPool(electrode int) int {
	if l.Pong != nil {
		return l.wired(l.Pong.Correct(electrode))
	}
	return l.wired(l.Arena.Correct(electrode))
}

// Brush paints the policy by hand, bypassing the predictor. The pattern strengthens one electrode's
// synapses onto one pool; noise pulls all that electrode's synapses toward their mean.
func (l *Loop) Brush(kind Kind, electrode, pool int) error {
	shape := l.Culture.Shape()
	switch {
	case electrode < 0 || electrode >= shape.Electrodes || pool < 0 || pool >= shape.Pools:
		return errors.New("the brush is outside the policy table")
	case kind == Pattern:
		l.Culture.Reinforce(electrode, pool)
	case kind == Noise:
		l.Culture.Erase(electrode, l.Settings.Feedback.BrushDose)
	default:
		return errors.New("the brush must be pattern or noise")
	}
	return nil
}
