package study

import (
	"math"

	"github.com/small-brains/small-brains/internal/num"
)

// Verdicts, which are said of the measured wiring.
const (
	Helps      = "helps"
	Hinders    = "hinders"
	Undetected = "undetected"
)

// Limits of a task, at which no wiring could stand out.
const (
	Floor   = "floor"
	Ceiling = "ceiling"
)

// A trial of the measured graph may report these measures, which place a task's floor and ceiling.
const (
	// Chance is the score of random play.
	Chance = "chance"
	// Best is the score of the game's expert, or the highest possible.
	Best = "best"
)

// nearLimit is the share of the way from chance to the best within which a score is at the floor or the ceiling.
const nearLimit = 0.05

// A Judgement sets the measured graph against one rung of a ladder of null models, by the study's first measure.
type Judgement struct {
	// Advantage is by how much the measured graph does better than the average null graph; it is negative if worse.
	Advantage float64 `json:"advantage"`
	// Low and High bound its advantage over any one null graph. The interval holds for all rungs at once, at 95%. High
	// is the largest benefit that is not ruled out.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	// P is corrected for the number of rungs (Bonferroni).
	P float64 `json:"p"`
	// Limit is [Floor] or [Ceiling] if both graphs are there.
	Limit string `json:"limit,omitempty"`
	// Words say all this plainly.
	Words string `json:"words"`
}

// Judge tests the measured graph's paired advantages over two or more null graphs, on one of so many rungs.
//
// Null graphs differ among themselves, so beating their mean is not enough: a t-test would call most null graphs
// special too. The test is a prediction interval, t = mean/(sd·√(1 + 1/n)). If the rung is one graph, such as no
// circuit at all, it is the ordinary paired test, t = mean/(sd·√(1/n)).
func Judge(advantages []float64, oneGraph bool, rungs int) Judgement {
	s, n := Summarise(advantages), float64(len(advantages))
	scale := s.SD * math.Sqrt(1+1/n)
	if oneGraph {
		scale = s.SD * math.Sqrt(1/n)
	}
	margin := num.Round(studentT(s.N).Quantile(1-0.025/float64(rungs))) * scale
	j := Judgement{Advantage: s.Mean, Low: num.Round(s.Mean - margin), High: num.Round(s.Mean + margin), P: 1}
	if scale > 0 {
		j.P = num.Round(min(1, 2*float64(rungs)*studentT(s.N).CDF(-math.Abs(s.Mean)/scale)))
	} else if s.Mean != 0 {
		j.P = 0
	}
	return j
}

// Verdict is [Helps] or [Hinders] if the interval leaves out zero, and otherwise [Undetected].
func (j Judgement) Verdict() string {
	switch {
	case j.Low > 0:
		return Helps
	case j.High < 0:
		return Hinders
	}
	return Undetected
}

// judge gives a verdict to each condition of a ladder whose trials have all finished.
func (r *Result) judge() {
	rungs, score := map[string]int{}, r.Study.Measures[0]
	for _, finding := range r.Conditions {
		if !finding.Reference {
			rungs[finding.Against]++
		}
	}
	for i := range r.Conditions {
		null := &r.Conditions[i]
		measured := r.Finding(null.Against)
		if measured == nil || null.Reference ||
			min(len(null.Replicates), len(measured.Replicates)) < r.Request.Replicates {
			continue
		}
		advantages := null.gaps(measured, score.Name)
		for k := range advantages {
			advantages[k] *= -better(score)
		}
		if null.Verdict = Undetected; len(advantages) < 2 {
			continue
		}
		j := Judge(advantages, null.OneGraph, rungs[null.Against])
		j.Limit = limit(measured, null, score)
		j.Words = j.inWords(score, null.OneGraph, null.Difference[score.Name].Detectable)
		null.Verdict, null.Judgement = j.Verdict(), &j
	}
	r.Conclusion = r.conclude()
}

// better is the direction in which a measure improves: 1 or −1.
func better(m Measure) float64 {
	if m.LowerIsBetter {
		return -1
	}
	return 1
}

func limit(measured, null *Finding, score Measure) string {
	chance, hasChance := measured.Summary[Chance]
	if !hasChance {
		return ""
	}
	// How far each has come from chance, in the better direction.
	gain := func(mean float64) float64 { return better(score) * (mean - chance.Mean) }
	a, b := gain(measured.Summary[score.Name].Mean), gain(null.Summary[score.Name].Mean)
	best, hasBest := measured.Summary[Best]
	switch {
	case hasBest && min(a, b) >= (1-nearLimit)*gain(best.Mean):
		return Ceiling
	case hasBest && max(a, b) <= nearLimit*gain(best.Mean), max(a, b) <= chance.SD:
		return Floor
	}
	return ""
}
