package layout

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
)

const (
	// partnersKept is how many of its strongest connections pull on a cell. With all of them, a brain is one ball.
	partnersKept = 8
	smoothings   = 150
	epochs       = 120
	// strangersMet is how many cells, drawn at random, push a cell away for each partner that pulls it.
	strangersMet = 3
)

// A tie is a connection seen from one of its ends.
type tie struct {
	partner  int
	strength float64
}

// byPartners puts strongly connected cells together. As UMAP does, it starts from the graph's smoothest modes and then
// lets partners attract and random strangers repel, so that no step looks at all pairs.
func byPartners(g *graph.Graph) []r2.Vec {
	r, ties := num.NewRand(1), strongestTies(g)
	points := smoothModes(ties, &r)
	for epoch := range epochs {
		rate := 0.3 * (1 - float64(epoch)/epochs)
		for i, own := range ties {
			p := points[i]
			for _, t := range own {
				gap := r2.Sub(points[t.partner], p)
				pull := r2.Scale(rate*t.strength/(1+r2.Norm2(gap)), gap)
				p, points[t.partner] = r2.Add(p, pull), r2.Sub(points[t.partner], pull)
				for range strangersMet {
					gap := r2.Sub(p, points[r.IntN(len(points))])
					squared := r2.Norm2(gap)
					p = r2.Add(p, r2.Scale(2*rate*t.strength/((0.1+squared)*(1+squared)), gap))
				}
			}
			points[i] = p
		}
	}
	return points
}

// strongestTies lists each cell's strongest connections, in either direction, as shares of its strongest. A count is
// taken relative to both cells' totals, so that hubs do not pull everything in.
func strongestTies(g *graph.Graph) [][]tie {
	totals := make([]float64, len(g.Cells))
	for _, edge := range g.Edges {
		totals[edge.Pre()] += float64(edge.Contacts())
		totals[edge.Post()] += float64(edge.Contacts())
	}
	ties := make([][]tie, len(g.Cells))
	offer := func(cell int, t tie) {
		at := len(ties[cell])
		for at > 0 && ties[cell][at-1].strength < t.strength {
			at--
		}
		if at < partnersKept {
			ties[cell] = slices.Insert(ties[cell][:min(len(ties[cell]), partnersKept-1)], at, t)
		}
	}
	for _, edge := range g.Edges {
		if pre, post := edge.Pre(), edge.Post(); pre != post {
			strength := float64(edge.Contacts()) / math.Sqrt(totals[pre]*totals[post])
			offer(pre, tie{post, strength})
			offer(post, tie{pre, strength})
		}
	}
	for _, own := range ties {
		for k := len(own) - 1; k >= 0; k-- {
			own[k].strength /= own[0].strength
		}
	}
	return ties
}

// smoothModes finds the two patterns that vary least between partners, by power iteration, and spreads the cells evenly
// over a square by their ranks in them. A ring of cells comes out as a loop.
func smoothModes(ties [][]tie, r *num.Rand) []r2.Vec {
	const side = 10
	n := len(ties)
	var modes [2][]float64
	for m := range modes {
		mode, next := make([]float64, n), make([]float64, n)
		for i := range mode {
			mode[i] = r.Normal()
		}
		for range smoothings {
			for i, own := range ties {
				sum, weight := mode[i], 1.0
				for _, t := range own {
					sum, weight = sum+t.strength*mode[t.partner], weight+t.strength
				}
				next[i] = sum / weight
			}
			mode, next = next, mode
			floats.AddConst(-floats.Sum(mode)/float64(n), mode)
			if m > 0 {
				floats.AddScaled(mode, -floats.Dot(mode, modes[0]), modes[0])
			}
			floats.Scale(1/max(math.Sqrt(floats.Dot(mode, mode)), 1e-100), mode)
		}
		modes[m] = mode
	}
	points, order := make([]r2.Vec, n), make([]int, n)
	for m, mode := range modes {
		for i := range order {
			order[i] = i
		}
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(mode[a], mode[b]) })
		for rank, i := range order {
			*[]*float64{&points[i].X, &points[i].Y}[m] = side * float64(rank) / float64(n)
		}
	}
	return points
}
