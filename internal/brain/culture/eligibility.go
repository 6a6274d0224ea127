package culture

import (
	"math/bits"

	"github.com/small-brains/small-brains/internal/num"
)

const (
	// The log of spikes holds at most so many ticks and bins.
	logTicks = 16
	logBins  = logTicks * BinsPerTick

	// traceLane is a lane that no motor cell uses. It stands for an imaginary motor cell that spikes just after the
	// log ends. A sensory cell's tag onto that cell equals its spike trace, so settling computes the trace for free.
	traceLane = lanes - 1
	// faintTrace is where a trace is dropped: below the rounding of a float32 tag of 1.
	faintTrace = 1e-7
)

// eligibility holds each synapse's eligibility trace, which the article calls its tag, and the spike traces from which
// STDP builds it. Nothing reads the tags between bursts, so play only logs its spikes, and [Culture.settle] applies
// them together when a burst ends or the log is full.
type eligibility struct {
	// The tags and traces as they stood before the logged ticks.
	tags         [MaxElectrodes]tagRows
	motorTrace   row
	sensoryTrace [MaxElectrodes][16]float32

	// credit is what one sensory spike in each logged bin adds to its cell's tags, and ahead is what one
	// unit of sensory trace from before the log adds.
	credit binRows
	ahead  row

	// tagged and traced mark the sensory cells that have any tag, and a trace. Most have neither, and
	// are skipped. The rows of untagged cells hold stale numbers.
	tagged, traced cellSet
	// ticks counts the logged ticks. Their motor spikes are the first rows of the culture's motorSpikes.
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
// and each pair is counted in the later of its two bins, from which it fades by D:
//
//	credit(t) = causal·Σ_{s≥t} λ^(s−t)·D(s) + acausal·D(t)·Σ_{s<t} λ^(t−s)
//
// The first sum is a trace run backward in time, the second the ordinary motor trace.
func (c *Culture) settle() {
	e := &c.eligibility
	kept := float32(1)
	for range e.ticks {
		kept *= c.window.tagDecay
	}
	e.ahead = row{traceLane: 1}
	pairSpikes(&e.credit, &c.motorSpikes, e.ticks, &e.motorTrace, &e.ahead, c.window)
	for lane, trace := range &e.motorTrace {
		e.motorTrace[lane] = unlessFaint(trace)
	}

	fresh := e.traced
	for _, v := range c.logged {
		fresh[v.electrode%MaxElectrodes] |= v.cells
	}
	for electrode, old := range e.tagged {
		if old != 0 {
			carryTags(&e.tags[electrode], old, &e.sensoryTrace[electrode], &e.ahead, kept)
		}
		carryTags(&e.tags[electrode], fresh[electrode]&^old, &e.sensoryTrace[electrode], &e.ahead, 0)
		e.tagged[electrode] |= fresh[electrode]
	}
	creditTags(&e.tags, &e.credit, c.logged)
	e.collectTraces()
	e.ticks, c.logged = 0, c.logged[:0]
}

// collectTraces moves the sensory traces out of the tags' spare lane.
func (e *eligibility) collectTraces() {
	for electrode, cells := range e.tagged {
		traced := cells
		for ; cells != 0; cells &= cells - 1 {
			cell := lowest(cells)
			tags := e.tags[electrode][cell]
			trace := unlessFaint(tags[traceLane])
			if e.sensoryTrace[electrode][cell], tags[traceLane] = trace, 0; trace == 0 {
				traced &^= 1 << cell
			}
		}
		e.traced[electrode] = traced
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
