//go:build goexperiment.simd && go1.27

package lanes

import (
	"simd"

	"github.com/small-brains/small-brains/internal/num"
)

// Dots adds the dot product of each row i of a with each row j of b to sums[i][j], which is kept as [DotWidth] partial
// sums. Rows have the given length, a multiple of DotWidth, and sums covers a multiple of 4 rows of a.
func Dots(sums, a, b []float32, length int) {
	if plain {
		dotsScalar(sums, a, b, length)
		return
	}
	stride := len(b) / length * DotWidth
	for ; len(sums) > 0; sums, a = sums[4*stride:], a[4*length:] {
		a0, a1, a2, a3 := a[:length], a[length:2*length], a[2*length:3*length], a[3*length:4*length]
		for at := 0; at < stride; at += Count / 4 {
			var x0, x1, x2, x3 simd.Float32s
			row := b[at/DotWidth*length:][:length]
			for t := at % DotWidth; t < length; t += DotWidth {
				v := simd.LoadFloat32s(row[t:])
				x0, x1 = x0.Add(simd.LoadFloat32s(a0[t:]).Mul(v)), x1.Add(simd.LoadFloat32s(a1[t:]).Mul(v))
				x2, x3 = x2.Add(simd.LoadFloat32s(a2[t:]).Mul(v)), x3.Add(simd.LoadFloat32s(a3[t:]).Mul(v))
			}
			addTo(sums[at:], x0)
			addTo(sums[stride+at:], x1)
			addTo(sums[2*stride+at:], x2)
			addTo(sums[3*stride+at:], x3)
		}
	}
	num.LeaveVectors()
}

func addTo(dst []float32, x simd.Float32s) { simd.LoadFloat32s(dst).Add(x).Store(dst) }

// CrossEntropy sums −Σₖ target·log softmax(score)ₖ over some samples, and replaces each score by that sum's derivative,
// softmax − target. Scores and targets have a row for each action. Present is one row, of a multiple of [DotWidth]
// places: 1 for a sample, or 0 for a place whose targets are 0.
func CrossEntropy(scores, targets, present []float32) (loss float64) {
	if plain {
		return crossEntropyScalar(scores, targets, present)
	}
	for start := 0; start < len(present); start += logEvery * DotWidth {
		var parts lossParts
		crossEntropy(&parts, scores, targets, present, start, min(len(present), start+logEvery*DotWidth))
		loss += parts.total()
	}
	return loss
}

func crossEntropy(parts *lossParts, scores, targets, present []float32, start, end int) {
	length := len(present)
	one, half, sixth := simd.BroadcastFloat32s(1), simd.BroadcastFloat32s(0.5), simd.BroadcastFloat32s(1.0/6)
	limit, shrink := simd.BroadcastFloat32s(expLimit), simd.BroadcastFloat32s(1.0/(1<<expSquarings))
	for lane := 0; lane < DotWidth; lane += one.Len() {
		var linear simd.Float32s
		product := one
		for t := start + lane; t < end; t += DotWidth {
			top := simd.LoadFloat32s(scores[t:])
			for at := t + length; at < len(scores); at += length {
				top = top.Max(simd.LoadFloat32s(scores[at:]))
			}
			var total simd.Float32s
			for at := t; at < len(scores); at += length {
				gap := top.Sub(simd.LoadFloat32s(scores[at:]))
				linear = linear.Add(simd.LoadFloat32s(targets[at:]).Mul(gap))
				y := gap.Min(limit).Mul(shrink)
				power := y.Mul(sixth).Add(half).Mul(y).Add(one).Mul(y).Add(one)
				power = power.Mul(power)
				power = power.Mul(power)
				power = power.Mul(power)
				power = power.Mul(power)
				weight := one.Div(power.Mul(power))
				weight.Store(scores[at:])
				total = total.Add(weight)
			}
			counts := simd.LoadFloat32s(present[t:])
			product = product.Mul(total.Sub(one).Mul(counts).Add(one))
			share := counts.Div(total)
			for at := t; at < len(scores); at += length {
				simd.LoadFloat32s(scores[at:]).Mul(share).Sub(simd.LoadFloat32s(targets[at:])).Store(scores[at:])
			}
		}
		linear.Store(parts.linear[lane:])
		product.Store(parts.product[lane:])
	}
	num.LeaveVectors()
}
