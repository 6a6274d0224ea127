package layout

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/small-brains/small-brains/internal/graph"
)

// The size of the picture that [Layout.Web] gives, in pixels.
const (
	WebWidth  = pixelsPerUnit * Width
	WebHeight = pixelsPerUnit * Height
)

const (
	pixelsPerUnit = 2
	// mostInWeb bounds the time of drawing. Of more edges, an even sample is taken.
	mostInWeb = 120_000
	// usualOpacity is that of a pixel with the average ink, among those that some edge crosses.
	usualOpacity = 0.22
)

// Web gives each pixel's opacity, row by row, for the edges as fine lines that add up where they cross. A page could
// not draw so many lines within a frame, and can show this picture in no time.
func (l Layout) Web(edges []graph.Edge) []float32 {
	ink := make([]float32, WebWidth*WebHeight)
	at := func(cell int) r2.Vec { return r2.Scale(pixelsPerUnit, l.Points[cell]) }
	for i := 0; i < len(edges); i += 1 + len(edges)/mostInWeb {
		from, to := at(edges[i].Pre()), at(edges[i].Post())
		weight := float32(math.Sqrt(float64(edges[i].Contacts())))
		if math.Abs(to.X-from.X) >= math.Abs(to.Y-from.Y) {
			addLine(ink, from, to, 1, WebWidth, weight)
		} else {
			addLine(ink, r2.Vec{X: from.Y, Y: from.X}, r2.Vec{X: to.Y, Y: to.X}, WebWidth, 1, weight)
		}
	}
	total, crossed := 0.0, 0
	for _, amount := range ink {
		if amount > 0 {
			total, crossed = total+float64(amount), crossed+1
		}
	}
	half := float32(total / float64(max(1, crossed)) * (1/usualOpacity - 1)) // the ink that is half opaque
	for i, amount := range ink {
		if amount > 0 {
			ink[i] = amount / (amount + half)
		}
	}
	return ink
}

// addLine adds a line that runs more along x than along y, shared between the two nearest pixels at each step.
func addLine(ink []float32, from, to r2.Vec, xStride, yStride int, weight float32) {
	if from.X > to.X {
		from, to = to, from
	}
	y, slope := float32(from.Y), float32((to.Y-from.Y)/max(1, to.X-from.X))
	for x := int(from.X); x < int(to.X); x, y = x+1, y+slope {
		row := int(y)
		at, below := x*xStride+row*yStride, weight*(y-float32(row))
		ink[at] += weight - below
		ink[at+yStride] += below
	}
}
