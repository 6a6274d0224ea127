package teacher

import (
	"slices"

	"gonum.org/v1/gonum/optimize"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// blockLength is the number of samples in a block: whole vectors, and no power of two, which caches dislike.
const blockLength = 31 * lanes.DotWidth

// A block holds some samples, with a row of blockLength for each input, for a constant 1, and for each action's target
// chance. Places past the last sample are all 0.
type block struct{ inputs, targets []float32 }

// samples are the data of a softmax regression, laid out for the vector kernels.
type samples struct {
	shape  readout.Shape
	count  int
	blocks []block
	// Rows of one block: the hidden layer with its constant 1, and the derivatives by the scores and the hidden sums.
	hidden, byScore, byHidden []float32
}

func newSamples(shape readout.Shape) *samples {
	rows := func(count int) []float32 { return make([]float32, count*blockLength) }
	return &samples{
		shape: shape, hidden: rows(byFours(shape.Hidden) + 1),
		byScore: rows(byFours(shape.Actions)), byHidden: rows(byFours(shape.Hidden)),
	}
}

// add takes rows of inputs made by extend, and the targets that go with them.
func (s *samples) add(inputs []float32, width int, targets []float32) {
	columns, actions := s.shape.Inputs+1, s.shape.Actions
	for ; len(inputs) > 0; inputs, targets = inputs[width:], targets[actions:] {
		at := s.count % blockLength
		if s.count++; at == 0 {
			s.blocks = append(s.blocks, block{
				make([]float32, columns*blockLength), make([]float32, actions*blockLength),
			})
		}
		last := &s.blocks[len(s.blocks)-1]
		for i, value := range inputs[:columns] {
			last.inputs[i*blockLength+at] = value
		}
		for k, chance := range targets[:actions] {
			last.targets[k*blockLength+at] = chance
		}
	}
}

// fit lowers a readout's cross-entropy with the targets by so many steps of L-BFGS, in the coordinates of a basis.
func (s *samples) fit(start readout.Readout, basis Basis, steps int) readout.Readout {
	var at []float64
	var loss float64
	gradient := make([]float64, len(start.Params))
	evaluate := func(point []float64) { // one pass gives both, and the optimiser asks for them apart
		if !slices.Equal(point, at) {
			at, loss = append(at[:0], point...), s.crossEntropy(basis.Place(start, point), gradient)
			basis.pull(start.First(), gradient)
		}
	}
	problem := optimize.Problem{
		Func: func(point []float64) float64 { evaluate(point); return loss },
		Grad: func(dst, point []float64) { evaluate(point); copy(dst, gradient) },
	}
	// An error means only that rounding hid any further gain; the result is still the best point found.
	result, _ := optimize.Minimize(problem, make([]float64, len(gradient)),
		&optimize.Settings{MajorIterations: steps + 1, FuncEvaluations: 4 * steps},
		&optimize.LBFGS{Linesearcher: &optimize.MoreThuente{DecreaseFactor: 1e-4}})
	return basis.Place(start, result.X)
}

// crossEntropy is the mean of −Σₖ target·log softmax(score)ₖ. It fills gradient with the derivative by the parameters.
func (s *samples) crossEntropy(r readout.Readout, gradient []float64) (mean float64) {
	first, last := newDenseLayer(r, r.First()), newDenseLayer(r, r.Last())
	hidden, ones := s.hidden[:(r.Hidden+1)*blockLength], r.Inputs*blockLength
	for _, b := range s.blocks {
		in := b.inputs
		if r.Hidden > 0 {
			first.forward(s.hidden, in)
			lanes.Squash(hidden[:r.Hidden*blockLength])
			copy(hidden[r.Hidden*blockLength:], b.inputs[ones:])
			in = hidden
		}
		last.forward(s.byScore, in)
		mean += lanes.CrossEntropy(s.byScore[:r.Actions*blockLength], b.targets, b.inputs[ones:])
		last.addGradient(s.byScore, in)
		if r.Hidden > 0 {
			last.backward(s.byHidden, s.byScore)
			for i, h := range hidden[:r.Hidden*blockLength] {
				s.byHidden[i] *= 1 - float32(h*h)
			}
			first.addGradient(s.byHidden, b.inputs)
		}
	}
	first.writeGradient(gradient, s.count)
	last.writeGradient(gradient, s.count)
	return mean / float64(s.count)
}

// A denseLayer is one of a readout's layers, applied to a block at a time.
type denseLayer struct {
	readout.Layer
	// byColumn holds the weights and then the biases, by padded columns; byRow holds the weights by padded rows.
	byColumn, byRow []float32
	// sums holds the gradient as lanes.Dots leaves it.
	sums []float32
}

func newDenseLayer(r readout.Readout, layer readout.Layer) denseLayer {
	rows, columns := byFours(layer.Rows), byFours(layer.Columns)
	d := denseLayer{
		layer, make([]float32, (layer.Columns+1)*rows), make([]float32, layer.Rows*columns),
		make([]float32, rows*(layer.Columns+1)*lanes.DotWidth),
	}
	for row := range layer.Rows {
		for column, weight := range r.Params[layer.Start+row*layer.Columns:][:layer.Columns] {
			d.byColumn[column*rows+row], d.byRow[row*columns+column] = weight, weight
		}
		d.byColumn[layer.Columns*rows+row] = r.Params[layer.Biases()+row]
	}
	return d
}

func (d *denseLayer) forward(out, in []float32) {
	lanes.Correlate(out, d.byColumn, in, byFours(d.Rows), blockLength)
}

func (d *denseLayer) backward(byInput, byOutput []float32) {
	lanes.Correlate(byInput, d.byRow, byOutput[:d.Rows*blockLength], byFours(d.Columns), blockLength)
}

func (d *denseLayer) addGradient(byOutput, in []float32) {
	lanes.Dots(d.sums, byOutput, in, blockLength)
}

func (d *denseLayer) writeGradient(gradient []float64, count int) {
	for row := range d.Rows {
		for column := range d.Columns + 1 {
			var total float64
			for _, part := range d.sums[(row*(d.Columns+1)+column)*lanes.DotWidth:][:lanes.DotWidth] {
				total += float64(part)
			}
			at := d.Start + row*d.Columns + column
			if column == d.Columns {
				at = d.Biases() + row
			}
			gradient[at] = total / float64(count)
		}
	}
}
