package study

import (
	"math"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
)

// The reference quantiles of Student's t with 4 degrees of freedom are 2.776 (0.975) and 4.604 (0.995).
func TestTheIntervalFollowsItsFormula(t *testing.T) {
	advantages, sd := []float64{2, 3, 4, 5, 6}, math.Sqrt(2.5)
	for _, c := range []struct {
		oneGraph bool
		rungs    int
		margin   float64
		verdict  string
	}{
		{false, 1, 2.776 * sd * math.Sqrt(1.2), Undetected}, {false, 5, 4.604 * sd * math.Sqrt(1.2), Undetected},
		{true, 1, 2.776 * sd / math.Sqrt(5), Helps}, {true, 5, 4.604 * sd / math.Sqrt(5), Helps},
	} {
		j := Judge(advantages, c.oneGraph, c.rungs)
		if math.Abs(j.High-4-c.margin) > 2e-3 || math.Abs(4-j.Low-c.margin) > 2e-3 || j.Verdict() != c.verdict ||
			j.P < 0.05 != (c.verdict == Helps) {
			t.Errorf("%+v: got %+v", c, j)
		}
	}
}

// Graphs differ with sd 1, and each training adds noise of sd 0.3.
func TestFalseAlarmsAreRareAndLargeEffectsAreFound(t *testing.T) {
	const ladders, rungs, replicates = 1000, 4, 20
	r := num.NewRand(1)
	detected := func(measured float64) (count int) {
		for range rungs {
			advantages := make([]float64, replicates)
			for i := range advantages {
				advantages[i] = measured - r.Normal() + 0.3*(r.Normal()-r.Normal())
			}
			if Judge(advantages, false, rungs).Verdict() != Undetected {
				count++
			}
		}
		return count
	}
	var alarms, found int
	for range ladders {
		alarms, found = alarms+min(1, detected(r.Normal())), found+detected(5)
	}
	if alarms > ladders*5/100 || found < ladders*rungs*98/100 {
		t.Errorf("of %d ladders, %d raised a false alarm; %d rungs found 5 sd", ladders, alarms, found)
	}
}

var scores = job.Define("test.scores", func(values map[string]float64) (map[string]float64, error) {
	return values, nil
})

// ladder runs a measured graph and a null whose scores wobble by ±1, in a task from chance 20 to best 100.
func ladder(t *testing.T, score Measure, replicates int, measured, null float64) *Run {
	t.Helper()
	condition := func(name, against string, value func(seed int) float64) Condition {
		return Condition{Name: name, Label: name, Against: against, Start: func(seed int) (Trial, error) {
			values := map[string]float64{score.Name: value(seed), Chance: 20, Best: 100}
			if score.LowerIsBetter {
				values[Chance], values[Best] = 100, 20
			}
			return Single(scores, values, func(v map[string]float64) Outcome { return Outcome{Values: v} }), nil
		}}
	}
	run, err := NewRun(&Study{
		Ladder: true, Measures: []Measure{score, {Name: Chance}, {Name: Best}},
		Conditions: func(Request) ([]Condition, error) {
			return []Condition{
				condition("intact", "", func(int) float64 { return measured }),
				condition("rewired", "intact", func(seed int) float64 { return null + float64(seed%2*2-1) }),
				{Name: "signs", Against: "intact", Skipped: "all alike"},
			}, nil
		},
	}, Request{Seed: 1, Size: Size{replicates, 1}})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestVerdictsAreSaidOfTheMeasuredWiring(t *testing.T) {
	share, cost := Measure{Name: "cleared", Unit: "%"}, Measure{Name: "error", Unit: "°", LowerIsBetter: true}
	for _, c := range []struct {
		score                   Measure
		measured, null          float64
		verdict, limit, mention string
	}{
		{share, 70, 60, Helps, "", "better than these graphs, by 10.0 points"},
		{cost, 70, 60, Hinders, "", "worse than these graphs, by 10.0°"},
		{
			share, 60, 61, Undetected, "",
			"1.0 points worse than the average of these graphs, but lies within their spread",
		},
		{share, 60, 60, Undetected, "", "by less than 2.2 points"},
		{share, 99, 99, Undetected, Ceiling, "ceiling"}, {share, 22, 21, Undetected, Floor, "floor"},
		{cost, 22, 21, Undetected, Ceiling, "ceiling"},
	} {
		result := finish(t, ladder(t, c.score, 20, c.measured, c.null))
		null := result.Finding("rewired")
		if null.Verdict != c.verdict || null.Judgement.Limit != c.limit ||
			!strings.Contains(null.Judgement.Words, c.mention) {
			t.Errorf("%+v: %s, %+v", c, null.Verdict, null.Judgement)
		}
		if result.Conclusion == "" || result.Finding("intact").Verdict != "" || result.Skipped[0].Name != "signs" {
			t.Errorf("%+v: the result is %+v", c, result)
		}
	}
}

func TestTooLittleDataGetsNoVerdictOfHelp(t *testing.T) {
	run := ladder(t, Measure{Name: "cleared"}, 40, 90, 30)
	for range 2 {
		jobs, _ := run.Next(1)
		results := make([]any, len(jobs))
		for i := range jobs {
			results[i], _ = jobs[i].Do()
		}
		_ = run.Merge(results)
	}
	if part := run.Result(); len(part.Conditions[1].Replicates) < 2 || part.Conditions[1].Verdict != "" ||
		part.Conclusion != "" {
		t.Errorf("an unfinished ladder says %+v", part)
	}
	if one := finish(t, ladder(t, Measure{Name: "cleared"}, 1, 90, 30)); one.Conditions[1].Verdict != Undetected {
		t.Errorf("one replicate says %+v", one)
	}
}
