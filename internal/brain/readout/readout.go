// Package readout is the part that a teacher trains: a map from a brain's features to a score for each action.
//
//   - To make one, use [Zero] or [Random]. [Shape.First] and [Shape.Last] locate its layers among the parameters.
//   - To apply one in every lane at once, use [Lanes].
package readout

import (
	"cmp"
	"encoding/json"
	"fmt"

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

// A Shape gives the widths of a readout's layers.
type Shape struct {
	Inputs int `json:"inputs"`
	// Hidden is the width of the tanh layer, or 0 for a linear readout.
	Hidden int `json:"hidden"`
	// Actions follows from the number of parameters, so JSON leaves it out.
	Actions int `json:"-"`
}

// A Readout maps its inputs to a score for each action.
type Readout struct {
	Shape
	// Params holds each layer's weights, by rows, and then its biases.
	Params job.Packed `json:"params"`
}

// UnmarshalJSON implements json.Unmarshaler.
func (r *Readout) UnmarshalJSON(data []byte) error {
	type plain Readout
	err := json.Unmarshal(data, (*plain)(r))
	r.Actions = (len(r.Params) - r.Hidden*(r.Inputs+1)) / max(1, cmp.Or(r.Hidden, r.Inputs)+1)
	return err
}

// A Layer locates one affine map within the parameters.
type Layer struct{ Rows, Columns, Start int }

// Biases is the index of the layer's first bias.
func (l Layer) Biases() int { return l.Start + l.Rows*l.Columns }

// End is the index past the layer's last parameter.
func (l Layer) End() int { return l.Biases() + l.Rows }

// First is the layer that reads the inputs.
func (r Shape) First() Layer {
	if r.Hidden == 0 {
		return Layer{r.Actions, r.Inputs, 0}
	}
	return Layer{r.Hidden, r.Inputs, 0}
}

// Last is the layer that gives the scores; in a linear readout it is also the first.
func (r Shape) Last() Layer {
	if r.Hidden == 0 {
		return r.First()
	}
	return Layer{r.Actions, r.Hidden, r.First().End()}
}

// Zero is the readout whose parameters are all 0.
func Zero(shape Shape) Readout { return Readout{shape, make(job.Packed, shape.Last().End())} }

// Random is a readout with independent normal parameters.
func Random(shape Shape, sd float64, rand *num.Rand) Readout {
	r := Zero(shape)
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
		return fmt.Errorf("params has %d values, but %d inputs and hidden %d need %d",
			len(r.Params), r.Inputs, r.Hidden, want)
	}
	for i, value := range r.Params {
		if !(value >= -MaxWeight && value <= MaxWeight) {
			return fmt.Errorf("params[%d] is %g, outside ±%g", i, value, MaxWeight)
		}
	}
	return nil
}
