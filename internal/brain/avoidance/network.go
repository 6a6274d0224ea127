// Package avoidance is a culture that learns by stimulation avoidance: 100 leaky integrate-and-fire cells, all joined
// by synapses under plain spike-timing-dependent plasticity (STDP), with no reward. The principle is that of Sinapayen,
// Masumori & Ikegami 2017 (doi 10.1371/journal.pone.0170388). The model is our own: docs/avoidance.md states it.
//
//   - To grow one, use [New]. To change its constants as it lives, use [Network.Configure].
//   - To stimulate it for a tick, use [Network.Run]. To see what it did, use [Network.Spikes].
//   - To read its synapses, use [Network.Weight] and [Network.MeanWeight].
//   - To keep it, use [Network.State] and [Restore].
package avoidance

import (
	"github.com/small-brains/small-brains/internal/num"
)

// The cells form groups of equal size: the motor pools, and then one group under each electrode.
const (
	Pools      = 2
	Electrodes = 8
	GroupCells = 10
	Cells      = (Pools + Electrodes) * GroupCells
)

// Time passes in bins of 5 ms, ten to a tick.
const (
	BinMilliseconds = 5
	BinsPerTick     = 10
)

// Labels of the random streams.
const (
	weightStream = 140
	noiseStream  = 141
	tableStream  = 142
)

// faintestTrace is where a trace is taken for 0, long before it would become a slow subnormal number.
const faintestTrace = 1e-9

// A Stimulus has a byte for each bin of a tick, whose bit e drives electrode e.
type Stimulus [BinsPerTick]uint8

// A Network is one culture. It must not be copied, and is not safe for concurrent use.
//
// STDP changes a column of weights when its cell spikes, and a column is slow to reach. But row i is read only when
// cell i spikes, so its potentiation can wait until then, or until the tick ends. Between its spikes, the cell's trace
// in bin t of a tick is x = y·dᵗ with y constant, where d is the decay in a bin. So what synapse i→j is owed is y times
// the growth of Σ A·dᵗ over j's spikes, a sum that all rows share. Every term has one sign, so clipping once is
// the same as clipping each.
type Network struct {
	// The rows come first, which aligns them for vectors. weights[i][j] is the synapse from i to j.
	weights [Cells]row
	// input is the excitation that arrives in the next bin, and depression what a spike now takes from its row.
	potential, input, depression row
	// traces holds y, and potentiation the shared sum, as each bin begins.
	traces, potentiation [BinsPerTick + 1]row
	// ceilings is the greatest weight all along, but for a 0 in the middle. Each axon has a window on it.
	ceilings [2 * lanes]float32
	axons    [Cells]axon
	spikes   [BinsPerTick]Spikes
	// lastSpikes counts the latest bin's spikes, whose inhibition arrives in the next.
	lastSpikes int

	inputs inputs
	params Params
	rule   rule
	rand   num.Rand
}

// An axon points at the rows that concern one cell's outgoing synapses. Kernels reach rows through pointers because the
// compiler addresses the vectors of an indexed row with twice the instructions.
type axon struct {
	// The ceiling of the cell's synapse onto itself is 0.
	weights, ceilings *row
	// applied is the shared sum as it stood when the weights were last potentiated.
	applied *row
}

func newNetwork(params Params, rand num.Rand) *Network {
	n := &Network{rand: rand}
	for i := range n.axons {
		n.axons[i] = axon{&n.weights[i], (*row)(n.ceilings[lanes-i:]), &n.potentiation[0]}
	}
	n.Configure(params)
	return n
}

// New grows a culture, whose weights are uniform up to their bound.
func New(params Params, seed int) *Network {
	n, rand := newNetwork(params, num.NewRand(seed, noiseStream)), num.NewRand(seed, weightStream)
	for i := range Cells {
		for j := range Cells {
			n.weights[i][j] = float32(rand.Float64()) * n.axons[i].ceilings[j]
		}
	}
	return n
}

// Configure changes the constants, which must be within their ranges.
func (n *Network) Configure(params Params) {
	n.params, n.rule = params, params.rule()
	for k := range n.ceilings {
		n.ceilings[k] = float32(params.MaxWeight)
	}
	n.ceilings[lanes] = 0
	for i := range Cells {
		for j, ceiling := range n.axons[i].ceilings {
			n.weights[i][j] = clip(n.weights[i][j], ceiling)
		}
	}
}

// Run lives through one tick. Each cell under a driven electrode gets an input of the given strength.
func (n *Network) Run(stimulus Stimulus, strength float64) {
	tables := sharedTables()
	for bin, electrodes := range stimulus {
		n.inputs = inputs{
			noise: tables.noiseAt(n.rand.Uint64()), driven: &tables.driven[electrodes], strength: float32(strength),
			inhibition: n.rule.inhibition * float32(n.lastSpikes),
		}
		spikes := fire(n, bin, &n.inputs)
		transmit(n, bin, spikes)
		n.spikes[bin], n.lastSpikes = spikes, spikes.Count()
	}
	settle(n)
	for j, y := range n.traces[BinsPerTick][:Cells] {
		if y *= n.rule.tickDecay; y < faintestTrace {
			y = 0
		}
		n.traces[0][j], n.axons[j].applied = y, &n.potentiation[0]
	}
}

// Spikes gives the cells that spiked in each bin of the latest tick.
func (n *Network) Spikes() *[BinsPerTick]Spikes { return &n.spikes }

// Weight is the strength of the synapse from one cell to another.
func (n *Network) Weight(from, to int) float32 { return n.weights[from][to] }

// MeanWeight averages the synapses from an electrode's cells to a pool's, as a share of the greatest weight.
func (n *Network) MeanWeight(electrode, pool int) float64 {
	sum := 0.0
	for i := range GroupCells {
		for j := range GroupCells {
			sum += float64(n.weights[ElectrodeCell(electrode, i)][PoolCell(pool, j)])
		}
	}
	return sum / (GroupCells * GroupCells) / n.params.MaxWeight
}

// PoolCell is the number of a pool's k-th cell.
func PoolCell(pool, k int) int { return pool*GroupCells + k }

// ElectrodeCell is the number of the k-th cell under an electrode.
func ElectrodeCell(electrode, k int) int { return (Pools+electrode)*GroupCells + k }
