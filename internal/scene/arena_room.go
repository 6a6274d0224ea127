package scene

import (
	"math"
	"sync"

	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// The player stands at the centre of a round room and only turns, so every ray is cast once, into a
// panorama, and a frame looks its pixels up there.
const (
	bayWidth        = 216 // pixels of wall with one gate, one window and two torches
	panoramaWidth   = 6 * bayWidth
	pixelsPerDegree = panoramaWidth / 360.0
	focalLength     = panoramaWidth / (2 * math.Pi) // pixels per unit of height at distance 1
	eyeHeight       = 1.15

	horizon  = 100
	wallTop  = 60
	wallFoot = 121
	torchRow = 86
	torchGap = bayWidth / 2

	moonColumn, moonRow = 236, 35
)

// swell is how much taller things stand in screen column x than in the middle, as in perspective.
func swell(x float64) float64 {
	side := x/(Width/2) - 1
	return 1 + 0.26*side*side
}

// rowOf is where a row of the panorama appears in screen column x.
func rowOf(row, x int) int { return horizon + pixel.Round(float64(row-horizon)*swell(float64(x))) }

type room struct {
	moon     *pixel.Canvas
	panorama *pixel.Canvas // a screen wider than a full turn, so that no look-up wraps
	rays     []int32       // for each pixel of a frame, its place in the panorama at heading 0
}

var theRoom = sync.OnceValue(func() *room {
	r := &room{paintMoon(), pixel.NewCanvas(panoramaWidth+Width, Height), make([]int32, Width*Height)}
	turn := paintSky()
	wall := pixel.Map(bayWidth, wallFoot, wallAt)
	floor := pixel.Map(bayWidth/2, Height-wallFoot, func(x, y int) pixel.Color {
		return floorAt(x, y+wallFoot)
	}).Mirrored()
	for left := 0; left < panoramaWidth; left += bayWidth {
		turn.Stamp(wall, left+bayWidth/2, wallFoot/2, pixel.Solid)
		turn.Paste(floor, left, wallFoot)
		hangIvy(turn, left)
	}
	r.panorama.Paste(turn, 0, 0)
	r.panorama.Paste(turn, panoramaWidth, 0)
	for x := range Width {
		shrink := 1 / swell(float64(x))
		for y := range Height {
			r.rays[y*Width+x] = int32((horizon+pixel.Round(float64(y-horizon)*shrink))*r.panorama.Width + x)
		}
	}
	return r
})

// draw fills a frame with the room as seen at a heading, in degrees anticlockwise.
func (r *room) draw(c *pixel.Canvas, heading float64, time *timeline) {
	left := (pixel.Round(-heading*pixelsPerDegree)%panoramaWidth + panoramaWidth) % panoramaWidth
	source, frame := r.panorama.Pixels[left:], c.Pixels[:len(r.rays)]
	for i, ray := range r.rays {
		frame[i] = source[ray]
	}
	// The moon and the flames are stamped on, so that they keep their shape at the sides.
	if x := (moonColumn-left+panoramaWidth+Width)%panoramaWidth - Width; x > -Width/8 && x < Width+Width/8 {
		c.Stamp(r.moon, x, rowOf(moonRow, x), pixel.Solid)
	}
	for x := -left % torchGap; x < Width+torchGap; x += torchGap {
		flames := sprites().flames
		c.Stamp(flames[(time.beat(6, len(flames))+(x+left)/torchGap)%len(flames)], x, rowOf(torchRow, x)-5, pixel.Solid)
	}
}
