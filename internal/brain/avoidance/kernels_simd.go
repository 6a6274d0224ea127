//go:build goexperiment.simd && go1.27

package avoidance

import (
	"math"
	"simd"
	"unsafe"

	"github.com/small-brains/small-brains/internal/num"
)

// The kernels as vector code; kernels.go says what each does. Every lane is computed alone, so the vector width cannot
// change a bit. The rows of weights are unrolled seven vectors at a time, because a turn of a loop is costly in
// WebAssembly. A shared helper for the unrolling would be too large to inline.

func init() {
	if num.VectorBits() != 0 {
		fire, transmit, settle = vectorFire, vectorTransmit, vectorSettle
	}
}

func load(r *row, at int) simd.Float32s { return simd.LoadFloat32s(r[at:]) }

// spread broadcasts by way of an integer register, since scalar floating-point instructions are slow among AVX ones.
// math.Float32bits would load the value as a float first.
func spread(value *float32) simd.Float32s {
	return simd.BroadcastUint32s(*(*uint32)(unsafe.Pointer(value))).BitsToFloat32()
}

func vectorClip(weights, ceilings simd.Float32s) simd.Float32s {
	return weights.ToBits().BitsToInt32().Max(simd.Int32s{}).
		Min(ceilings.ToBits().BitsToInt32()).ToBits().BitsToFloat32()
}

func vectorFire(n *Network, bin int, in *inputs) (spikes Spikes) {
	var zero simd.Float32s
	var gathered simd.Uint32s
	r, noise, driven := &n.rule, in.noise, in.driven
	leak, sigma, strength, inhibition := spread(&r.leak), spread(&r.noise), spread(&in.strength), spread(&in.inhibition)
	traceStep, sumStep := spread(&r.trace[bin]).ToBits(), spread(&r.potentiation[bin]).ToBits()
	depression, threshold := spread(&r.depression[bin]), simd.BroadcastUint32s(math.Float32bits(1)).BitsToFloat32()
	traces, nextTraces, sums, nextSums := &n.traces[bin], &n.traces[bin+1], &n.potentiation[bin], &n.potentiation[bin+1]
	width := zero.Len()
	for at := 0; at < Cells; at += width {
		v := leak.Mul(load(&n.potential, at)).Add(load(&n.input, at).Sub(inhibition)).
			Add(sigma.Mul(load(noise, at)).Add(strength.Mul(load(driven, at))))
		spiked, trace := v.GreaterEqual(threshold).ToInt32s().ToBits(), load(traces, at)
		v.ToBits().AndNot(spiked).BitsToFloat32().Store(n.potential[at:])
		zero.Store(n.input[at:])
		trace.Mul(depression).Store(n.depression[at:])
		trace.Add(traceStep.And(spiked).BitsToFloat32()).Store(nextTraces[at:])
		load(sums, at).Add(sumStep.And(spiked).BitsToFloat32()).Store(nextSums[at:])
		gathered = gathered.Or(simd.LoadUint32s(spikeBits[at:]).And(spiked))
	}
	var words [8]uint64
	gathered.ReshapeToUint64s().Store(words[:])
	num.LeaveVectors()
	return Spikes{words[0] | words[2] | words[4] | words[6], words[1] | words[3] | words[5] | words[7]}
}

func vectorTransmit(n *Network, bin int, spikes Spikes) {
	traces, depression, input := &n.traces[bin], &n.depression, &n.input
	for word, set := range spikes {
		for ; set != 0; set &= set - 1 {
			i := firstCell(word, set)
			weights, ceilings, then := n.axons[i].weights, n.axons[i].ceilings, n.axons[i].applied
			n.axons[i].applied = &n.potentiation[bin+1]
			now, trace := n.axons[i].applied, spread(&traces[i])
			update := func(at int) {
				ceiling := load(ceilings, at)
				w := vectorClip(load(weights, at).Add(trace.Mul(load(now, at).Sub(load(then, at)))), ceiling)
				w = vectorClip(w.Sub(load(depression, at)), ceiling)
				w.Store(weights[at:])
				load(input, at).Add(w).Store(input[at:])
			}
			for at, width := 0, trace.Len(); at <= lanes-7*width; at += 7 * width {
				update(at)
				update(at + width)
				update(at + 2*width)
				update(at + 3*width)
				update(at + 4*width)
				update(at + 5*width)
				update(at + 6*width)
			}
		}
	}
	num.LeaveVectors()
}

func vectorSettle(n *Network) {
	traces, now := &n.traces[BinsPerTick], &n.potentiation[BinsPerTick]
	for i := range Cells {
		weights, ceilings, then := n.axons[i].weights, n.axons[i].ceilings, n.axons[i].applied
		trace := spread(&traces[i])
		update := func(at int) {
			w := load(weights, at).Add(trace.Mul(load(now, at).Sub(load(then, at))))
			vectorClip(w, load(ceilings, at)).Store(weights[at:])
		}
		for at, width := 0, trace.Len(); at <= lanes-7*width; at += 7 * width {
			update(at)
			update(at + width)
			update(at + 2*width)
			update(at + 3*width)
			update(at + 4*width)
			update(at + 5*width)
			update(at + 6*width)
		}
	}
	num.LeaveVectors()
}
