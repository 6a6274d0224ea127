package study

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/small-brains/small-brains/internal/num"
)

// A Summary describes a sample. Low and High bound the mean's 95% Student-t interval; with one value
// they equal it.
type Summary struct {
	N      int     `json:"n"`
	Mean   float64 `json:"mean"`
	SD     float64 `json:"sd"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
	Median float64 `json:"median"`
	Min    float64 `json:"min"`
	Max    float64 `json:"max"`
}

// A Difference summarises paired gaps, with the two-sided paired t-test's p-value.
type Difference struct {
	Summary
	P float64 `json:"p"`
	// Detectable is whether the 95% interval leaves out zero, uncorrected for multiple comparisons.
	Detectable bool `json:"detectable"`
}

// Summarise describes at least one value, to six significant digits.
func Summarise(values []float64) Summary {
	sorted := slices.Sorted(slices.Values(values))
	n := len(sorted)
	mean, sd, margin := sorted[0], 0.0, 0.0
	if n > 1 {
		mean, sd = stat.MeanStdDev(values, nil)
		if math.Abs(mean) < 1e-12*sd { // values that cancel leave only rounding
			mean = 0
		}
		margin = num.Round(studentT(n).Quantile(0.975)) * stat.StdErr(sd, float64(n))
	}
	return Summary{
		N: n, Mean: num.Round(mean), SD: num.Round(sd), Low: num.Round(mean - margin), High: num.Round(mean + margin),
		Median: num.Round((sorted[(n-1)/2] + sorted[n/2]) / 2), Min: num.Round(sorted[0]), Max: num.Round(sorted[n-1]),
	}
}

// Paired tests whether the mean of some paired gaps differs from zero.
func Paired(gaps []float64) Difference {
	d := Difference{Summary: Summarise(gaps), P: 1}
	switch {
	case d.N < 2:
		return d
	case d.SD > 0:
		d.P = num.Round(2 * studentT(d.N).CDF(-math.Abs(d.Mean)/stat.StdErr(d.SD, float64(d.N))))
	case d.Mean != 0:
		d.P = 0
	}
	d.Detectable = d.Low > 0 || d.High < 0
	return d
}

func studentT(n int) distuv.StudentsT { return distuv.StudentsT{Sigma: 1, Nu: float64(n - 1)} }

// Wilson is the 95% score interval of a share, which unlike the t interval stays within 0 to 1 and has
// some width when there are no successes.
func Wilson(successes, trials int) (low, high float64) {
	const z = 1.959964
	k, n := float64(successes), float64(trials)
	centre, margin := k+z*z/2, z*math.Sqrt(k*(n-k)/n+z*z/4)
	return num.Round(max(0, (centre-margin)/(n+z*z))), num.Round(min(1, (centre+margin)/(n+z*z)))
}
