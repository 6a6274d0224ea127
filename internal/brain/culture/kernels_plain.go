package culture

import (
	"math"
	"slices"
)

// The row kernels in plain Go. They define the arithmetic, and their vector twins must match them bit
// for bit; float32(…) around a product forbids fusing it with an addition.

// plainIntegrate feeds volleys to the motor cells, and writes each bin's motor spikes to their row.
func plainIntegrate(m *membrane, r *rows, volleys []volley) (total votes) {
	t := &r.motor
	for _, v := range volleys {
		low, high := r.synapses.inputs(v)
		for j := range lanes {
			m.potential[j] += low[j] + high[j]
		}
		if v.closing == 0 {
			continue
		}
		spikes, thresholds, inhibition := r.motorSpikes[v.bin], t.window(v.closing), &t.inhibition[m.counts]
		var increments uint32
		for j := range lanes {
			potential := m.potential[j] - inhibition[j]
			m.potential[j], spikes[j] = potential*t.leak, 0
			if potential > thresholds[j] {
				m.potential[j], spikes[j] = 0, t.living[j]
				increments += t.increments[j]
			}
		}
		m.counts = increments % (1 << countBits)
		total += votes(increments >> countBits)
	}
	return total
}

// plainPairSpikes fills credit for some ticks of motor spikes. It runs the motor trace forward through
// them, and ahead, the trace of spikes still to come, backward.
func plainPairSpikes(credit, spikes *binRows, ticks int, trace, ahead *row, w window) {
	for bin := range ticks * BinsPerTick {
		for j := range lanes {
			credit[bin][j] = trace[j] * w.traceDecay
			trace[j] = credit[bin][j] + spikes[bin][j]
		}
	}
	for bin := ticks*BinsPerTick - 1; bin >= 0; bin-- {
		for j := range lanes {
			coming := ahead[j] + float32(spikes[bin][j]*w.causal)
			credit[bin][j] = coming + float32(credit[bin][j]*w.acausal)
			ahead[j] = coming * w.traceDecay
		}
		if bin%BinsPerTick == 0 {
			w.causal, w.acausal = w.causal*w.tagDecay, w.acausal*w.tagDecay
		}
	}
}

// plainCarryTags fades some cells' old tags and pairs their old traces with the motor spikes ahead.
func plainCarryTags(tags *tagRows, cells uint16, traces *[16]float32, ahead *row, kept float32) {
	for ; cells != 0; cells &= cells - 1 {
		to, trace := tags[lowest(cells)], traces[lowest(cells)]
		for j := range lanes {
			to[j] = float32(to[j]*kept) + float32(ahead[j]*trace)
		}
	}
}

// plainCreditTags adds its bin's credit to the tags of each sensory spike's cell.
func plainCreditTags(tags *[MaxElectrodes]tagRows, credit *binRows, volleys []volley) {
	for _, v := range volleys {
		for cells := v.cells; cells != 0; cells &= cells - 1 {
			to := tags[v.electrode][lowest(cells)]
			for j := range lanes {
				to[j] += credit[v.bin][j]
			}
		}
	}
}

// plainPeak is the largest magnitude among some cells' tags.
func plainPeak(tags *[MaxElectrodes]tagRows, among cellSet) (largest float32) {
	for electrode, cells := range among {
		for ; cells != 0; cells &= cells - 1 {
			for _, tag := range tags[electrode][lowest(cells)] {
				if magnitude(tag) > largest {
					largest = magnitude(tag)
				}
			}
		}
	}
	return largest
}

// plainExceeding picks the cells that have a tag of magnitude above cut.
func plainExceeding(tags *[MaxElectrodes]tagRows, among cellSet, cut float32) (found cellSet) {
	for electrode, cells := range among {
		for ; cells != 0; cells &= cells - 1 {
			own := tags[electrode][lowest(cells)]
			if slices.ContainsFunc(own[:], func(tag float32) bool { return magnitude(tag) > cut }) {
				found[electrode] |= cells & -cells
			}
		}
	}
	return found
}

func magnitude(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// plainReweigh applies a change to one sensory cell's weights, and floors them at zero.
func plainReweigh(weights, tags, draws *row, c change) {
	for j, w := range weights {
		gate, gain := max(0, magnitude(tags[j])-c.cut)*c.slope, c.gain
		if tags[j] < 0 {
			gain = -gain
		}
		weights[j] = max(0, w+float32(gate*(gain+float32(c.pull*(c.mean-w))+float32(c.jitter*draws[j]))))
	}
}

func plainScale(r *row, factor float32) {
	for j := range r {
		r[j] *= factor
	}
}

// plainSumSubsets renews the listed sums of a group.
func plainSumSubsets(g *group, stale []uint8) {
	for _, subset := range stale {
		sum, rest, first := g.parts(subset)
		for j := range lanes {
			sum[j] = rest[j] + first[j]
		}
	}
}
