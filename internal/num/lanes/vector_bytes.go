//go:build goexperiment.simd && go1.27

package lanes

import (
	"simd"

	"github.com/small-brains/small-brains/internal/num"
)

// SettleDistances lowers rows of distances through the hops: each late cell's by way of the early one,
// in order, and then the reverse, in reverse order.
func SettleDistances(table *[256][256]uint8, hops []Hop) {
	if plain {
		settleDistancesScalar(table, hops)
		return
	}
	for i := 0; i < 2*len(hops); i++ {
		hop := hops[min(i, 2*len(hops)-1-i)]
		to, from := hop.Late, hop.Early
		if i >= len(hops) {
			to, from = from, to
		}
		row, via, length := &table[to], &table[from], simd.BroadcastUint8s(hop.Length)
		for at, n := 0, length.Len(); at <= 256-4*n; at += 4 * n {
			lower(row[at:], via[at:], length).Store(row[at:])
			lower(row[at+n:], via[at+n:], length).Store(row[at+n:])
			lower(row[at+2*n:], via[at+2*n:], length).Store(row[at+2*n:])
			lower(row[at+3*n:], via[at+3*n:], length).Store(row[at+3*n:])
		}
	}
	num.LeaveVectors()
}

func lower(row, via []uint8, length simd.Uint8s) simd.Uint8s {
	return simd.LoadUint8s(row).Min(simd.LoadUint8s(via).AddSaturated(length))
}

// Nearest gives the least distance in each of four cells' rows, leaving out the columns where hidden
// is 255. A cell of 255 gives 255.
func Nearest(table *[256][256]uint8, from [4]uint8, hidden *[256]uint8) (least [4]uint8) {
	if plain {
		return nearestScalar(table, from, hidden)
	}
	var words [8]uint64
	for k, cell := range from {
		least[k] = none
		if cell == none {
			continue
		}
		row, best := &table[cell], simd.BroadcastUint8s(none)
		n := best.Len()
		for at := 0; at <= 256-4*n; at += 4 * n {
			best = best.Min(shown(row[at:], hidden[at:])).Min(shown(row[at+n:], hidden[at+n:])).
				Min(shown(row[at+2*n:], hidden[at+2*n:])).Min(shown(row[at+3*n:], hidden[at+3*n:]))
		}
		// Fold each word's least byte into its lowest.
		best = best.Min(best.ReshapeToUint64s().ShiftAllRight(32).ReshapeToUint8s())
		best = best.Min(best.ReshapeToUint64s().ShiftAllRight(16).ReshapeToUint8s())
		best = best.Min(best.ReshapeToUint64s().ShiftAllRight(8).ReshapeToUint8s())
		best.ReshapeToUint64s().Store(words[:])
		lowest := uint64(none)
		for i := 0; i < n/8; i += 2 {
			lowest = min(lowest, words[i]&none, words[i+1]&none)
		}
		least[k] = uint8(lowest)
	}
	num.LeaveVectors()
	return least
}

func shown(row, hidden []uint8) simd.Uint8s { return simd.LoadUint8s(row).Or(simd.LoadUint8s(hidden)) }
