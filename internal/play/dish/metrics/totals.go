package metrics

import (
	"math"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

// Totals count everything since a culture began. A success is a kill or a return; a failure is a hit
// taken or a ball missed.
type Totals struct {
	Ticks     int `json:"ticks"`
	BurstBins int `json:"burstBins"`
	Successes int `json:"successes"`
	Failures  int `json:"failures"`
	Shots     int `json:"shots"`
	// Patterns and Noises count finished bursts; PatternU and NoiseU sum their surprise.
	Patterns int     `json:"patterns"`
	Noises   int     `json:"noises"`
	PatternU float64 `json:"patternU"`
	NoiseU   float64 `json:"noiseU"`
}

// Minutes is the time spent in play.
func (t Totals) Minutes() float64 { return float64(t.Ticks) / game.TicksPerMinute }

// Bins counts the bins of play and of feedback together.
func (t Totals) Bins() int { return t.Ticks*culture.BinsPerTick + t.BurstBins }

// TicksIn is the nearest number of ticks to so many minutes of play.
func TicksIn(minutes float64) int { return int(math.Round(minutes * game.TicksPerMinute)) }

// Follow takes the counts that the game keeps.
func (t *Totals) Follow(tally game.Tally) {
	t.Ticks, t.Successes, t.Failures, t.Shots = tally.Ticks, tally.Successes, tally.Failures, tally.Shots
}

// CountBurst counts a burst that has ended. Its bins are counted as they are sent.
func (t *Totals) CountBurst(b *bursts.Burst) {
	if b.Kind == bursts.Pattern {
		t.Patterns, t.PatternU = t.Patterns+1, t.PatternU+b.U
	} else {
		t.Noises, t.NoiseU = t.Noises+1, t.NoiseU+b.U
	}
}

// Agree says whether totals from a file fit their game's tally, and each other.
func (t Totals) Agree(tally game.Tally) bool {
	followed := t
	followed.Follow(tally)
	return followed == t && min(t.BurstBins, t.Patterns, t.Noises) >= 0 && min(t.PatternU, t.NoiseU) >= 0 &&
		t.PatternU <= float64(t.Patterns) && t.NoiseU <= float64(t.Noises)
}
