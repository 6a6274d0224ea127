package lanes

import "github.com/small-brains/small-brains/internal/num"

// DotWidth is the number of partial sums in which [Dots] and [CrossEntropy] work: the widest vector's lanes, so that
// every width adds in the same order.
const DotWidth = 16

// e^(−x) ≈ (1 + y + y²/2 + y³/6)^(−32) with y = x/32, for x from 0 to expLimit. The error is under 1e-5.
const (
	expSquarings = 5
	expLimit     = 30
)

// logEvery is how many softmax denominators, each at most 64, can be multiplied in a float32 before their log is taken.
const logEvery = 16

// lossParts hold a block's cross-entropy as Σ linear + Σ log(product), which needs few logarithms.
type lossParts struct{ linear, product [DotWidth]float32 }

func (p *lossParts) total() (loss float64) {
	for half := 0; half < DotWidth; half += DotWidth / 2 {
		product := 1.0
		for i := half; i < half+DotWidth/2; i++ {
			loss, product = loss+float64(p.linear[i]), product*float64(p.product[i])
		}
		loss += num.Log(product)
	}
	return loss
}

func dotsScalar(sums, a, b []float32, length int) {
	rowsB := len(b) / length
	for i := range len(sums) / (rowsB * DotWidth) {
		for j := range rowsB {
			var parts [DotWidth]float32
			for t := range length {
				parts[t%DotWidth] += float32(a[i*length+t] * b[j*length+t])
			}
			for k, part := range parts {
				sums[(i*rowsB+j)*DotWidth+k] += part
			}
		}
	}
}

func crossEntropyScalar(scores, targets, present []float32) (loss float64) {
	length := len(present)
	for start := 0; start < length; start += logEvery * DotWidth {
		var parts lossParts
		for k := range parts.product {
			parts.product[k] = 1
		}
		for t := start; t < min(length, start+logEvery*DotWidth); t++ {
			top, total := scores[t], float32(0)
			for at := t + length; at < len(scores); at += length {
				top = max(top, scores[at])
			}
			for at := t; at < len(scores); at += length {
				gap := top - scores[at]
				parts.linear[t%DotWidth] += float32(targets[at] * gap)
				y := float32(min(gap, expLimit) * (1.0 / (1 << expSquarings)))
				power := float32((float32((float32(y*(1.0/6))+0.5)*y)+1)*y) + 1
				for range expSquarings {
					power = float32(power * power)
				}
				scores[at] = 1 / power
				total += scores[at]
			}
			parts.product[t%DotWidth] *= float32((total-1)*present[t]) + 1
			share := present[t] / total
			for at := t; at < len(scores); at += length {
				scores[at] = float32(scores[at]*share) - targets[at]
			}
		}
		loss += parts.total()
	}
	return loss
}
