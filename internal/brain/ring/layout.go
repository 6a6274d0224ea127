package ring

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
)

const (
	layoutStream = 61
	// settlingSteps is enough for a rewired graph, whose leading eigenvalues lie close. The fly's needs about 50.
	settlingSteps = 600
)

// A Layout gives each cell a place in the plane. X and Y have mean 0 and variance 1, and are uncorrelated.
type Layout struct{ X, Y []float64 }

// Scatter places so many cells at random.
func Scatter(cells, seed int) Layout {
	rand := num.NewRand(seed, layoutStream)
	l := Layout{make([]float64, cells), make([]float64, cells)}
	for i := range cells {
		l.X[i], l.Y[i] = rand.Normal(), rand.Normal()
	}
	l.standardise()
	return l
}

// Layout finds the cells' places from the wiring alone. It scatters them, and then again and again moves each halfway
// to the mean place of its senders, weighted by contacts, and stretches the whole to its first size. This is orthogonal
// iteration: it ends in the plane of the second and third eigenvectors of the contacts, with each row scaled to sum
// to 1. Watch, if not nil, is shown every layout on the way, and may keep them.
func (r Ring) Layout(watch func(Layout)) Layout {
	weights := graph.Weights(slices.Repeat([]int{1}, len(r.Kinds)), r.Edges)
	l := Scatter(len(r.Kinds), 0)
	for range settlingSteps {
		if watch != nil {
			watch(l)
		}
		next := Layout{slices.Clone(l.X), slices.Clone(l.Y)}
		for i, edge := range r.Edges {
			next.X[edge.Post()] += weights[i] * l.X[edge.Pre()]
			next.Y[edge.Post()] += weights[i] * l.Y[edge.Pre()]
		}
		next.standardise()
		l = next
	}
	return l
}

// standardise leaves an axis at zero if the wiring has collapsed it.
func (l Layout) standardise() {
	n := float64(len(l.X))
	scale := func(axis []float64) {
		floats.AddConst(-floats.Sum(axis)/n, axis)
		if variance := floats.Dot(axis, axis) / n; variance > 0 {
			floats.Scale(1/math.Sqrt(variance), axis)
		}
	}
	scale(l.X)
	floats.AddScaled(l.Y, -floats.Dot(l.X, l.Y)/n, l.X)
	scale(l.Y)
}

// Angles gives each cell's direction from the centre, in radians.
func (l Layout) Angles() []float64 {
	angles := make([]float64, len(l.X))
	for i := range angles {
		angles[i] = math.Atan2(l.Y[i], l.X[i])
	}
	return angles
}
