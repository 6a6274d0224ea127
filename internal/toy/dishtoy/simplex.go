// Package dishtoy holds the small teaching models of the dish, one idea each: the entropy of three actions
// ([Weigh]), a predictor's surprise ([Surprise]), one synapse's tag ([Synapse]), the rule in a single
// situation ([OneState]) and its Bayesian twin ([Dirichlet]).
//
// A toy's exported fields are what a figure draws. Its Settings may change between steps.
package dishtoy

import (
	"math"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/num"
)

// Labels of the toys' random streams.
const (
	surpriseStream = iota + 130
	synapseStream
	oneStateStream
)

// A Triple holds one number for each action: left, right, fire.
type Triple [3]float64

func (t Triple) sum() float64 { return t[0] + t[1] + t[2] }

func (t Triple) scaled(factor float64) Triple {
	return Triple{t[0] * factor, t[1] * factor, t[2] * factor}
}

// Entropy is that of three probabilities, in bits.
func (t Triple) Entropy() float64 { return culture.Entropy(t[:]...) }

var uniform = Triple{1.0 / 3, 1.0 / 3, 1.0 / 3}

// Odds describes one point of the simplex.
type Odds struct {
	P Triple `json:"p"`
	// Surprise is −log₂p for each action, and Entropy its mean under P, in bits. An action that never happens
	// would be infinitely surprising, which JSON cannot say: it has 0 here.
	Surprise Triple  `json:"surprise"`
	Entropy  float64 `json:"entropy"`
}

// shares scales amounts to sum to 1, after raising each to at least the given one. Three zeros give even odds.
func (t Triple) shares(least float64) Triple {
	t = Triple{max(least, t[0]), max(least, t[1]), max(least, t[2])}
	if t.sum() == 0 {
		return uniform
	}
	return t.scaled(1 / t.sum())
}

// Weigh turns any three amounts into a point of the simplex, and describes it.
func Weigh(amounts Triple) Odds {
	odds := Odds{P: amounts.shares(0)}
	for i, p := range odds.P {
		if p > 0 && p < 1 {
			odds.Surprise[i] = -num.Log2(p)
		}
	}
	odds.Entropy = odds.P.Entropy()
	return odds
}

// Contour traces where the entropy equals a level: one loop above 1 bit, three arcs below.
// Entropy falls along every ray from the centre, so each ray crosses the level at most once.
func Contour(bits float64) (lines [][]Triple) {
	const raysPerHalfEdge, halvings = 100, 30
	var line []Triple
	// The walk round the rim starts midway along an edge, where no arc passes.
	for ray := raysPerHalfEdge; ray <= 7*raysPerHalfEdge; ray++ {
		var rim Triple
		edge, along := ray/(2*raysPerHalfEdge), float64(ray%(2*raysPerHalfEdge))/(2*raysPerHalfEdge)
		rim[edge%3], rim[(edge+1)%3] = 1-along, along
		if rim.Entropy() > bits+1e-9 {
			if line != nil {
				lines, line = append(lines, line), nil
			}
			continue
		}
		inner, outer := uniform, rim
		for range halvings {
			middle := Triple{inner[0] + outer[0], inner[1] + outer[1], inner[2] + outer[2]}.scaled(0.5)
			if middle.Entropy() > bits {
				inner = middle
			} else {
				outer = middle
			}
		}
		line = append(line, outer)
	}
	if line != nil {
		lines = append(lines, line)
	}
	return lines
}

// MaxEntropy is the entropy of three equally likely actions, log₂3.
const MaxEntropy = 1.0986122886681098 / math.Ln2

// CoinEntropy is H(ρ), the entropy in bits of a coin that lands heads with chance ρ.
func CoinEntropy(rho float64) float64 { return culture.Entropy(rho, 1-rho) }

// keepLast appends to a history of bounded length.
func keepLast[T any](history []T, limit int, item T) []T {
	return append(history[max(0, len(history)+1-limit):], item)
}
