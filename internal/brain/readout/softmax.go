package readout

import (
	"math"

	"github.com/small-brains/small-brains/internal/game/maze"
)

// Votes hold a number for each direction.
type Votes = [maze.Directions]float32

// Softmax turns scores into probabilities ∝ exp(score/T). At T = 0 the first maximum takes all.
func Softmax(scores *Votes, temperature float32) (p Votes) {
	top := higher(higher(scores[0], scores[1]), higher(scores[2], scores[3]))
	if temperature < 1e-30 {
		for d, score := range scores {
			if score == top {
				p[d] = 1
				break
			}
		}
		return p
	}
	scale := math.Log2E / temperature
	a, b := halfToThe(float32((top-scores[0])*scale)), halfToThe(float32((top-scores[1])*scale))
	c, d := halfToThe(float32((top-scores[2])*scale)), halfToThe(float32((top-scores[3])*scale))
	share := 1 / ((a + b) + (c + d))
	return Votes{a * share, b * share, c * share, d * share}
}

// higher is max for finite values, by integer keys, which compile without a branch.
func higher(a, b float32) float32 {
	order := func(bits int32) int32 { return bits ^ int32(uint32(bits>>31)>>1) }
	return math.Float32frombits(uint32(order(max(order(int32(math.Float32bits(a))), order(int32(math.Float32bits(b)))))))
}

// halfToThe is 2⁻ˣ for x ≥ 0, to a relative 4e-6, and never less than 2⁻⁶⁰.
func halfToThe(x float32) float32 {
	const sixty = 0x42700000
	x = math.Float32frombits(min(math.Float32bits(x)&math.MaxInt32, sixty))
	whole := int32(x)
	f := x - float32(whole)
	fraction := 1 + f*(-0.69306357+f*(0.23945674+f*(-0.05322357+f*0.00683189)))
	return math.Float32frombits(math.Float32bits(fraction) - uint32(whole)<<23)
}

// Sample picks the direction in whose share of [0, 1) a uniform draw falls.
func Sample(p *Votes, draw float32) maze.Direction {
	// The sign bit of (running total − draw) counts the shares that the draw lies beyond.
	beyond := func(total float32) uint32 { return math.Float32bits(total-draw) >> 31 }
	return maze.Direction(beyond(p[0]) + beyond(p[0]+p[1]) + beyond(p[0]+p[1]+p[2]))
}
