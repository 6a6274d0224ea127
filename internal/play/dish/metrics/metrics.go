// Package metrics counts and scores the play of any kind of dish.
//
//   - To count, keep [Totals] up to date with [Totals.Follow] and [Totals.CountBurst].
//   - To score a stretch of play, use [Between] with the game's [Scoring].
//   - To keep a life's curves in bounded memory, use a [History].
package metrics

import "github.com/small-brains/small-brains/internal/game"

// Metrics describe a stretch of play. One that is undefined, in this game or this stretch, is nil.
type Metrics struct {
	KillsPerMin *float64 `json:"kills_per_min,omitempty"`
	HitsPerMin  *float64 `json:"hits_per_min,omitempty"`
	// Accuracy is kills per shot, and FireShare shots per tick.
	Accuracy  *float64 `json:"accuracy,omitempty"`
	FireShare *float64 `json:"fire_share,omitempty"`
	// ReturnRate is the share of balls returned, from 0 to 1.
	ReturnRate *float64 `json:"return_rate,omitempty"`
	// Entropy is the policy's, in bits.
	Entropy *float64 `json:"entropy,omitempty"`
	// PatternU and NoiseU are the mean surprise of each kind of burst.
	PatternU *float64 `json:"pattern_u,omitempty"`
	NoiseU   *float64 `json:"noise_u,omitempty"`
}

// Names are the JSON names of the metrics, in the order of [Metrics.List].
var Names = []string{
	"kills_per_min", "hits_per_min", "accuracy", "fire_share", "return_rate", "entropy", "pattern_u", "noise_u",
}

// List gives the metrics in the order of [Names].
func (m *Metrics) List() []*float64 {
	return []*float64{
		m.KillsPerMin, m.HitsPerMin, m.Accuracy, m.FireShare, m.ReturnRate, m.Entropy, m.PatternU, m.NoiseU,
	}
}

// A Scoring gives the metrics of a game's own, from what happened in a stretch of it.
type Scoring func(stretch game.Tally) Metrics

// Shooting is the [Scoring] of a game in which successes are kills and failures are hits taken.
func Shooting(s game.Tally) Metrics {
	return Metrics{
		KillsPerMin: Ratio(float64(s.Successes*game.TicksPerMinute), s.Ticks),
		HitsPerMin:  Ratio(float64(s.Failures*game.TicksPerMinute), s.Ticks),
		Accuracy:    Ratio(float64(s.Successes), s.Shots),
		FireShare:   Ratio(float64(s.Shots), s.Ticks),
	}
}

// Returning is the [Scoring] of a game in which each ball is a success or a failure.
func Returning(s game.Tally) Metrics {
	return Metrics{ReturnRate: Ratio(float64(s.Successes), s.Successes+s.Failures)}
}

// Between measures the play from one moment to a later one, all but the entropy.
func Between(then, now Totals, score Scoring) Metrics {
	m := score(game.Tally{
		Ticks: now.Ticks - then.Ticks, Shots: now.Shots - then.Shots,
		Successes: now.Successes - then.Successes, Failures: now.Failures - then.Failures,
	})
	m.PatternU = Ratio(now.PatternU-then.PatternU, now.Patterns-then.Patterns)
	m.NoiseU = Ratio(now.NoiseU-then.NoiseU, now.Noises-then.Noises)
	return m
}

// Ratio is amount/count, or nil if the count is zero.
func Ratio(amount float64, count int) *float64 {
	if count == 0 {
		return nil
	}
	return new(amount / float64(count))
}

// A Sample is one point of a learning curve: the metrics of the stretch that ends at Minute.
type Sample struct {
	Minute float64 `json:"minute"`
	Metrics
}
