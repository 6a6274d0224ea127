package num

import (
	"math"
	"slices"
)

// Softmax turns scores into chances ∝ exp(score/T), in dst. At T = 0 the first maximum takes all.
func Softmax(dst, scores []float32, temperature float32) {
	if temperature < 1e-30 {
		best := Likeliest(scores)
		clear(dst)
		dst[best] = 1
		return
	}
	scale := math.Log2E / temperature
	if len(scores) == 4 { // the maze's case, without loops
		top := higher(higher(scores[0], scores[1]), higher(scores[2], scores[3]))
		a, b := halfToThe(float32((top-scores[0])*scale)), halfToThe(float32((top-scores[1])*scale))
		c, d := halfToThe(float32((top-scores[2])*scale)), halfToThe(float32((top-scores[3])*scale))
		share := 1 / ((a + b) + (c + d))
		dst[3], dst[2], dst[1], dst[0] = d*share, c*share, b*share, a*share
		return
	}
	top, total := scores[0], float32(0)
	for _, score := range scores[1:] {
		top = higher(top, score)
	}
	for i, score := range scores {
		dst[i] = halfToThe(float32((top - score) * scale))
		total += dst[i]
	}
	for i := range dst {
		dst[i] /= total
	}
}

// Likeliest is the index of the first maximum.
func Likeliest(values []float32) int { return slices.Index(values, slices.Max(values)) }

// higher is max for finite values, by integer keys, which compile without a branch.
func higher(a, b float32) float32 {
	order := func(bits int32) int32 { return bits ^ int32(uint32(bits>>31)>>1) }
	return math.Float32frombits(uint32(order(max(order(int32(math.Float32bits(a))),
		order(int32(math.Float32bits(b)))))))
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

// Choose draws an index with the given chances. One whose chance is 0 is never drawn.
func (r *Rand) Choose(chances []float32) int {
	return Pick(chances, (float32(int32(r.Uint64()>>44))+0.5)*0x1p-20) // strictly inside (0, 1)
}

// Pick gives the index in whose share of [0, 1) a uniform draw falls.
func Pick(chances []float32, draw float32) (index int) {
	// The sign bit of (running total − draw) counts the shares that the draw lies beyond.
	beyond := func(total float32) int { return int(math.Float32bits(total-draw) >> 31) }
	if p := chances; len(p) == 4 {
		return beyond(p[0]) + beyond(p[0]+p[1]) + beyond(p[0]+p[1]+p[2])
	}
	var total float32
	for _, chance := range chances[:len(chances)-1] {
		total += chance
		index += beyond(total)
	}
	return index
}
