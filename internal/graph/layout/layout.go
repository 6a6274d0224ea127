// Package layout places the cells of any graph in a picture. Its time grows no faster than the edges.
//
//   - [New] gives each cell a point: where it lies in the animal if the graph says so, and otherwise near its partners.
//   - [Layout.Web] draws the edges between those points.
//
// Package diagram is the fly's own picture, with its senses and its brain's outline.
package layout

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/small-brains/small-brains/internal/graph"
)

// The size of a picture, in its own units. y runs downward.
const (
	Width  = 480
	Height = 440
)

const (
	margin = 18
	// stripHeight is the room at the bottom for cells that have no position, when the others do.
	stripHeight = 56
)

// A Layout holds a point for each cell, in file order.
type Layout struct {
	Points []r2.Vec
	// Spacing is the distance that neighbouring cells keep, where there is room.
	Spacing float64
	// Anatomical is whether the points are measured positions. Unplaced then counts the cells along the bottom.
	Anatomical bool
	Unplaced   int
}

// New lays a graph out. The same graph always gives the same picture.
func New(g *graph.Graph) Layout {
	var placed, unplaced []int
	for i, cell := range g.Cells {
		if cell.Soma != nil {
			placed = append(placed, i)
		} else {
			unplaced = append(unplaced, i)
		}
	}
	l := Layout{Spacing: min(22, 0.62*math.Sqrt(Width*Height/float64(max(1, len(g.Cells)))))}
	if l.Anatomical = len(placed) > len(unplaced); l.Anatomical {
		l.Points, l.Unplaced = byPosition(g.Cells, placed, unplaced), len(unplaced)
		l.Spacing = min(l.Spacing, 9) // so that parting them hardly moves them
	} else if len(g.Cells) > 0 {
		l.Points = byPartners(g)
		fillEllipse(l.Points, flow(g, l.Points))
		part(l.Points, l.Spacing)
		stretch(l.Points)
	}
	part(l.Points, l.Spacing)
	return l
}

// byPosition looks along the axis in which the cells spread least, with their widest spread across the picture.
func byPosition(cells []graph.Cell, placed, unplaced []int) []r2.Vec {
	type extent struct {
		axis      int
		low, high float64
	}
	extents := make([]extent, 3)
	for axis := range extents {
		e := extent{axis, math.Inf(1), math.Inf(-1)}
		for _, i := range placed {
			// Quartered, so that the difference of any two coordinates is finite.
			e.low, e.high = min(e.low, cells[i].Soma[axis]/4), max(e.high, cells[i].Soma[axis]/4)
		}
		extents[axis] = e
	}
	slices.SortStableFunc(extents, func(a, b extent) int { return cmp.Compare(b.high-b.low, a.high-a.low) })
	across, down, height := extents[0], extents[1], float64(Height)
	if len(unplaced) > 0 {
		height -= stripHeight
	}
	perUnit := max((across.high-across.low)/(Width-2*margin), (down.high-down.low)/(height-2*margin), 1e-300)
	offset := func(i int, e extent) float64 { return (cells[i].Soma[e.axis]/4 - (e.low+e.high)/2) / perUnit }

	points := make([]r2.Vec, len(cells))
	for _, i := range placed {
		points[i] = r2.Vec{X: Width/2 + offset(i, across), Y: height/2 + offset(i, down)}
	}
	const stripWidth = Width * 2 / 3
	rows := 1 + int(math.Sqrt(float64(len(unplaced))*(stripHeight-margin)/stripWidth))
	columns := (len(unplaced) + rows - 1) / rows
	for k, i := range unplaced {
		points[i] = r2.Vec{
			X: Width/2 + stripWidth*((float64(k/rows)+0.5)/float64(columns)-0.5),
			Y: height + (stripHeight-margin)*(float64(k%rows)+0.5)/float64(rows),
		}
	}
	return points
}

