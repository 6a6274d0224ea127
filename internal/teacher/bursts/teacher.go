package bursts

import (
	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/brain/culture/surprise"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/num"
)

// frozenStream labels the random stream of the noise that is the same in every burst.
const frozenStream = 121

// A Teacher composes bursts, and rates their surprise by a model of the earlier ones. The zero Teacher has sent none.
type Teacher struct {
	Predictor surprise.Model
	unpacked  surprise.Burst
}

// Answer begins, in dst, the burst for the weightiest part of an event whose kind of burst is switched on. If there
// is none, dst is left as it is.
func (t *Teacher) Answer(dst *Burst, event game.Event, p *Protocol, rand *num.Rand) {
	s, good, bad := &p.Schedule, Pattern, Noise
	if p.Controls.SwapBursts {
		good, bad = bad, good
	}
	switch {
	case event&game.Failure != 0 && s.sends(bad):
		dst.Begin(bad, s.FailureBins)
		dst.Dose = s.FailureDose
	case event&game.Success != 0 && s.sends(good):
		dst.Begin(good, s.SuccessBins)
		dst.Dose = s.SuccessDose
	case event&game.Mistake != 0 && s.MissNoise && s.sends(bad):
		dst.Begin(bad, s.MissBins)
		dst.Dose = s.MissDose
	default:
		return
	}
	if dst.Kind == Pattern {
		FillPattern(dst.Pulses, p.Electrodes, s.PatternPeriod)
	} else {
		p.fillNoise(dst.Pulses, rand)
	}
	dst.U = t.surprise(dst, p)
}

func (t *Teacher) surprise(b *Burst, p *Protocol) float64 {
	switch {
	case !p.Controls.FixedSurprise:
		t.unpacked = t.unpacked.Unpack(b.Pulses, p.Electrodes)
		return t.Predictor.Observe(t.unpacked, p.Predictor)
	case b.Kind == Pattern:
		return p.Controls.PatternU
	}
	return p.Controls.NoiseU
}

func (p *Protocol) fillNoise(pulses []uint8, rand *num.Rand) {
	density, frozenShare := culture.NewChance(p.Schedule.Density), culture.NewChance(p.Controls.FrozenNoise)
	all := allOf(p.Electrodes)
	// Restarting this stream freezes the same places, to the same values, in every burst.
	frozen := num.NewRand(p.Seed, frozenStream)
	for bin := range pulses {
		set := density.Toss(rand)
		if frozenShare != 0 {
			places := frozenShare.Toss(&frozen)
			set = set&^places | density.Toss(&frozen)&places
		}
		if p.Controls.SynchronousNoise {
			set = -(set & 1) // every electrode follows the first
		}
		pulses[bin] = uint8(set) & all
	}
}
