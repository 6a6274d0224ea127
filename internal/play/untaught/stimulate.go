package untaught

import (
	"math"

	"github.com/small-brains/small-brains/internal/brain/avoidance"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

// The electrodes that tell on which side of the paddle the ball is. One code uses a third while it is level.
const (
	Below = iota
	Above
	level
)

// Sense gives the electrodes that a game turns on, as bits.
func (c *Coding) Sense(g *pong.Game) uint8 {
	const both = 1<<Below | 1<<Above
	height := g.Y - g.Origin()
	band, _ := g.Sense()
	side := uint8(1 << Below)
	if height > 0 {
		side = 1 << Above
	}
	var whileLevel, otherwise uint8
	switch c.Code {
	case "sides":
		otherwise = side
	case "both":
		whileLevel, otherwise = both, both
	case "reversed":
		whileLevel = side
	case "level-both":
		whileLevel, otherwise = both, side
	case "level-third":
		whileLevel, otherwise = 1<<level, side
	case "bands":
		whileLevel, otherwise = 1<<band, 1<<band
	case "quiet-bands":
		otherwise = 1 << band
	}
	if math.Abs(height) <= c.Level {
		return whileLevel
	}
	return otherwise
}

// recent holds what was sensed in the latest ticks, newest first, as far back as the longest delay.
type recent [5]uint8

func (r *recent) push(sensed uint8) {
	copy(r[1:], r[:])
	r[0] = sensed
}

// delayed gives the stimulus of the newest tick, when each bin gets what was sensed so many milliseconds before.
func (r *recent) delayed(milliseconds int) (stimulus avoidance.Stimulus) {
	for bin := range stimulus {
		stimulus[bin] = r[(milliseconds/avoidance.BinMilliseconds+len(stimulus)-1-bin)/len(stimulus)]
	}
	return stimulus
}

// The bursts. Their lengths are whole ticks.
const (
	binsPerSecond = 1000 / avoidance.BinMilliseconds
	returnBins    = binsPerSecond / 10
	returnPeriod  = 2
	missBins      = 4 * binsPerSecond
	// pulseStrength is the input that a pulse gives its electrode's cells, for one bin.
	pulseStrength = 2
)

// compose fills dst with the burst that an event earns, which may be empty: a byte of electrodes for each bin.
func (b *Bursts) compose(dst *[missBins]uint8, event game.Event, rand *num.Rand) (pulses []uint8) {
	switch {
	case event&game.Success != 0 && b.ReturnBurst:
		pulses = dst[:returnBins]
		clear(pulses)
		bursts.FillPattern(pulses, avoidance.Electrodes, returnPeriod)
	case event&game.Failure != 0 && b.MissBurst != "none":
		pulses = dst[:]
		clear(pulses)
		if b.Synchronous {
			b.addTrain(pulses, 1<<avoidance.Electrodes-1, 0, rand)
			break
		}
		for electrode := range avoidance.Electrodes {
			b.addTrain(pulses, 1<<electrode, electrode, rand)
		}
	}
	return pulses
}

// addTrain gives some electrodes their pulses, as many whether random or regular. A regular train starts so many
// eighths of its period late.
func (b *Bursts) addTrain(pulses []uint8, electrodes uint8, eighths int, rand *num.Rand) {
	period := binsPerSecond / b.MissRate
	for bin := eighths * period / avoidance.Electrodes; bin < len(pulses); bin += period {
		at := bin
		if b.MissBurst == "random" {
			for at = rand.IntN(len(pulses)); pulses[at]&electrodes != 0; {
				at = rand.IntN(len(pulses))
			}
		}
		pulses[at] |= electrodes
	}
}
