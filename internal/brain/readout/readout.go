// Package readout is the part of the fly that learns: its parameters, the task that they were trained
// for, and the checkpoint file that holds both.
package readout

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
)

// Limits of a readout. With inputs within ±4, MaxWeight keeps every score finite.
const (
	MaxHidden = 256
	MaxWeight = 1e9
)

// PlayTemperature is the softmax temperature of play and of reports.
const PlayTemperature = 0.1

// A Readout maps its inputs to a score for each direction.
type Readout struct {
	Inputs int `json:"inputs"`
	// Hidden is the width of the tanh layer, or 0 for a linear readout.
	Hidden int `json:"hidden"`
	// Params holds each layer's weights, by rows, and then its biases.
	Params job.Packed `json:"params"`
}

// A Layer locates one affine map within the parameters.
type Layer struct{ Rows, Columns, Start int }

// Biases is the index of the layer's first bias.
func (l Layer) Biases() int { return l.Start + l.Rows*l.Columns }

// End is the index past the layer's last parameter.
func (l Layer) End() int { return l.Biases() + l.Rows }

// First is the layer that reads the inputs.
func (r Readout) First() Layer {
	if r.Hidden == 0 {
		return Layer{maze.Directions, r.Inputs, 0}
	}
	return Layer{r.Hidden, r.Inputs, 0}
}

// Last is the layer that gives the scores; in a linear readout it is also the first.
func (r Readout) Last() Layer {
	if r.Hidden == 0 {
		return r.First()
	}
	return Layer{maze.Directions, r.Hidden, r.First().End()}
}

// Zero is the readout whose parameters are all 0.
func Zero(inputs, hidden int) Readout {
	r := Readout{Inputs: inputs, Hidden: hidden}
	r.Params = make(job.Packed, r.Last().End())
	return r
}

// Random is a readout with independent normal parameters.
func Random(inputs, hidden int, sd float64, rand *num.Rand) Readout {
	r := Zero(inputs, hidden)
	for i := range r.Params {
		r.Params[i] = float32(sd * rand.Normal())
	}
	return r
}

// UntrainedSD is the spread of an untrained readout's parameters.
const UntrainedSD = 0.1

// Check reports parameters that do not fit the readout's shape.
func (r Readout) Check() error {
	if r.Hidden < 0 || r.Hidden > MaxHidden {
		return fmt.Errorf("hidden must be from 0 to %d, not %d", MaxHidden, r.Hidden)
	}
	if want := r.Last().End(); len(r.Params) != want {
		return fmt.Errorf("params has %d values, but %d inputs and hidden %d need %d", len(r.Params), r.Inputs, r.Hidden, want)
	}
	for i, value := range r.Params {
		if !(value >= -MaxWeight && value <= MaxWeight) {
			return fmt.Errorf("params[%d] is %g, outside ±%g", i, value, MaxWeight)
		}
	}
	return nil
}
