package num

import "math"

// The ziggurat of Marsaglia & Tsang 2000 (doi 10.18637/jss.v005.i08): equal-area layers under e^(−x²/2).
const (
	layers    = 128
	tailStart = 3.442619855899
	layerArea = 9.91256303526217e-3
)

var layerEdge, layerHeight = buildZiggurat()

func buildZiggurat() (edge, height [layers + 1]float64) {
	height[1] = Exp(-tailStart * tailStart / 2)
	edge[0], edge[1] = layerArea/height[1], tailStart
	for i := 2; i < layers; i++ {
		height[i] = height[i-1] + layerArea/edge[i-1]
		edge[i] = math.Sqrt(-2 * Log(height[i]))
	}
	height[layers] = 1
	return edge, height
}

// Normal draws from the standard normal distribution.
func (r *Rand) Normal() float64 {
	for {
		word := r.Uint64()
		layer := word % layers
		x := float64(int64(word)>>11) * 0x1p-52 * layerEdge[layer]
		if math.Abs(x) < layerEdge[layer+1] {
			return x
		}
		if layer == 0 {
			return math.Copysign(r.normalTail(), x)
		}
		low, high := layerHeight[layer], layerHeight[layer+1]
		if low+float64(r.Float64()*(high-low)) < Exp(-x*x/2) {
			return x
		}
	}
}

func (r *Rand) normalTail() float64 {
	for {
		x := -Log(1-r.Float64()) / tailStart
		if -2*Log(1-r.Float64()) >= x*x {
			return tailStart + x
		}
	}
}
