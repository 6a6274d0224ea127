package layout

import (
	"image"
	"image/color"
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/small-brains/small-brains/internal/graph"
)

const (
	pixelsPerUnit = 2
	// mostInWeb bounds the time of drawing. Of more edges, an even sample is drawn.
	mostInWeb = 120_000
	// usualOpacity is that of the average pixel which some edge crosses.
	usualOpacity = 0.22
)

// Web draws the edges as fine lines in one colour, which add up where they cross. A page could not draw so many
// within a frame, and can show this picture in no time.
func (l Layout) Web(edges []graph.Edge, colour color.NRGBA) *image.NRGBA {
	const width, height = pixelsPerUnit * Width, pixelsPerUnit * Height
	ink := make([]float32, width*height)
	for i := 0; i < len(edges); i += 1 + len(edges)/mostInWeb {
		from, to := r2.Scale(pixelsPerUnit, l.Points[edges[i].Pre()]), r2.Scale(pixelsPerUnit, l.Points[edges[i].Post()])
		weight := float32(math.Sqrt(float64(edges[i].Contacts())))
		if math.Abs(to.X-from.X) >= math.Abs(to.Y-from.Y) {
			addLine(ink, from, to, 1, width, weight)
		} else {
			addLine(ink, r2.Vec{X: from.Y, Y: from.X}, r2.Vec{X: to.Y, Y: to.X}, width, 1, weight)
		}
	}
	total, crossed := 0.0, 0
	for _, amount := range ink {
		if amount > 0 {
			total, crossed = total+float64(amount), crossed+1
		}
	}
	half := float32(total / float64(max(1, crossed)) * (1/usualOpacity - 1)) // the ink that is half opaque
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i, amount := range ink {
		if amount > 0 {
			pixel := picture.Pix[4*i:][:4]
			pixel[0], pixel[1], pixel[2] = colour.R, colour.G, colour.B
			pixel[3] = uint8(float32(colour.A) * amount / (amount + half))
		}
	}
	return picture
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
