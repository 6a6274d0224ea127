// Package bursts teaches a culture as it plays: a regular pattern of pulses follows a success, and noise follows a
// failure. It needs no expert and sends no reward.
//
//   - To choose and compose the burst for a game's event, use [Teacher.Answer] under a [Protocol].
//   - To compose one by another protocol, use [Burst.Begin], and fill its pulses yourself or with [FillPattern].
//   - To deliver one to any kind of dish, in pieces of any size, use [Burst.Send].
package bursts

import (
	"fmt"
	"slices"
)

// Kind tells the two kinds of burst apart.
type Kind string

// The kinds of burst.
const (
	Pattern Kind = "pattern"
	Noise   Kind = "noise"
)

// MaxBins is the length of the longest burst.
const MaxBins = 1000

// A Burst is one spell of feedback, during which the game waits.
type Burst struct {
	// Kind is empty before the first burst.
	Kind Kind `json:"kind"`
	// Pulses has a byte for each bin, whose bit e pulses electrode e. Bin counts those sent so far.
	Pulses []uint8 `json:"pulses,omitempty"`
	Bin    int     `json:"bin"`
	// Dose is the strength d of forgetting, and U the surprise, from 0 to 1. Both act when the burst ends.
	Dose float64 `json:"dose"`
	U    float64 `json:"u"`
}

// Begin replaces the burst with one of so many empty bins, in the same memory.
func (b *Burst) Begin(kind Kind, bins int) {
	*b = Burst{Kind: kind, Pulses: slices.Grow(b.Pulses[:0], bins)[:bins]}
	clear(b.Pulses)
}

// FillPattern pulses all electrodes together, in the first bin and then once every period.
func FillPattern(pulses []uint8, electrodes, period int) {
	for bin := 0; bin < len(pulses); bin += period {
		pulses[bin] = allOf(electrodes)
	}
}

func allOf(electrodes int) uint8 { return 1<<electrodes - 1 }

// Active says whether the burst is still being sent.
func (b *Burst) Active() bool { return b.Bin < len(b.Pulses) }

// Send gives the next bins of pulses, up to a limit, and counts them as sent.
func (b *Burst) Send(limit int) (pulses []uint8) {
	pulses = b.Pulses[b.Bin:min(len(b.Pulses), b.Bin+max(0, limit))]
	b.Bin += len(pulses)
	return pulses
}

// Clone gives a burst that shares no memory with this one.
func (b Burst) Clone() Burst {
	b.Pulses = slices.Clone(b.Pulses)
	return b
}

// Check says what is wrong with a burst that came from a file.
func (b *Burst) Check(electrodes int) error {
	switch {
	case b.Kind != Pattern && b.Kind != Noise && (b.Kind != "" || len(b.Pulses) > 0):
		return fmt.Errorf("kind must be pattern or noise, not %.20q", b.Kind)
	case len(b.Pulses) > MaxBins || len(b.Pulses) > 0 && slices.Max(b.Pulses) > allOf(electrodes):
		return fmt.Errorf("pulses must be at most %d bins on %d electrodes", MaxBins, electrodes)
	case b.Bin < 0 || b.Bin > len(b.Pulses):
		return fmt.Errorf("bin must be from 0 to %d, not %d", len(b.Pulses), b.Bin)
	case b.U < 0 || b.U > 1:
		return fmt.Errorf("u must be from 0 to 1, not %v", b.U)
	case b.Dose < 0 || b.Dose > 5:
		return fmt.Errorf("dose must be from 0 to 5, not %v", b.Dose)
	}
	return nil
}
