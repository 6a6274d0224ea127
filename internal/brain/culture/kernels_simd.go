//go:build goexperiment.simd && go1.27

package culture

import (
	"simd"

	"github.com/small-brains/small-brains/internal/num"
)

// The row kernels as vector code; kernels_plain.go says what each does. Every lane is computed alone,
// and sums across lanes are of integers, so the vector width cannot change a bit. Short bodies are
// unrolled over a whole row, because a turn of a loop is costly in WebAssembly; n is a constant, so
// the compiler drops the branches. A shared helper for the unrolling would be too large to inline.

func init() {
	if num.VectorBits() == 0 {
		return // emulated vectors are slower than plain Go
	}
	integrate = vectorIntegrate
	pairSpikes, carryTags, creditTags = vectorPairSpikes, vectorCarryTags, vectorCreditTags
	peak, exceeding = vectorPeak, vectorExceeding
	reweigh, scale, sumSubsets = vectorReweigh, vectorScale, vectorSumSubsets
}

func load(r *row, at int) simd.Float32s { return simd.LoadFloat32s(r[at:]) }

func vectorIntegrate(m *membrane, r *rows, volleys []volley) (total votes) {
	var words [8]uint64
	t, held := &r.motor, &m.potential
	leak, counts := simd.BroadcastFloat32s(t.leak), m.counts
	n := leak.Len()
	for _, v := range volleys {
		low, high := r.synapses.inputs(v)
		charged := func(at int) simd.Float32s { return load(held, at).Add(load(low, at).Add(load(high, at))) }
		if v.closing == 0 {
			charge := func(at int) { charged(at).Store(held[at:]) }
			charge(0)
			charge(n)
			if n <= 8 {
				charge(2 * n)
				charge(3 * n)
			}
			if n <= 4 {
				charge(4 * n)
				charge(5 * n)
				charge(6 * n)
				charge(7 * n)
			}
			continue
		}
		spikes, thresholds, inhibition := r.motorSpikes[v.bin], t.window(v.closing), &t.inhibition[counts]
		var increments simd.Uint32s
		fire := func(at int, potential simd.Float32s) {
			potential = potential.Sub(load(inhibition, at))
			spiked := potential.Greater(load(thresholds, at)).ToInt32s().ToBits()
			potential.Mul(leak).ToBits().AndNot(spiked).BitsToFloat32().Store(held[at:])
			load(&t.living, at).ToBits().And(spiked).BitsToFloat32().Store(spikes[at:])
			increments = increments.Add(simd.LoadUint32s(t.increments[at:]).And(spiked))
		}
		fire(0, charged(0))
		fire(n, charged(n))
		if n <= 8 {
			fire(2*n, charged(2*n))
			fire(3*n, charged(3*n))
		}
		if n <= 4 {
			fire(4*n, charged(4*n))
			fire(5*n, charged(5*n))
			fire(6*n, charged(6*n))
			fire(7*n, charged(7*n))
		}
		increments.ReshapeToUint64s().Store(words[:])
		sum := words[0] + words[1]
		if n >= 8 {
			sum += words[2] + words[3]
		}
		if n >= 16 {
			sum += words[4] + words[5] + words[6] + words[7]
		}
		all := uint32(sum + sum>>32)
		counts = all % (1 << countBits)
		total += votes(all >> countBits)
	}
	m.counts = counts
	num.LeaveVectors()
	return total
}
