package study

import (
	"math"
	"testing"

	"github.com/small-brains/small-brains/internal/num"
)

// scattered is a result with a condition for each list of (x, y) points.
func scattered(groups ...[][2]float64) Result {
	r := Result{Study: Study{Measures: []Measure{{Name: "y"}, {Name: "x"}}, Contrasts: []string{"y"}}}
	for i, points := range groups {
		finding := Finding{Condition: Condition{Name: string(rune('a' + i))}, Summary: map[string]Summary{}}
		for k, p := range points {
			values := map[string]float64{"x": p[0], "y": p[1]}
			finding.Replicates = append(finding.Replicates, Replicate{k + 1, Outcome{Values: values}})
		}
		r.analyse(&finding)
		r.Conditions = append(r.Conditions, finding)
	}
	return r
}

// Anscombe's first set has r = 0.8164, and tanh(atanh r ± 1.96/√8) is 0.4244 to 0.9507.
func TestCorrelationOfAnscombesSet(t *testing.T) {
	r := scattered([][2]float64{
		{10, 8.04}, {8, 6.95}, {13, 7.58}, {9, 8.81}, {11, 8.33}, {14, 9.96},
		{6, 7.24}, {4, 4.26}, {12, 10.84}, {7, 4.82}, {5, 5.68},
	})
	found := r.Correlate(r, "x")
	c := found.Each["a"]
	if math.Abs(c.R-0.8164)+math.Abs(c.Low-0.4244)+math.Abs(c.High-0.9507) > 3e-4 || found.Between != nil {
		t.Errorf("got %+v, and %+v between one condition", c, found.Between)
	}
}

func TestWithinAndBetweenCanDisagree(t *testing.T) {
	var groups [][][2]float64
	for _, at := range []float64{0, 10, 20, 30} {
		groups = append(groups, [][2]float64{{at, at + 3}, {at + 1, at + 2}, {at + 2, at + 1}, {at + 3, at}})
	}
	r := scattered(groups...)
	if c := r.Correlate(r, "x"); c.Within.R != -1 || c.Between.R != 1 || math.Abs(c.All.R-123.75/126.25) > 1e-6 {
		t.Errorf("within %+v, between %+v, all %+v", c.Within, c.Between, c.All)
	}
}

func TestAMeasureThatNeverVariesHasNoCorrelation(t *testing.T) {
	r := scattered([][2]float64{{0.1, 1}, {0.1, 2}, {0.1, 4}, {0.1, 3}, {0.1, 7}, {0.1, 5}})
	if c := r.Correlate(r, "x"); c.All != nil || c.Within != nil || len(c.Each) > 0 {
		t.Errorf("got %+v", c)
	}
}

// Conditions that share each seed's luck must not count as independent points.
func TestPooledIntervalsCoverZeroWhenSeedsShareTheirLuck(t *testing.T) {
	const experiments = 300
	random, covered := num.NewRand(1, 1), 0
	for range experiments {
		groups := make([][][2]float64, 4)
		for range 15 {
			x, y := random.Normal(), random.Normal()
			for i := range groups {
				groups[i] = append(groups[i], [2]float64{x + 0.2*random.Normal(), y + 0.2*random.Normal()})
			}
		}
		r := scattered(groups...)
		if c := r.Correlate(r, "x").Within; c.Low < 0 && c.High > 0 {
			covered++
		}
	}
	if covered < 0.91*experiments || covered > 0.99*experiments {
		t.Errorf("%d of %d intervals cover zero", covered, experiments)
	}
}

// The values have t = 3.87 on 3 degrees of freedom, so p = 0.0305 alone and 0.061 as one of two.
func TestContrastsAreCorrectedForTheirNumber(t *testing.T) {
	gaps := [][2]float64{{0, 1}, {0, 2}, {0, 3}, {0, 4}}
	alone, among := scattered(gaps), scattered(gaps, gaps)
	alone.contrast()
	among.contrast()
	one, two := alone.Conditions[0].Contrasts["y"], among.Conditions[0].Contrasts["y"]
	if !one.Detectable || two.Detectable || math.Abs(one.P-0.0305) > 1e-4 || math.Abs(two.P-0.061) > 1e-3 {
		t.Errorf("alone %+v, as one of two %+v", one, two)
	}
}
