package readout

import "github.com/small-brains/small-brains/internal/num/lanes"

// Lanes hold a readout in every lane, all of one shape but each with parameters of its own. The slices are rows of
// lanes.
type Lanes struct {
	Inputs, Hidden, Scores []float32

	shape  Shape
	params []float32
}

// Prepare sets the lanes up for a shape, keeping their memory.
func (l *Lanes) Prepare(shape Shape) {
	l.shape, l.params = shape, lanes.Resize(l.params, shape.Last().End())
	l.Inputs, l.Hidden = lanes.Resize(l.Inputs, shape.Inputs), lanes.Resize(l.Hidden, shape.Hidden)
	l.Scores = lanes.Resize(l.Scores, shape.Actions)
}

// Install gives a lane its parameters.
func (l *Lanes) Install(lane int, params []float32) { lanes.Scatter(l.params, lane, params) }

// Move copies one lane's parameters to another.
func (l *Lanes) Move(to, from int) { lanes.Move(l.params, to, from) }

// Score works out Hidden and Scores from Inputs.
func (l *Lanes) Score() {
	in := l.Inputs
	if l.shape.Hidden > 0 {
		l.apply(l.shape.First(), l.Hidden, in)
		lanes.Squash(l.Hidden)
		in = l.Hidden
	}
	l.apply(l.shape.Last(), l.Scores, in)
}

func (l *Lanes) apply(layer Layer, out, in []float32) {
	lanes.Affine(out, l.params[layer.Start*lanes.Count:], l.params[layer.Biases()*lanes.Count:], in)
}
