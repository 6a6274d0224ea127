// Package flystudy holds the experiments on the fly, one file each.
package flystudy

import (
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/study"
)

// A Comparison is player A less player B, paired by course.
type Comparison struct {
	// ClearedPoints is in percentage points.
	ClearedPoints study.Difference `json:"cleared_points"`
	Pellets       study.Difference `json:"pellets"`
	Score         study.Difference `json:"score"`
	// These count the courses by who cleared them.
	Both  int `json:"cleared_by_both"`
	OnlyA int `json:"cleared_by_a_only"`
	OnlyB int `json:"cleared_by_b_only"`
}

// Compare pairs two players' outcomes on the same courses, of which there is at least one.
func Compare(a, b []game.Outcome) Comparison {
	gaps := func(measure func(mazegame.Result) int) study.Difference {
		gaps := make([]float64, len(a))
		for i := range a {
			gaps[i] = float64(measure(mazegame.ResultOf(a[i])) - measure(mazegame.ResultOf(b[i])))
		}
		return study.Paired(gaps)
	}
	cleared := func(o mazegame.Result) int {
		if o.Status == maze.Cleared {
			return 1
		}
		return 0
	}
	c := Comparison{
		ClearedPoints: gaps(func(o mazegame.Result) int { return 100 * cleared(o) }),
		Pellets:       gaps(func(o mazegame.Result) int { return o.Pellets }),
		Score:         gaps(func(o mazegame.Result) int { return o.Score }),
	}
	for i := range a {
		byA, byB := cleared(mazegame.ResultOf(a[i])), cleared(mazegame.ResultOf(b[i]))
		c.Both, c.OnlyA, c.OnlyB = c.Both+byA*byB, c.OnlyA+byA*(1-byB), c.OnlyB+byB*(1-byA)
	}
	return c
}
