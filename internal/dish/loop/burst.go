package loop

import (
	"slices"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/num"
)

// Kind tells the two kinds of burst apart.
type Kind string

// The kinds of burst.
const (
	Pattern Kind = "pattern"
	Noise   Kind = "noise"
)

const maxBurstBins = 1000

// A Burst is one spell of feedback, during which the game waits.
type Burst struct {
	// Kind is empty before the first burst.
	Kind Kind `json:"kind"`
	// Pulses has a byte for each bin, whose bit e pulses electrode e. Bin counts those sent so far.
	Pulses []uint8 `json:"pulses,omitempty"`
	Bin    int     `json:"bin"`
	Dose   float64 `json:"dose"`
	// U is the burst's surprise, from 0 to 1. It acts on the weights when the burst ends.
	U float64 `json:"u"`
}

// Active says whether the burst is still being sent.
func (b *Burst) Active() bool { return b.Bin < len(b.Pulses) }

// startBurst answers the weightiest event whose kind of burst is switched on.
func (l *Loop) startBurst(events outcome) {
	f := &l.Settings.Feedback
	good, bad := Pattern, Noise
	if l.Settings.Tampering.SwapBursts {
		good, bad = bad, good
	}
	switch {
	case events.failure && f.sends(bad):
		l.compose(bad, f.FailureBins, f.FailureDose)
	case events.success && f.sends(good):
		l.compose(good, f.SuccessBins, f.SuccessDose)
	case events.missedShot && f.MissNoise && f.sends(bad):
		l.compose(bad, f.MissBins, f.MissDose)
	}
}

func (f *Feedback) sends(kind Kind) bool { return f.Mode == "both" || f.Mode == string(kind) }

func (l *Loop) compose(kind Kind, bins int, dose float64) {
	electrodes, tampering := l.Culture.Shape().Electrodes, &l.Settings.Tampering
	all := uint8(1<<electrodes - 1)
	pulses, u := slices.Grow(l.Burst.Pulses[:0], bins)[:bins], tampering.PatternU
	clear(pulses)
	if kind == Pattern {
		for bin := 0; bin < bins; bin += l.Settings.Feedback.PatternPeriod {
			pulses[bin] = all
		}
	} else {
		l.drawNoise(pulses, all)
		u = tampering.NoiseU
	}
	if !tampering.FixedSurprise {
		l.unpacked = l.unpacked.Unpack(pulses, electrodes)
		u = l.predictor.Observe(l.unpacked, l.Settings.Predictor)
	}
	l.Burst = Burst{Kind: kind, Pulses: pulses, Dose: dose, U: u}
}

func (l *Loop) drawNoise(pulses []uint8, all uint8) {
	tampering := &l.Settings.Tampering
	density, frozenShare := culture.NewChance(l.Settings.Feedback.Density), culture.NewChance(tampering.FrozenNoise)
	// Restarting this stream freezes the same places, to the same values, in every burst.
	frozen := num.NewRand(l.Seed, frozenStream)
	for bin := range pulses {
		set := density.Toss(&l.rand)
		if frozenShare != 0 {
			places := frozenShare.Toss(&frozen)
			set = set&^places | density.Toss(&frozen)&places
		}
		if tampering.SynchronousNoise {
			set = -(set & 1)
		}
		pulses[bin] = uint8(set) & all
	}
}

// continueBurst sends up to limit bins of the burst in progress, and applies the rule if that ends it.
func (l *Loop) continueBurst(limit int) (bins int) {
	b := &l.Burst
	if bins = min(limit, len(b.Pulses)-b.Bin); bins <= 0 {
		return 0
	}
	l.Culture.Stimulate(b.Pulses[b.Bin : b.Bin+bins])
	l.Totals.BurstBins += bins
	if b.Bin += bins; b.Active() {
		return bins
	}
	l.Culture.Learn(b.U, b.Dose)
	if t := &l.Totals; b.Kind == Pattern {
		t.Patterns, t.PatternU = t.Patterns+1, t.PatternU+b.U
	} else {
		t.Noises, t.NoiseU = t.Noises+1, t.NoiseU+b.U
	}
	return bins
}