func centre(points []r2.Vec, cells []int) (mean r2.Vec) {
	for _, i := range cells {
		mean = r2.Add(mean, r2.Scale(1/float64(len(cells)), points[i]))
	}
	return mean
}

// flow is the angle of the line from the graph's inputs to its outputs.
func flow(g *graph.Graph, points []r2.Vec) float64 {
	line := r2.Sub(centre(points, g.WithRole(graph.Readout)), centre(points, g.WithRole(graph.Input)))
	return math.Atan2(line.Y, line.X)
}

// fillEllipse turns the points so that an angle points right, and scales them to the picture. The few farthest out are
// drawn in to its edge, lest they shrink all the rest.
func fillEllipse(points []r2.Vec, angle float64) {
	var middle, spread r2.Vec
	for _, p := range points {
		middle = r2.Add(middle, r2.Scale(1/float64(len(points)), p))
	}
	turn := r2.NewRotation(-angle, r2.Vec{})
	for i, p := range points {
		p = turn.Rotate(r2.Sub(p, middle))
		points[i], spread = p, r2.Add(spread, r2.Vec{X: math.Abs(p.X), Y: math.Abs(p.Y)})
	}
	radii := make([]float64, len(points))
	for i, p := range points {
		points[i] = r2.Vec{X: p.X / max(spread.X, 1e-9), Y: p.Y / max(spread.Y, 1e-9)}
		radii[i] = r2.Norm(points[i])
	}
	rim := max(slices.Sorted(slices.Values(radii))[len(radii)*92/100], 1e-9)
	for i, p := range points {
		p = r2.Scale(1/max(rim, radii[i]), p)
		points[i] = r2.Vec{X: Width/2 + p.X*(Width/2-1.5*margin), Y: Height/2 + p.Y*(Height/2-1.5*margin)}
	}
}

// stretch scales the points to touch all four margins.
func stretch(points []r2.Vec) {
	low, high := points[0], points[0]
	for _, p := range points {
		low, high = r2.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, r2.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	middle, size := r2.Scale(0.5, r2.Add(low, high)), r2.Sub(high, low)
	for i, p := range points {
		points[i] = r2.Vec{
			X: Width/2 + (p.X-middle.X)*(Width-3*margin)/max(size.X, 1),
			Y: Height/2 + (p.Y-middle.Y)*(Height-3*margin)/max(size.Y, 1),
		}
	}
}

// part pushes apart the points that are nearer than a distance, finding them through a grid.
func part(points []r2.Vec, distance float64) {
	const rounds, mostInSquare = 25, 6
	columns, rows := int(Width/distance)+3, int(Height/distance)+3
	latest, earlier := make([]int, columns*rows), make([]int, len(points)) // lists of cells, counted from 1
	for range rounds {
		clear(latest)
		for i := range points {
			square := (1+int(points[i].Y/distance))*columns + 1 + int(points[i].X/distance)
			for near := range 9 {
				j := latest[square+(near/3-1)*columns+near%3-1]
				for met := 0; j > 0 && met < mostInSquare; j, met = earlier[j-1], met+1 {
					// The nudge gives cells at one point a direction in which to part.
					nudge := r2.Vec{X: float64(i%7-3) / 99, Y: float64(i%5)/99 - 0.025}
					gap := r2.Add(r2.Sub(points[i], points[j-1]), nudge)
					if length := math.Sqrt(r2.Norm2(gap)); length < distance {
						push := r2.Scale((distance-length)/max(length, 1e-9)/2, gap)
						points[i], points[j-1] = inside(r2.Add(points[i], push)), inside(r2.Sub(points[j-1], push))
					}
				}
			}
			earlier[i], latest[square] = latest[square], i+1
		}
	}
}

func inside(p r2.Vec) r2.Vec {
	const edge = margin / 2
	return r2.Vec{X: max(edge, min(Width-edge, p.X)), Y: max(edge, min(Height-edge, p.Y))}
}
