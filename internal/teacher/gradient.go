package teacher

import (
	"math"
	"math/bits"
	"slices"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// Policy gradient's objective is the mean over steps of Â·log π(action) + entropy·H(π) − avoidance·CE, where Â is the
// advantage standardised over the whole batch. No job sees the whole batch, so each sums three signals
// from which the gradient follows once the batch's mean and sd are known.
const (
	advantageSignal = iota // A·∇log π
	scoreSignal            // ∇log π
	bonusSignal            // entropy·∇H − avoidance·∇CE
	signals
)

// gradientSums hold what some episodes say of the gradient.
type gradientSums struct {
	Steps int `json:"steps"`
	// Advantage holds ΣA and ΣA².
	Advantage job.Sums `json:"advantage"`
	// Gradients holds each of the signals' sums for every parameter.
	Gradients job.Sums `json:"gradients"`
	// Errors holds the summed advantage and the count of each of the critic's entries.
	Errors job.Sums `json:"errors"`
}

func newGradientSums(params, situations int) gradientSums {
	return gradientSums{0, make(job.Sums, 2), make(job.Sums, signals*params), make(job.Sums, 2*situations)}
}

func (g *gradientSums) add(other gradientSums) {
	g.Steps += other.Steps
	g.Advantage, g.Gradients = g.Advantage.Plus(other.Advantage), g.Gradients.Plus(other.Gradients)
	g.Errors = g.Errors.Plus(other.Errors)
}

// gradient is that of the objective by the parameters.
func (g *gradientSums) gradient() []float64 {
	steps := float64(g.Steps)
	mean := g.Advantage.At(0) / steps
	sd := math.Sqrt(max(0, g.Advantage.At(1)/steps-float64(mean*mean)))
	if sd == 0 {
		sd = 1
	}
	gradient := make([]float64, len(g.Gradients)/signals)
	for i := range gradient {
		sum := func(signal int) float64 { return g.Gradients.At(signal*len(gradient) + i) }
		gradient[i] = ((sum(advantageSignal)-float64(mean*sum(scoreSignal)))/sd + sum(bonusSignal)) / steps
	}
	return gradient
}

// workspace holds, for each step, every signal's derivative by the scores and by the hidden units' sums.
type workspace struct{ byScore, byHidden, products, outWeights []float32 }

func sized(buffer []float32, size int) []float32 { return slices.Grow(buffer[:0], size)[:size] }

func zeroed(buffer []float32, size int) []float32 {
	buffer = sized(buffer, size)
	clear(buffer)
	return buffer
}

// byFours rounds a width up to a multiple of 4, as the kernels want. The padding holds zeros.
func byFours(width int) int { return (width + 3) &^ 3 }

func (e *estimator) differentiate(played *episode) {
	actions, stride := e.shape.Actions, byFours(e.shape.Actions)
	e.byScore = zeroed(e.byScore, len(played.steps)*signals*stride)
	for t := range played.steps {
		policy := played.policy[2*actions*t:]
		e.scoreDerivatives(e.byScore[t*signals*stride:], &played.steps[t], policy[:actions], policy[actions:2*actions])
	}
	if e.shape.Hidden == 0 {
		e.accumulate(e.shape.Last(), e.byScore, stride, played.inputs, e.inputWidth)
		return
	}
	e.accumulate(e.shape.Last(), e.byScore, stride, played.hidden, e.hiddenWidth)
	e.backPropagate(played)
	e.accumulate(e.shape.First(), e.byHidden, byFours(e.shape.Hidden), played.inputs, e.inputWidth)
}

// backPropagate takes the derivatives by the scores to the hidden units' sums, four actions at a time.
func (e *estimator) backPropagate(played *episode) {
	units, unitStride, stride := e.shape.Hidden, byFours(e.shape.Hidden), byFours(e.shape.Actions)
	e.byHidden = zeroed(e.byHidden, len(played.steps)*signals*unitStride)
	e.outWeights = zeroed(e.outWeights, stride*units)
	copy(e.outWeights, e.shape.Params[e.shape.Last().Start:e.shape.Last().Biases()])
	for t := range played.steps {
		out := e.byHidden[t*signals*unitStride:]
		for first := 0; first < stride; first += 4 {
			weights, byScore := e.outWeights[first*units:], e.byScore[t*signals*stride+first:]
			for unit, h := range played.hidden[t*e.hiddenWidth:][:units] {
				slope := 1 - h*h
				w0, w1 := weights[unit]*slope, weights[units+unit]*slope
				w2, w3 := weights[2*units+unit]*slope, weights[3*units+unit]*slope
				for signal := range signals {
					d := (*[4]float32)(byScore[signal*stride:])
					out[signal*unitStride+unit] += d[0]*w0 + d[1]*w1 + d[2]*w2 + d[3]*w3
				}
			}
		}
	}
}

// scoreDerivatives uses ∂log π(a)/∂sₖ = (1[k=a] − pₖ)/T, ∂H/∂sₖ = −pₖ(sₖ − Σp·s)/T² and ∂CE/∂sₖ = (pₖ − qₖ)/T.
func (e *estimator) scoreDerivatives(out []float32, s *step, scores, chances []float32) {
	stride, cold := byFours(len(scores)), float32(1/e.Batch.Player.Temperature)
	var meanScore float32
	for k, p := range chances {
		meanScore += p * scores[k]
	}
	entropy := float32(e.Settings.Entropy) * cold * cold
	out[scoreSignal*stride+int(s.action)] = 1
	for k, p := range chances {
		score := (out[scoreSignal*stride+k] - p) * cold
		out[advantageSignal*stride+k], out[scoreSignal*stride+k] = s.advantage*score, score
		out[bonusSignal*stride+k] = entropy * p * (meanScore - scores[k])
	}
	if s.escaping != 0 {
		for k, p := range chances {
			target := float32(s.escaping>>k&1) / float32(bits.OnesCount8(s.escaping))
			out[bonusSignal*stride+k] += float32(e.Settings.Avoidance) * (target - p) * cold
		}
	}
}

// accumulate adds Σₜ derivative·input to a layer's sums, where each signal's derivatives take stride places. The 1 that
// follows the inputs gives the biases'.
func (e *estimator) accumulate(layer readout.Layer, derivatives []float32, stride int, inputs []float32, width int) {
	e.products = sized(e.products, signals*stride*width)
	lanes.Correlate(e.products, derivatives, inputs, signals*stride, width)
	for signal := range signals {
		sums := e.sums.Gradients[signal*len(e.shape.Params):]
		for row := range layer.Rows {
			products := e.products[(signal*stride+row)*width:]
			for column, product := range products[:layer.Columns] {
				sums.Add(layer.Start+row*layer.Columns+column, float64(product))
			}
			sums.Add(layer.Biases()+row, float64(products[layer.Columns]))
		}
	}
}
