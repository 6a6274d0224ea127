//go:build goexperiment.simd && go1.27

package culture

import (
	"simd"

	"github.com/small-brains/small-brains/internal/num"
)

func vectorReweigh(weights, tags, draws *row, c change) {
	var zero simd.Float32s
	cut, slope, gain := simd.BroadcastFloat32s(c.cut), simd.BroadcastFloat32s(c.slope), simd.BroadcastFloat32s(c.gain)
	pull, mean := simd.BroadcastFloat32s(c.pull), simd.BroadcastFloat32s(c.mean)
	jitter := simd.BroadcastFloat32s(c.jitter)
	n, loss := zero.Len(), gain.Neg()
	for at := 0; at <= lanes-n; at += n {
		w, tag := load(weights, at), load(tags, at)
		excess := tag.Abs().Sub(cut)
		gate := excess.Masked(excess.Greater(zero)).Mul(slope)
		push := loss.IfElse(tag.Less(zero), gain).Add(pull.Mul(mean.Sub(w))).Add(jitter.Mul(load(draws, at)))
		w = w.Add(gate.Mul(push))
		w.Masked(w.Greater(zero)).Store(weights[at:])
	}
	num.LeaveVectors()
}

func vectorScale(r *row, factor float32) {
	by := simd.BroadcastFloat32s(factor)
	for at, n := 0, by.Len(); at <= lanes-n; at += n {
		load(r, at).Mul(by).Store(r[at:])
	}
	num.LeaveVectors()
}

func vectorSumSubsets(g *group, stale []uint8) {
	n := simd.Float32s{}.Len()
	for _, subset := range stale {
		sum, rest, first := g.parts(subset)
		add := func(at int) { load(rest, at).Add(load(first, at)).Store(sum[at:]) }
		add(0)
		add(n)
		if n <= 8 {
			add(2 * n)
			add(3 * n)
		}
		if n <= 4 {
			add(4 * n)
			add(5 * n)
			add(6 * n)
			add(7 * n)
		}
	}
	num.LeaveVectors()
}
