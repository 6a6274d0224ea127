// Package dish closes the loop between a culture and its game: the game drives an electrode, the culture acts, and
// what happens comes back as a burst whose surprise changes the synapses.
//
//   - To play, make [Settings] with [Resolve] and a [Loop] with [New], and call [Loop.Tick] or [Loop.Step].
//   - To interfere, use [Loop.Configure], [Loop.Brush] and [Settings.ToggleLesion]. To see spikes, use [Loop.Watch].
//   - To keep a culture in a file, use [Loop.Save] and [Load].
//   - To run many and report on each, use [NewBatch]. To run and report on one that is at hand, use [NewSolo].
//   - To add a game, add its pairing in games.go.
//
// Packages metrics and batch serve any kind of dish. Package live keeps what a figure shows, and dishtable writes CSV.
package dish

import (
	"errors"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

// noiseStream labels the random stream of noise bursts, and of the random player.
const noiseStream = 120

// yokeOffset takes a yoked culture's leader beyond every seed that can be asked for.
const yokeOffset = 2_000_000_000

// A Loop is one culture playing one game. Its exported fields are for reading.
type Loop struct {
	Settings Settings
	Seed     int
	Culture  *culture.Culture
	Game     game.Coded
	// Electrode coded the game in the latest tick (−1 if none did), and Pool won it.
	Electrode, Pool int
	// Burst is the one in progress, or the latest.
	Burst  bursts.Burst
	Totals metrics.Totals
	// History is nil unless a figure has shown the culture. The loop only carries it from file to file.
	History *metrics.History

	teacher  bursts.Teacher
	protocol bursts.Protocol
	rand     num.Rand
	// event is what the latest tick brought, and sending the pulses that the culture is being given.
	event   game.Event
	sending []uint8
	// leader plays a game of its own, whose bursts a yoked culture receives.
	leader *Loop
}

// New starts a fresh culture. The settings must pass [Settings.Check].
func New(settings Settings, seed int) *Loop {
	l := &Loop{
		Seed: seed, Culture: culture.New(settings.shape(), settings.Culture, seed), Game: settings.NewGame(seed),
		Electrode: -1, rand: num.NewRand(seed, noiseStream),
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
	settings.pairing().setRules(l.Game, &settings)
	l.protocol = bursts.Protocol{
		Schedule: settings.Feedback, Controls: settings.Tampering.Controls, Predictor: settings.Predictor,
		Electrodes: l.Culture.Shape().Electrodes, Seed: l.Seed,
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
	l.continueBurst(bursts.MaxBins)
	l.play()
	l.continueBurst(bursts.MaxBins)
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
	l.Electrode, closeness = l.Game.Sense()
	switch l.Settings.Tampering.Player {
	case CulturePlayer:
		l.Pool = l.Culture.Play(l.Electrode, closeness)
	case PerfectPlayer:
		l.Pool = l.CorrectPool(l.Electrode)
	default:
		l.Pool = l.rand.IntN(l.Culture.Shape().Pools)
	}
	l.event = l.Game.Step(l.wired(l.Pool))
	l.Totals.Follow(l.Game.Tally())
	earned := l.event
	if l.leader != nil {
		l.leader.Tick()
		earned = l.leader.event
	}
	if earned != 0 && l.Settings.Tampering.Player == CulturePlayer {
		l.teacher.Answer(&l.Burst, earned, &l.protocol, &l.rand)
	}
}

// continueBurst sends up to limit bins of the burst in progress, and applies the rule if that ends it.
func (l *Loop) continueBurst(limit int) (bins int) {
	if !l.Burst.Active() {
		return 0
	}
	l.sending = l.Burst.Send(limit)
	l.Culture.Stimulate(l.sending)
	bins, l.sending = len(l.sending), nil
	if l.Totals.BurstBins += bins; !l.Burst.Active() {
		l.Culture.Learn(l.Burst.U, l.Burst.Dose)
		l.Totals.CountBurst(&l.Burst)
	}
	return bins
}

// SidesSwapped says whether the first two pools now have each other's effects.
func (l *Loop) SidesSwapped() bool {
	t := &l.Settings.Tampering
	return t.SwapSides != (t.SwapAt > 0 && float64(l.Totals.Ticks) >= t.SwapAt*game.TicksPerMinute)
}

// wired turns a pool into its action, and an action into its pool.
func (l *Loop) wired(index int) int {
	if l.SidesSwapped() && index < 2 {
		return 1 - index
	}
	return index
}

// CorrectPool is the pool that ought to win when an electrode is driven.
func (l *Loop) CorrectPool(electrode int) int { return l.wired(l.Game.Correct(electrode)) }

// Brush paints the policy by hand, bypassing the predictor. The pattern strengthens one electrode's
// synapses onto one pool; noise pulls all that electrode's synapses toward their mean.
func (l *Loop) Brush(kind bursts.Kind, electrode, pool int) error {
	shape := l.Culture.Shape()
	switch {
	case electrode < 0 || electrode >= shape.Electrodes || pool < 0 || pool >= shape.Pools:
		return errors.New("the brush is outside the policy table")
	case kind == bursts.Pattern:
		l.Culture.Reinforce(electrode, pool)
	case kind == bursts.Noise:
		l.Culture.Erase(electrode, l.Settings.Feedback.BrushDose)
	default:
		return errors.New("the brush must be pattern or noise")
	}
	return nil
}
