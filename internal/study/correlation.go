package study

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/small-brains/small-brains/internal/num"
)

// A Correlation is Pearson's r over N points, with its 95% interval.
type Correlation struct {
	N    int     `json:"n"`
	R    float64 `json:"r"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Correlations say how a study's first measure goes with another. One is nil where the points are too few, or where
// either measure never varies.
type Correlations struct {
	// All pools every replicate, and Within does so after taking away each condition's means. Replicates with one seed
	// share their luck, so these intervals come from leaving out one seed at a time (the jackknife, on Fisher's z).
	All    *Correlation `json:"all,omitempty"`
	Within *Correlation `json:"within,omitempty"`
	// Between is over the conditions' means, and Each within one condition. Their intervals are Fisher's.
	Between *Correlation            `json:"between,omitempty"`
	Each    map[string]*Correlation `json:"each,omitempty"`
}

// fewestPoints is the least that gives Fisher's z a finite standard error, 1/√(n − 3).
const fewestPoints = 4

type point struct {
	seed int
	x, y float64
}

// Correlate sets the result's first measure against a measure of the same conditions and seeds in another result, or
// in itself. Conditions that lack either are left out.
func (r Result) Correlate(other Result, measure string) Correlations {
	found := Correlations{Each: map[string]*Correlation{}}
	var groups [][]point
	var means []point
	for _, finding := range r.Conditions {
		points := finding.points(r.Study.Measures[0].Name, other.Finding(finding.Name), measure)
		if len(points) == 0 {
			continue
		}
		groups, means = append(groups, points), append(means, centre(points))
		if c := fisher(points); c != nil {
			found.Each[finding.Name] = c
		}
	}
	found.Between = fisher(means)
	found.All = jackknife(groups, func(points []point) []point { return points })
	found.Within = jackknife(groups, func(points []point) []point {
		mean := centre(points)
		for i := range points {
			points[i].x, points[i].y = points[i].x-mean.x, points[i].y-mean.y
		}
		return points
	})
	return found
}

// points pairs this finding's y with the x of another, which may be nil, by seed.
func (f *Finding) points(y string, other *Finding, x string) (points []point) {
	if other == nil {
		return nil
	}
	xs := map[int]float64{}
	for _, replicate := range other.Replicates {
		if value, defined := replicate.Values[x]; defined {
			xs[replicate.Seed] = value
		}
	}
	for _, replicate := range f.Replicates {
		value, defined := replicate.Values[y]
		if theirs, paired := xs[replicate.Seed]; defined && paired {
			points = append(points, point{replicate.Seed, theirs, value})
		}
	}
	return points
}

func coordinates(points []point) (xs, ys []float64) {
	for _, p := range points {
		xs, ys = append(xs, p.x), append(ys, p.y)
	}
	return xs, ys
}

// centre is the mean point. It is exact for a coordinate that never varies, which centring then leaves at zero.
func centre(points []point) point {
	mean := func(values []float64) float64 {
		if slices.Min(values) == slices.Max(values) {
			return values[0]
		}
		return stat.Mean(values, nil)
	}
	xs, ys := coordinates(points)
	return point{x: mean(xs), y: mean(ys)}
}

// fisherZ is atanh(r), or NaN if there is no r.
func fisherZ(points []point) float64 {
	xs, ys := coordinates(points)
	if len(points) < 2 || slices.Min(xs) == slices.Max(xs) || slices.Min(ys) == slices.Max(ys) {
		return math.NaN()
	}
	const nearlyOne = 1 - 1e-12
	return math.Atanh(max(-nearlyOne, min(nearlyOne, stat.Correlation(xs, ys, nil))))
}

func correlation(n int, z, margin float64) *Correlation {
	if math.IsNaN(z + margin) {
		return nil
	}
	return &Correlation{n, num.Round(math.Tanh(z)), num.Round(math.Tanh(z - margin)), num.Round(math.Tanh(z + margin))}
}

func fisher(points []point) *Correlation {
	n := len(points)
	if n < fewestPoints {
		return nil
	}
	return correlation(n, fisherZ(points), distuv.UnitNormal.Quantile(0.975)/math.Sqrt(float64(n-3)))
}

// jackknife pools the groups after prepare, which may change the copy that it is given.
func jackknife(groups [][]point, prepare func([]point) []point) *Correlation {
	without := func(seed int) (pooled []point) {
		for _, group := range groups {
			kept := slices.DeleteFunc(slices.Clone(group), func(p point) bool { return p.seed == seed })
			if len(kept) > 0 {
				pooled = append(pooled, prepare(kept)...)
			}
		}
		return pooled
	}
	const noSeed = 0
	all := without(noSeed)
	var seeds []int
	for _, p := range all {
		seeds = append(seeds, p.seed)
	}
	slices.Sort(seeds)
	var zs []float64
	for _, seed := range slices.Compact(seeds) {
		zs = append(zs, fisherZ(without(seed)))
	}
	n := len(zs)
	if n < fewestPoints {
		return nil
	}
	standardError := stat.StdDev(zs, nil) * float64(n-1) / math.Sqrt(float64(n))
	return correlation(len(all), fisherZ(all), num.Round(studentT(n).Quantile(0.975))*standardError)
}
