package avoidancefig

import (
	"slices"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/play/untaught"
)

const (
	// A sample is taken every 10 s, and its rates span the minute before it. The charts show the last half hour.
	samplesPerMinute = 6
	mostSamples      = 30*samplesPerMinute + 1
)

// An avoidanceSample is how a culture stood at one moment. All but the minute are percentages.
type avoidanceSample struct {
	Minute float64 `json:"minute"`
	// Returned and Stimulated are of the balls and ticks of the last minute, if there were any.
	Returned   *float64 `json:"returned"`
	Stimulated *float64 `json:"stimulated"`
	// Toward and Away are mean weights, out of the greatest: see [untaught.Loop.Leaning].
	Toward float64 `json:"toward"`
	Away   float64 `json:"away"`

	totals          metrics.Totals
	stimulatedTicks int
}

// A history holds the latest samples, oldest first.
type history []avoidanceSample

// follow takes a sample if one is due. Call it at the start and after each tick.
func (h *history) follow(l *untaught.Loop) {
	if l.Totals.Ticks%(game.TicksPerMinute/samplesPerMinute) != 0 {
		return
	}
	toward, away := l.Leaning()
	now := avoidanceSample{
		Minute: l.Totals.Minutes(), Toward: 100 * toward, Away: 100 * away,
		totals: l.Totals, stimulatedTicks: l.Stimulated,
	}
	if len(*h) > 0 {
		then := (*h)[max(0, len(*h)-samplesPerMinute)]
		if rate := l.Since(then.totals).ReturnRate; rate != nil {
			now.Returned = new(100 * *rate)
		}
		stimulated := l.Stimulated - then.stimulatedTicks
		now.Stimulated = metrics.Ratio(float64(100*stimulated), l.Totals.Ticks-then.totals.Ticks)
	}
	if *h = append(*h, now); len(*h) > mostSamples {
		*h = slices.Delete(*h, 0, 1)
	}
}

// avoidanceCurves holds the charts' points, as pairs of a minute and a percentage. Gaps are NaN.
type avoidanceCurves struct {
	Returned   api.Floats `json:"returned"`
	Stimulated api.Floats `json:"stimulated"`
	Toward     api.Floats `json:"toward"`
	Away       api.Floats `json:"away"`
}

func (h history) curves() (c avoidanceCurves) {
	for _, s := range h {
		c.Returned = api.AppendPoint(c.Returned, s.Minute, s.Returned)
		c.Stimulated = api.AppendPoint(c.Stimulated, s.Minute, s.Stimulated)
		c.Toward, c.Away = api.AppendPoint(c.Toward, s.Minute, &s.Toward), api.AppendPoint(c.Away, s.Minute, &s.Away)
	}
	return c
}
