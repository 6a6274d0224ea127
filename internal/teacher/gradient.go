package teacher

import (
	"math"
	"math/bits"
	"slices"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// The objective is the mean over steps of Â·log π(action) + entropy·H(π) − avoidance·CE, where Â is the
// advantage standardised over the whole batch. No job sees the whole batch, so each sums three signals
// from which the gradient follows once the batch's mean and sd are known.
const (
	advantageSignal = iota // A·∇log π
	scoreSignal            // ∇log π
	bonusSignal            // entropy·∇H − avoidance·∇CE
	signals
)

// gradient is that of the objective by the parameters.
func (l *lesson) gradient() []float64 {
	steps := float64(l.Steps)
	mean := l.Advantage.At(0) / steps
	sd := math.Sqrt(max(0, l.Advantage.At(1)/steps-float64(mean*mean)))
	if sd == 0 {
		sd = 1
	}
	gradient := make([]float64, len(l.Gradients)/signals)
	for i := range gradient {
		sum := func(signal int) float64 { return l.Gradients.At(signal*len(gradient) + i) }
		gradient[i] = ((sum(advantageSignal)-float64(mean*sum(scoreSignal)))/sd + sum(bonusSignal)) / steps
	}
	return gradient
}

// workspace holds, for each step, every signal's derivative by the scores and by the hidden units' sums.
type workspace struct{ byScore, byHidden, products []float32 }

func sized(buffer []float32, size int) []float32 { return slices.Grow(buffer[:0], size)[:size] }

func (c *coach) differentiate(e *episode) {
	const scoreWidth = signals * maze.Directions
	c.byScore = sized(c.byScore, len(e.steps)*scoreWidth)
	for t := range e.steps {
		c.scoreDerivatives((*[scoreWidth]float32)(c.byScore[t*scoreWidth:]), &e.steps[t])
	}
	if c.shape.Hidden == 0 {
		c.accumulate(c.shape.Last(), c.byScore, scoreWidth, e.inputs, c.inputWidth)
		return
	}
	c.accumulate(c.shape.Last(), c.byScore, scoreWidth, e.hidden, c.hiddenWidth)
	units := c.shape.Hidden
	width := (signals*units + 3) &^ 3
	c.byHidden = sized(c.byHidden, len(e.steps)*width)
	weights := c.shape.Params[c.shape.Last().Start:]
	for t := range e.steps {
		d, out := (*[scoreWidth]float32)(c.byScore[t*scoreWidth:]), c.byHidden[t*width:]
		for unit, h := range e.hidden[t*c.hiddenWidth:][:units] {
			slope := 1 - h*h
			w0, w1, w2, w3 := weights[unit]*slope, weights[units+unit]*slope, weights[2*units+unit]*slope, weights[3*units+unit]*slope
			for signal := range signals {
				out[signal*units+unit] = d[4*signal]*w0 + d[4*signal+1]*w1 + d[4*signal+2]*w2 + d[4*signal+3]*w3
			}
		}
	}
	c.accumulate(c.shape.First(), c.byHidden, width, e.inputs, c.inputWidth)
}

// scoreDerivatives uses ∂log π(a)/∂sₖ = (1[k=a] − pₖ)/T, ∂H/∂sₖ = −pₖ(sₖ − Σp·s)/T² and ∂CE/∂sₖ = (pₖ − qₖ)/T.
func (c *coach) scoreDerivatives(out *[signals * maze.Directions]float32, s *step) {
	p, cold := &s.chances, float32(1/c.Batch.Player.Temperature)
	meanScore := p[0]*s.scores[0] + p[1]*s.scores[1] + p[2]*s.scores[2] + p[3]*s.scores[3]
	entropy := float32(c.Settings.Entropy) * cold * cold
	var taken readout.Votes
	taken[s.action&3] = 1
	for k := range maze.Directions {
		score := (taken[k] - p[k]) * cold
		out[4*advantageSignal+k], out[4*scoreSignal+k] = s.advantage*score, score
		out[4*bonusSignal+k] = entropy * p[k] * (meanScore - s.scores[k])
	}
	if s.escaping != 0 {
		for k := range maze.Directions {
			target := float32(s.escaping>>k&1) / float32(bits.OnesCount8(s.escaping))
			out[4*bonusSignal+k] += float32(c.Settings.Avoidance) * (target - p[k]) * cold
		}
	}
}

// accumulate adds Σₜ derivative·input to a layer's sums. The 1 that follows the inputs gives the biases'.
func (c *coach) accumulate(layer readout.Layer, derivatives []float32, derivativeWidth int, inputs []float32, inputWidth int) {
	c.products = sized(c.products, derivativeWidth*inputWidth)
	lanes.Correlate(c.products, derivatives, inputs, derivativeWidth, inputWidth)
	for signal := range signals {
		sums := c.lesson.Gradients[signal*len(c.shape.Params):]
		for row := range layer.Rows {
			products := c.products[(signal*layer.Rows+row)*inputWidth:]
			for column, product := range products[:layer.Columns] {
				sums.Add(layer.Start+row*layer.Columns+column, float64(product))
			}
			sums.Add(layer.Biases()+row, float64(products[layer.Columns]))
		}
	}
}
