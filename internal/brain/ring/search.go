package ring

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/small-brains/small-brains/internal/num"
)

const (
	// Candidates is the number of tunings in a generation.
	Candidates = 32
	elites     = 8

	firstVariance = 0.08
	// The covariance moves this share of the way to the elites' scatter, and gains the floor on its diagonal.
	smoothing     = 0.3
	varianceFloor = 1e-5
)

// A Search is one start of the cross-entropy method with a full covariance, for one cue and one sign of k. It works in
// the unit cube.
type Search struct {
	// Error is the mean of the last generation's elites.
	Error float64

	turnSign   float64
	cue        int
	rand       num.Rand
	mean       []float64
	covariance *mat.SymDense
	points     [][]float64
}

// NewSearch makes the start of a given number. Every eight cover each sign of k, each cue (the layout's angles, or
// random ones of the start's own) and each of two first guesses: the middle of the ranges, and a nearly linear circuit
// with a weak k, which is where rewired graphs do best.
func NewSearch(rand num.Rand, start int) *Search {
	s := &Search{
		turnSign: float64(1 - 2*(start%2)), rand: rand,
		mean: slices.Repeat([]float64{0.5}, freeNumbers), covariance: mat.NewSymDense(freeNumbers, nil),
	}
	pair := start / 2 % 4
	if pair%2 == 1 {
		s.cue = start
	}
	if pair == 1 || pair == 2 {
		s.mean[biasEAxis], s.mean[turnAxis] = 0.9, 0.3
	}
	for i := range freeNumbers {
		s.covariance.SetSym(i, i, firstVariance)
	}
	s.draw()
	return s
}

// draw samples a generation, in opposite pairs about the mean, and clips it to the cube.
func (s *Search) draw() {
	var factor mat.Cholesky
	factor.Factorize(s.covariance) // the floor keeps it positive definite
	upper := factor.RawU()
	s.points = nil
	for range Candidates / 2 {
		step := make([]float64, freeNumbers)
		for i := range step {
			normal := s.rand.Normal()
			for j := i; j < freeNumbers; j++ {
				step[j] += normal * upper.At(i, j)
			}
		}
		for _, sign := range []float64{1, -1} {
			point := make([]float64, freeNumbers)
			for i := range point {
				point[i] = max(0, min(1, s.mean[i]+sign*step[i]))
			}
			s.points = append(s.points, point)
		}
	}
}

// Generation lists the tunings to try next.
func (s *Search) Generation() []Tuning {
	tunings := make([]Tuning, len(s.points))
	for i, point := range s.points {
		tunings[i] = tuningAt(point, s.turnSign, s.cue)
	}
	return tunings
}

// Learn takes the generation's errors, moves to the mean of its elites, and draws the next. Their scatter is taken
// about the old mean, which stretches the search along the way that it is moving.
func (s *Search) Learn(errors []float64) {
	ranked := make([]int, len(errors))
	for i := range ranked {
		ranked[i] = i
	}
	slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(errors[a], errors[b]) })
	mean, step := make([]float64, freeNumbers), make([]float64, freeNumbers)
	s.covariance.ScaleSym(1-smoothing, s.covariance)
	s.Error = 0
	for rank, i := range ranked[:elites] {
		weight := eliteWeights[rank]
		s.Error += errors[i] / elites
		floats.AddScaled(mean, weight, s.points[i])
		floats.SubTo(step, s.points[i], s.mean)
		s.covariance.SymRankOne(s.covariance, smoothing*weight, mat.NewVecDense(freeNumbers, step))
	}
	for i := range freeNumbers {
		s.covariance.SetSym(i, i, s.covariance.At(i, i)+varianceFloor)
	}
	s.mean = mean
	s.draw()
}

// eliteWeights sum to 1, and fall with the log of the rank.
var eliteWeights = func() []float64 {
	weights := make([]float64, elites)
	for rank := range weights {
		weights[rank] = num.Log(elites+0.5) - num.Log(float64(rank+1))
	}
	floats.Scale(1/floats.Sum(weights), weights)
	return weights
}()

// Best is the tuning at the centre of the search.
func (s *Search) Best() Tuning { return tuningAt(s.mean, s.turnSign, s.cue) }
