package metrics

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

// Limits of a [History], whose memory is bounded however long a culture lives.
const (
	// SampleTicks is the time between samples: 5 s. A sample's rates span two of these.
	SampleTicks = 100
	// MaxSamples bounds the curve, which is thinned to every second sample when it fills.
	MaxSamples = 1440
	// MaxBursts is how many of the latest bursts are remembered.
	MaxBursts = 240
)

// A BurstNote records one finished burst.
type BurstNote struct {
	Minute float64     `json:"minute"`
	Kind   bursts.Kind `json:"kind"`
	U      float64     `json:"u"`
}

// A History is what a figure charts of a culture's life.
type History struct {
	// First is from when the history began, and has only an entropy. Latest holds the rates over the last 10 s.
	First  Sample `json:"first"`
	Latest Sample `json:"latest"`
	// Samples and Bursts are oldest first. A sample is kept once in 2^Thinned.
	Samples []Sample    `json:"samples,omitempty"`
	Thinned int         `json:"thinned"`
	Bursts  []BurstNote `json:"bursts,omitempty"`
	// Older and Newer are the totals at the two latest samples.
	Older Totals `json:"older"`
	Newer Totals `json:"newer"`
}

// NewHistory begins a history at the given totals and policy entropy.
func NewHistory(now Totals, entropy float64) *History {
	first := Sample{now.Minutes(), Metrics{Entropy: &entropy}}
	return &History{First: first, Latest: first, Older: now, Newer: now}
}

// AddSample records the metrics of the stretch from Older to now.
func (h *History) AddSample(now Totals, m Metrics) {
	h.Latest, h.Older, h.Newer = Sample{now.Minutes(), m}, h.Newer, now
	if h.thinnedOut(h.Latest) {
		return
	}
	if h.Samples = append(h.Samples, h.Latest); len(h.Samples) > MaxSamples {
		h.Thinned++
		h.Samples = slices.DeleteFunc(h.Samples, h.thinnedOut)
	}
}

func (h *History) thinnedOut(s Sample) bool { return TicksIn(s.Minute)%(SampleTicks<<h.Thinned) != 0 }

// AddBurst records a burst that has just ended.
func (h *History) AddBurst(now Totals, b *bursts.Burst) {
	if len(h.Bursts) == MaxBursts {
		h.Bursts = slices.Delete(h.Bursts, 0, 1)
	}
	h.Bursts = append(h.Bursts, BurstNote{now.Minutes(), b.Kind, b.U})
}

// CatchUp leaves a gap in the curves if the culture has played on unrecorded, as it does in lab.
func (h *History) CatchUp(now Totals) {
	if now.Ticks-h.Newer.Ticks <= SampleTicks {
		return
	}
	h.Latest, h.Older, h.Newer, h.Bursts = Sample{Minute: now.Minutes()}, now, now, nil
	if len(h.Samples) < MaxSamples {
		h.Samples = append(h.Samples, h.Latest)
	}
}

// Clone gives a history that can grow apart from this one. The clone of nil is nil.
func (h *History) Clone() *History {
	if h == nil {
		return nil
	}
	clone := *h
	clone.Samples, clone.Bursts = slices.Clone(h.Samples), slices.Clone(h.Bursts)
	return &clone
}

// Check says what is wrong with a history that came from a file, given its culture's totals.
func (h *History) Check(now Totals) error {
	const mostThinned = 20 // far beyond the longest run
	byMinute := func(a, b Sample) int { return cmp.Compare(a.Minute, b.Minute) }
	switch {
	case len(h.Samples) > MaxSamples || len(h.Bursts) > MaxBursts:
		return fmt.Errorf("samples and bursts must number at most %d and %d", MaxSamples, MaxBursts)
	case h.Thinned < 0 || h.Thinned > mostThinned:
		return fmt.Errorf("thinned must be from 0 to %d, not %d", mostThinned, h.Thinned)
	case h.Older.Ticks < 0 || h.Older.Ticks > h.Newer.Ticks || h.Newer.Ticks > now.Ticks:
		return errors.New("older and newer must be totals from the culture's past, in that order")
	case !slices.IsSortedFunc(slices.Concat([]Sample{{}}, h.Samples, []Sample{{Minute: now.Minutes()}}), byMinute):
		return errors.New("samples must be from the culture's past, oldest first")
	}
	return nil
}
