package ring

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack/lapack64"

	"github.com/small-brains/small-brains/internal/num/lanes"
)

// ridge is the penalty on each weight's square, for each sample.
const ridge = 1e-3

// Samples pair features with headings. Each is a row: the features, a constant 1, cos θ, sin θ, and padding.
type Samples struct {
	features, width int
	rows            []float32
	// Headings are θ, in radians.
	Headings []float64
}

// NewSamples makes a sample for each heading, whose features are yet to be written.
func NewSamples(features int, headings []float64) Samples {
	s := Samples{features: features, width: lanes.Padded(features + 3), Headings: headings}
	s.rows = make([]float32, len(headings)*s.width)
	for i, heading := range headings {
		sin, cos := math.Sincos(heading)
		copy(s.rows[i*s.width+features:], []float32{1, float32(cos), float32(sin)})
	}
	return s
}

// Features is where a sample's features are kept.
func (s Samples) Features(sample int) []float32 { return s.rows[sample*s.width:][:s.features] }

// Slice is the samples from one index up to another.
func (s Samples) Slice(from, to int) Samples {
	return Samples{s.features, s.width, s.rows[from*s.width : to*s.width], s.Headings[from:to]}
}

// A Readout holds the weights of each feature, and last of a constant, on cos θ and on sin θ.
type Readout [][2]float64

// Fit finds the readout by ridge regression.
func (s Samples) Fit() Readout {
	products := make([]float32, s.width*s.width)
	lanes.Correlate(products, s.rows, s.rows, s.width, s.width)
	n := s.features + 1
	gram := blas64.Symmetric{N: n, Stride: n, Uplo: blas.Upper, Data: make([]float64, n*n)}
	weights := blas64.General{Rows: n, Cols: 2, Stride: 2, Data: make([]float64, 2*n)}
	for i := range n {
		row := products[i*s.width:]
		for j := i; j < n; j++ {
			gram.Data[i*n+j] = float64(row[j])
		}
		gram.Data[i*n+i] += ridge * float64(len(s.Headings))
		weights.Data[2*i], weights.Data[2*i+1] = float64(row[n]), float64(row[n+1])
	}
	readout := make(Readout, n)
	// Only rounding could outweigh the ridge, and then a readout of zeros scores as chance.
	if factor, ok := lapack64.Potrf(gram); ok {
		lapack64.Potrs(factor, weights)
		for i, pair := range slices.Collect(slices.Chunk(weights.Data, 2)) {
			readout[i] = [2]float64(pair)
		}
	}
	return readout
}

// Heading is the angle that the readout reads from some features, in radians.
func (r Readout) Heading(features []float32) float64 {
	cos, sin := r[len(features)][0], r[len(features)][1]
	for i, weights := range r[:len(features)] {
		cos += weights[0] * float64(features[i])
		sin += weights[1] * float64(features[i])
	}
	return math.Atan2(sin, cos)
}
