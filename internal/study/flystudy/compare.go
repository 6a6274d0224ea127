// Package flystudy holds the experiments on the fly, one file each.
package flystudy

import (
	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
)

// OneGame puts two players who are to be compared under the same rules and rewards: a's, unless only b has rules
// of its own. Each keeps its senses and wiring. It returns the rules that differ from the defaults, which the result
// must name.
func OneGame(a, b *readout.Task) (changedRules map[string]string) {
	changed := func(t *readout.Task) map[string]string {
		return setting.Changed(t.Rules, setting.Defaults[maze.Rules]())
	}
	if len(changed(a)) == 0 && len(changed(b)) > 0 {
		a, b = b, a
	}
	b.Rules, b.Objective = a.Rules, a.Objective
	return changed(a)
}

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
func Compare(a, b []play.Outcome) Comparison {
	gaps := func(measure func(play.Outcome) int) study.Difference {
		gaps := make([]float64, len(a))
		for i := range a {
			gaps[i] = float64(measure(a[i]) - measure(b[i]))
		}
		return study.Paired(gaps)
	}
	cleared := func(o play.Outcome) int {
		if o.Status == maze.Cleared {
			return 1
		}
		return 0
	}
	c := Comparison{
		ClearedPoints: gaps(func(o play.Outcome) int { return 100 * cleared(o) }),
		Pellets:       gaps(func(o play.Outcome) int { return o.Pellets }),
		Score:         gaps(func(o play.Outcome) int { return o.Score }),
	}
	for i := range a {
		both := cleared(a[i]) * cleared(b[i])
		c.Both, c.OnlyA, c.OnlyB = c.Both+both, c.OnlyA+cleared(a[i])-both, c.OnlyB+cleared(b[i])-both
	}
	return c
}
