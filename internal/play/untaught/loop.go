// Package untaught closes the loop between Pong and a culture that has no teacher. An electrode is on while the ball is
// above or below the paddle, the busier motor pool moves the paddle, and nothing else passes between them.
//
//   - To play, make [Settings] with [Defaults] and a [Loop] with [New], and call [Loop.Tick].
//   - To interfere, use [Loop.Configure]. To see what has been learned, use [Loop.Leaning].
//   - To keep a culture in a file, use [Loop.Save] and [Load]. For its synapses as CSV, use [Loop.WriteWeights].
//   - To run many and report on each, use [NewBatch]. To run and report on one that is at hand, use [NewSolo].
package untaught

import (
	"slices"

	"github.com/small-brains/small-brains/internal/brain/avoidance"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
)

// Labels of the random streams: the coin that names the pools, and ties and bursts.
const (
	poolStream = 143
	playStream = 144
)

// leaderOffset takes a yoked culture's leader beyond every seed that can be asked for.
const leaderOffset = 2_000_000_000

// A Loop is one culture playing Pong. Its exported fields are for reading.
type Loop struct {
	Settings Settings
	Seed     int
	Culture  *avoidance.Network
	Game     *pong.Game
	Totals   metrics.Totals
	// Stimulus is what the latest tick of play delivered, and Stimulated counts the ticks that delivered any.
	Stimulus   avoidance.Stimulus
	Stimulated int

	sensed recent
	event  game.Event
	rand   num.Rand
	pulses [missBins]uint8
	// leader plays a game of its own, whose stimulus or bursts a yoked culture receives.
	leader *Loop
}

// New starts a fresh culture. The settings must pass [Settings.Check].
func New(settings Settings, seed int) *Loop {
	l := &Loop{
		Seed: seed, Culture: avoidance.New(settings.Culture, seed), Game: pong.New(settings.Pong, seed),
		rand: num.NewRand(seed, playStream),
	}
	l.Configure(settings)
	return l
}

// Configure changes the settings mid-run. They must pass [Settings.Check].
func (l *Loop) Configure(settings Settings) {
	l.Settings, l.Game.Rules = settings, settings.Pong
	l.Culture.Configure(settings.Culture)
	switch {
	case !settings.isYoked():
		l.leader = nil
	case l.leader == nil:
		l.leader = New(settings.forLeader(), l.Seed+leaderOffset)
	default:
		l.leader.Configure(settings.forLeader())
	}
}

func (s Settings) isYoked() bool { return s.Yoked != "none" }

func (s Settings) forLeader() Settings {
	s.Yoked = "none"
	return s
}

// Tick plays one tick, and then any burst that it earns.
func (l *Loop) Tick() {
	s := &l.Settings
	if l.leader != nil {
		l.leader.Tick()
	}
	if s.Yoked == "stimulus" {
		l.sensed.push(l.leader.sensed[0])
	} else {
		l.sensed.push(s.Coding.Sense(l.Game))
	}
	if l.Stimulus = l.sensed.delayed(s.Coding.Delay); l.Stimulus != (avoidance.Stimulus{}) {
		l.Stimulated++
	}
	l.Culture.Run(l.Stimulus, s.Coding.Stimulus)
	l.event = l.Game.Step(l.vote())
	l.Totals.Follow(l.Game.Tally())

	earned := l.event
	if s.Yoked == "bursts" {
		earned = l.leader.event
	}
	for pulses := range slices.Chunk(s.Bursts.compose(&l.pulses, earned, &l.rand), avoidance.BinsPerTick) {
		l.Culture.Run(avoidance.Stimulus(pulses), pulseStrength)
		l.Totals.BurstBins += len(pulses)
	}
}

// vote gives the action of the pool that spiked more in the latest tick. A coin settles a tie.
func (l *Loop) vote() (action int) {
	up, lead := l.UpPool(), 0
	for _, spikes := range l.Culture.Spikes() {
		lead += spikes.InPool(up) - spikes.InPool(1-up)
	}
	if lead > 0 || lead == 0 && l.rand.IntN(2) == 0 {
		return pong.Up
	}
	return pong.Down
}

// UpPool is the pool that now moves the paddle up. The other moves it down.
func (l *Loop) UpPool() (pool int) {
	m := &l.Settings.Motor
	switch m.UpPool {
	case "coin":
		coin := num.NewRand(l.Seed, poolStream)
		pool = coin.IntN(avoidance.Pools)
	case "second":
		pool = 1
	}
	if m.SwapPools != (m.SwapAt > 0 && l.Totals.Ticks >= metrics.TicksIn(m.SwapAt)) {
		return 1 - pool
	}
	return pool
}

// Leaning gives the mean weight from the [Above] and [Below] electrodes to the pool that now moves the paddle toward
// the ball, and to the one that moves it away, as shares of the greatest weight.
func (l *Loop) Leaning() (toward, away float64) {
	up, mean := l.UpPool(), l.Culture.MeanWeight
	return (mean(Above, up) + mean(Below, 1-up)) / 2, (mean(Above, 1-up) + mean(Below, up)) / 2
}
