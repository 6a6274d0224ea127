package teacher

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/small-brains/small-brains/internal/brain/readout"
)

// A Basis is the coordinates of a search. The readout cells are nearly collinear, so a step that suits
// one direction is far too small for another. With z = W(x − μ) the inputs are uncorrelated and of unit
// variance, and weights θ on z are the weights Wθ on x, with the bias less μ·Wθ: the same kind of readout.
// The zero value leaves coordinates as they are.
type Basis struct {
	Mean []float64 `json:"mean"`
	// Whitening is the symmetric matrix W = (covariance + ridge)^(−1/2), by rows.
	Whitening []float64 `json:"whitening"`
}

// NewBasis whitens inputs that have the given mean and covariance.
func NewBasis(mean []float64, covariance *mat.SymDense, ridge float64) (Basis, error) {
	var eigen mat.EigenSym
	if !eigen.Factorize(covariance, true) {
		return Basis{}, errors.New("the readout's inputs cannot be whitened")
	}
	var vectors mat.Dense
	eigen.VectorsTo(&vectors)
	n := len(mean)
	b := Basis{mean, make([]float64, n*n)}
	direction := make([]float64, n)
	for k, variance := range eigen.Values(nil) {
		mat.Col(direction, k, &vectors)
		for i := range n {
			floats.AddScaled(b.row(i), direction[i]/math.Sqrt(max(0, variance)+ridge), direction)
		}
	}
	return b, nil
}

func (b Basis) row(i int) []float64 { return b.Whitening[i*len(b.Mean):][:len(b.Mean)] }

// Whiten sets dst = W·v.
func (b Basis) Whiten(dst, v []float64) {
	for i := range dst {
		dst[i] = floats.Dot(b.row(i), v)
	}
}

// Place gives the readout at a point of a search that starts from origin.
func (b Basis) Place(origin readout.Readout, point []float64) readout.Readout {
	step := append([]float64(nil), point...)
	if layer := origin.First(); b.Mean != nil {
		for row := range layer.Rows {
			weights := step[row*layer.Columns:][:layer.Columns]
			b.Whiten(weights, point[row*layer.Columns:][:layer.Columns])
			step[layer.Biases()+row] -= floats.Dot(weights, b.Mean)
		}
	}
	placed := readout.Zero(origin.Shape)
	for i, value := range origin.Params {
		// min and max of floats are calls in WebAssembly, and every worker waits for this loop.
		sum := float64(value) + step[i]
		if math.Abs(sum) > readout.MaxWeight {
			sum = math.Copysign(readout.MaxWeight, sum)
		}
		placed.Params[i] = float32(sum)
	}
	return placed
}

// pull turns a gradient by the parameters into the gradient by the point, in place.
func (b Basis) pull(layer readout.Layer, gradient []float64) {
	if b.Mean == nil {
		return
	}
	centred := make([]float64, layer.Columns)
	for row := range layer.Rows {
		weights := gradient[row*layer.Columns:][:layer.Columns]
		floats.AddScaledTo(centred, weights, -gradient[layer.Biases()+row], b.Mean)
		b.Whiten(weights, centred)
	}
}
