//go:build goexperiment.simd && go1.27

package culture

import (
	"math"
	"simd"
	"slices"

	"github.com/small-brains/small-brains/internal/num"
)

// The vector kernels that settle and search the tags. A row that outlives a loop's turn is held in v0 to
// v7, or as many of them as it takes.

func loadRow(r *row) (v0, v1, v2, v3, v4, v5, v6, v7 simd.Float32s) {
	n := v0.Len()
	v0, v1 = load(r, 0), load(r, n)
	if n <= 8 {
		v2, v3 = load(r, 2*n), load(r, 3*n)
	}
	if n <= 4 {
		v4, v5, v6, v7 = load(r, 4*n), load(r, 5*n), load(r, 6*n), load(r, 7*n)
	}
	return v0, v1, v2, v3, v4, v5, v6, v7
}

func storeRow(r *row, v0, v1, v2, v3, v4, v5, v6, v7 simd.Float32s) {
	n := v0.Len()
	v0.Store(r[:])
	v1.Store(r[n:])
	if n <= 8 {
		v2.Store(r[2*n:])
		v3.Store(r[3*n:])
	}
	if n <= 4 {
		v4.Store(r[4*n:])
		v5.Store(r[5*n:])
		v6.Store(r[6*n:])
		v7.Store(r[7*n:])
	}
}

func vectorPairSpikes(credit, spikes *binRows, ticks int, trace, ahead *row, w window) {
	decay, fade := simd.BroadcastFloat32s(w.traceDecay), simd.BroadcastFloat32s(w.tagDecay)
	causal, acausal := simd.BroadcastFloat32s(w.causal), simd.BroadcastFloat32s(w.acausal)
	n, bins := decay.Len(), uint8(ticks*BinsPerTick)
	v0, v1, v2, v3, v4, v5, v6, v7 := loadRow(trace)
	for bin := range bins {
		from, to := spikes[bin], credit[bin]
		forward := func(at int, trace simd.Float32s) simd.Float32s {
			behind := trace.Mul(decay)
			behind.Store(to[at:])
			return behind.Add(load(from, at))
		}
		v0 = forward(0, v0)
		v1 = forward(n, v1)
		if n <= 8 {
			v2 = forward(2*n, v2)
			v3 = forward(3*n, v3)
		}
		if n <= 4 {
			v4 = forward(4*n, v4)
			v5 = forward(5*n, v5)
			v6 = forward(6*n, v6)
			v7 = forward(7*n, v7)
		}
	}
	storeRow(trace, v0, v1, v2, v3, v4, v5, v6, v7)
	v0, v1, v2, v3, v4, v5, v6, v7 = loadRow(ahead)
	for bin := bins; bin > 0; {
		bin--
		from, to := spikes[bin], credit[bin]
		backward := func(at int, ahead simd.Float32s) simd.Float32s {
			coming := ahead.Add(load(from, at).Mul(causal))
			coming.Add(load(to, at).Mul(acausal)).Store(to[at:])
			return coming.Mul(decay)
		}
		v0 = backward(0, v0)
		v1 = backward(n, v1)
		if n <= 8 {
			v2 = backward(2*n, v2)
			v3 = backward(3*n, v3)
		}
		if n <= 4 {
			v4 = backward(4*n, v4)
			v5 = backward(5*n, v5)
			v6 = backward(6*n, v6)
			v7 = backward(7*n, v7)
		}
		if bin%BinsPerTick == 0 {
			causal, acausal = causal.Mul(fade), acausal.Mul(fade)
		}
	}
	storeRow(ahead, v0, v1, v2, v3, v4, v5, v6, v7)
	num.LeaveVectors()
}

func vectorCarryTags(tags *tagRows, cells uint16, traces *[16]float32, ahead *row, kept float32) {
	keep := simd.BroadcastFloat32s(kept)
	n := keep.Len()
	for ; cells != 0; cells &= cells - 1 {
		to, trace := tags[lowest(cells)], simd.BroadcastFloat32s(traces[lowest(cells)])
		carry := func(at int) { load(to, at).Mul(keep).Add(load(ahead, at).Mul(trace)).Store(to[at:]) }
		carry(0)
		carry(n)
		if n <= 8 {
			carry(2 * n)
			carry(3 * n)
		}
		if n <= 4 {
			carry(4 * n)
			carry(5 * n)
			carry(6 * n)
			carry(7 * n)
		}
	}
	num.LeaveVectors()
}

func vectorCreditTags(tags *[MaxElectrodes]tagRows, credit *binRows, volleys []volley) {
	n := simd.Float32s{}.Len()
	for _, v := range volleys {
		rows, from := &tags[v.electrode%MaxElectrodes], credit[v.bin]
		v0, v1, v2, v3, v4, v5, v6, v7 := loadRow(from)
		for cells := v.cells; cells != 0; cells &= cells - 1 {
			to := rows[lowest(cells)]
			add := func(at int, v simd.Float32s) { load(to, at).Add(v).Store(to[at:]) }
			add(0, v0)
			add(n, v1)
			if n <= 8 {
				add(2*n, v2)
				add(3*n, v3)
			}
			if n <= 4 {
				add(4*n, v4)
				add(5*n, v5)
				add(6*n, v6)
				add(7*n, v7)
			}
		}
	}
	num.LeaveVectors()
}

// magnitudes gives each lane's magnitude by its bits, which order as it does. An integer maximum has no
// special cases to slow it.
func magnitudes(r *row, at int) simd.Int32s { return load(r, at).Abs().ToBits().BitsToInt32() }

// rowPeaks folds a row's magnitudes into one vector of maxima.
func rowPeaks(r *row) simd.Int32s {
	n := simd.Int32s{}.Len()
	peaks := magnitudes(r, 0).Max(magnitudes(r, n))
	if n <= 8 {
		peaks = peaks.Max(magnitudes(r, 2*n).Max(magnitudes(r, 3*n)))
	}
	if n <= 4 {
		peaks = peaks.Max(magnitudes(r, 4*n).Max(magnitudes(r, 5*n)).Max(magnitudes(r, 6*n).Max(magnitudes(r, 7*n))))
	}
	return peaks
}

func vectorPeak(tags *[MaxElectrodes]tagRows, among cellSet) float32 {
	var largest simd.Int32s
	for electrode, cells := range among {
		for ; cells != 0; cells &= cells - 1 {
			largest = largest.Max(rowPeaks(tags[electrode][lowest(cells)]))
		}
	}
	var each [16]int32
	largest.Store(each[:])
	num.LeaveVectors()
	return math.Float32frombits(uint32(slices.Max(each[:largest.Len()])))
}

func vectorExceeding(tags *[MaxElectrodes]tagRows, among cellSet, cut float32) (found cellSet) {
	limit := simd.BroadcastFloat32s(cut).ToBits().BitsToInt32()
	var words [8]uint64
	for electrode, cells := range among {
		var marks simd.Uint32s
		for ; cells != 0; cells &= cells - 1 {
			over := rowPeaks(tags[electrode][lowest(cells)]).Greater(limit)
			marks = marks.Or(simd.BroadcastUint32s(uint32(cells & -cells)).Masked(over))
		}
		marks.ReshapeToUint64s().Store(words[:])
		all := words[0] | words[1] | words[2] | words[3] | words[4] | words[5] | words[6] | words[7]
		found[electrode] = uint16(all | all>>32)
	}
	num.LeaveVectors()
	return found
}
