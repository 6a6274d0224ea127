package culture

import (
	"math/bits"

	"github.com/small-brains/small-brains/internal/num"
)

const (
	ledgerTicks = 16
	ledgerBins  = ledgerTicks * BinsPerTick

	// traceLane is a lane that no motor cell uses. A tag onto an imaginary cell that spikes only in the
	// last bin equals the sensory cell's trace, so settling computes the traces there at no cost.
	traceLane = lanes - 1
	// faintTrace is where a trace is dropped: below the rounding of a float32 tag of 1.
	faintTrace = 1e-7
)

// The ledger keeps the tags. Nothing reads them between bursts, so play only logs its spikes, and they
// are settled together when a burst ends or the log is full.
type ledger struct {
	// The tags and traces as they stood before the logged ticks.
	tags         [MaxElectrodes]tagRows
	motorTrace   row
	sensoryTrace [MaxElectrodes][16]float32

	// worth is what one sensory spike in each logged bin adds to its cell's tags, and ahead is what one
	// unit of sensory trace from before the log adds.
	worth sheet
	ahead row

	// tagged and traced mark the sensory cells that have any tag, and a trace. Most have neither, and
	// are skipped. The rows of untagged cells hold stale numbers.
	tagged, traced cellSet
	// ticks counts the logged ticks. Their motor spikes are the first rows of the culture's sheet.
	ticks int
	_     [rowBytes - 40]byte
}

// A cellSet has bit k of an entry set for cell k of that electrode.
type cellSet [MaxElectrodes]uint16

// window is the pairing rule, in the units of the kernels.
type window struct {
	// causal and acausal weigh input-first and output-first pairs.
	causal, acausal float32
	// traceDecay is per bin, tagDecay per tick.
	traceDecay, tagDecay float32
}

func (r *Rule) window() window {
	w := window{1, float32(-r.AMinus), float32(num.Exp(-1000 * BinSeconds / r.TraceTau)), float32(r.TagDecay)}
	if r.MirrorWindow {
		w.causal, w.acausal = w.acausal, w.causal
	}
	return w
}

// settle brings tags and traces up to date. A sensory spike in bin t pairs with every motor spike s,
// and each pair is booked in the later of its two bins, from which it fades by D:
//
//	worth(t) = causal·Σ_{s≥t} λ^(s−t)·D(s) + acausal·D(t)·Σ_{s<t} λ^(t−s)
//
// The first sum is a trace run backward in time, the second the ordinary motor trace.
func (c *Culture) settle() {
	l := &c.ledger
	kept := float32(1)
	for range l.ticks {
		kept *= c.window.tagDecay
	}
	l.ahead = row{traceLane: 1}
	pairSpikes(&l.worth, &c.sheet, l.ticks, &l.motorTrace, &l.ahead, c.window)
	for lane, trace := range &l.motorTrace {
		l.motorTrace[lane] = unlessFaint(trace)
	}

	fresh := l.traced
	for _, v := range c.logged {
		fresh[v.electrode%MaxElectrodes] |= v.cells
	}
	for electrode, old := range l.tagged {
		if old != 0 {
			carryTags(&l.tags[electrode], old, &l.sensoryTrace[electrode], &l.ahead, kept)
		}
		carryTags(&l.tags[electrode], fresh[electrode]&^old, &l.sensoryTrace[electrode], &l.ahead, 0)
		l.tagged[electrode] |= fresh[electrode]
	}
	creditTags(&l.tags, &l.worth, c.logged)
	l.collectTraces()
	l.ticks, c.logged = 0, c.logged[:0]
}

// collectTraces moves the sensory traces out of the tags' spare lane.
func (l *ledger) collectTraces() {
	for electrode, cells := range l.tagged {
		traced := cells
		for ; cells != 0; cells &= cells - 1 {
			cell := lowest(cells)
			tags := l.tags[electrode][cell]
			trace := unlessFaint(tags[traceLane])
			if l.sensoryTrace[electrode][cell], tags[traceLane] = trace, 0; trace == 0 {
				traced &^= 1 << cell
			}
		}
		l.traced[electrode] = traced
	}
}

// lowest is the first cell of a set.
func lowest(cells uint16) uint { return uint(bits.TrailingZeros16(cells)) % 16 }

func unlessFaint(trace float32) float32 {
	if trace < faintTrace {
		return 0
	}
	return trace
}
