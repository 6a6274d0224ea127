package avoidance

import "math"

// lanes is the number of cells, padded to whole vectors of any width. Nothing reads what the padding computes.
const lanes = 112

// A row holds one number for each cell.
type row [lanes]float32

// inputs are what reaches the cells in one bin, besides their synapses' excitation.
type inputs struct {
	noise, driven        *row
	strength, inhibition float32
}

// The kernels in use. Builds with vector instructions replace them while initialising. The plain ones define the
// arithmetic, and their vector twins match them bit for bit; float32(…) around a product forbids fusing it.
var (
	fire     = plainFire
	transmit = plainTransmit
	settle   = plainSettle
)

// plainFire integrates one bin, and resets and notes the cells that reach the threshold.
func plainFire(n *Network, bin int, in *inputs) (spikes Spikes) {
	r := &n.rule
	traces, potentiation := &n.traces[bin+1], &n.potentiation[bin+1]
	*traces, *potentiation = n.traces[bin], n.potentiation[bin]
	for j := range Cells {
		v := (float32(r.leak*n.potential[j]) + (n.input[j] - in.inhibition)) +
			(float32(r.noise*in.noise[j]) + float32(in.strength*in.driven[j]))
		n.depression[j] = traces[j] * r.depression[bin]
		if v >= 1 {
			v = 0
			traces[j] += r.trace[bin]
			potentiation[j] += r.potentiation[bin]
			spikes.add(j)
		}
		n.potential[j], n.input[j] = v, 0
	}
	return spikes
}

// plainTransmit potentiates and then depresses the row of each cell that spiked, and adds it to the next bin's input.
func plainTransmit(n *Network, bin int, spikes Spikes) {
	for word, set := range spikes {
		for ; set != 0; set &= set - 1 {
			i := firstCell(word, set)
			a := &n.axons[i]
			a.potentiate(n.traces[bin][i], &n.potentiation[bin+1])
			for j := range Cells {
				a.weights[j] = clip(a.weights[j]-n.depression[j], a.ceilings[j])
				n.input[j] += a.weights[j]
			}
		}
	}
}

// plainSettle gives every row the potentiation that it is still owed at the end of a tick.
func plainSettle(n *Network) {
	for i := range Cells {
		n.axons[i].potentiate(n.traces[BinsPerTick][i], &n.potentiation[BinsPerTick])
	}
}

func (a *axon) potentiate(trace float32, now *row) {
	for j := range Cells {
		a.weights[j] = clip(a.weights[j]+float32(trace*(now[j]-a.applied[j])), a.ceilings[j])
	}
	a.applied = now
}

// clip keeps a weight between 0 and a ceiling. It compares bits as integers, which orders these numbers alike, because
// WebAssembly's floating-point minimum takes many instructions.
func clip(weight, ceiling float32) float32 {
	return math.Float32frombits(uint32(min(max(int32(math.Float32bits(weight)), 0), int32(math.Float32bits(ceiling)))))
}
