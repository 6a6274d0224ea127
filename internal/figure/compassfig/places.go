package compassfig

import (
	"math"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/ring"
)

const (
	// shownSteps of the layout are played. They all but finish the fly's ring; the rest are blended into the last few.
	shownSteps = 100
	// spacing is the least distance between two settled cells, in a picture of radius 1.
	spacing = 0.068
)

// A settling is the cells' places on the way to the layout, as x + iy within the unit circle.
type settling struct {
	steps   [][]complex128
	settled []complex128
}

// settle lays a ring out, and keeps what is needed to show it happening.
func settle(r ring.Ring) (s settling, final ring.Layout) {
	final = r.Layout(func(l ring.Layout) {
		if len(s.steps) <= shownSteps {
			s.steps = append(s.steps, pictured(l))
		}
	})
	s.settled = pictured(final)
	nudgeApart(s.settled)
	return s, final
}

// pictured keeps each cell's angle, and squeezes its distance from the centre to less than 1.
func pictured(l ring.Layout) []complex128 {
	places := make([]complex128, len(l.X))
	for i, angle := range l.Angles() {
		radius := 0.92 * math.Tanh(math.Hypot(l.X[i], l.Y[i])/1.3)
		places[i] = complex(radius*math.Cos(angle), radius*math.Sin(angle))
	}
	return places
}

// nudgeApart moves cells that would hide one another. Cells of one glomerulus have almost the same place.
func nudgeApart(places []complex128) {
	for range 30 {
		for i := range places {
			for j := range i {
				gap := places[i] - places[j]
				if squared := real(gap)*real(gap) + imag(gap)*imag(gap); squared < spacing*spacing {
					// Cells in the very same place part along a direction of their own.
					gap += complex(1e-3*math.Cos(float64(i)), 1e-3*math.Sin(float64(i)))
					push := gap * complex(0.25*(spacing/math.Hypot(real(gap), imag(gap))-1), 0)
					places[i], places[j] = places[i]+push, places[j]-push
				}
			}
		}
	}
}

// at gives x and y for each cell, a share of the way through. It is slow at first, where the steps are long.
func (s settling) at(share float64) api.Floats {
	step := shownSteps * share * share * math.Sqrt(share)
	before := min(int(step), shownSteps-1)
	flat := make(api.Floats, 0, 2*len(s.settled))
	for i, settled := range s.settled {
		place := mix(mix(s.steps[before][i], s.steps[before+1][i], step-float64(before)), settled, ease(6*share-5))
		flat = append(flat, float32(real(place)), float32(imag(place)))
	}
	return flat
}

func mix(from, to complex128, share float64) complex128 { return from + (to-from)*complex(share, 0) }

// ease rises smoothly from 0 to 1 as x does, and is flat outside.
func ease(x float64) float64 {
	x = max(0, min(1, x))
	return x * x * (3 - 2*x)
}
