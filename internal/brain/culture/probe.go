package culture

import "github.com/small-brains/small-brains/internal/num"

const probeCloseness = 0.5

// A Policy gives each action's probability for each electrode, as [electrode][pool].
type Policy [][]float64

// Entropy is the mean of the electrodes' entropies, in bits.
func (p Policy) Entropy() float64 {
	total := 0.0
	for _, actions := range p {
		total += Entropy(actions...)
	}
	return total / float64(len(p))
}

// Entropy is −Σ p·log₂p, in bits.
func Entropy(probabilities ...float64) (bits float64) {
	for _, p := range probabilities {
		if p > 0 {
			bits -= p * num.Log2(p)
		}
	}
	return bits
}

// Probe estimates the policy from one-tick trials on each electrode, from rest and without plasticity.
// It restarts a random stream of its own, so it disturbs nothing and equal weights give equal answers.
func (c *Culture) Probe(trials int) Policy {
	c.trial = c.restingActivity(probeStream)
	chance := c.codingChance(probeCloseness)
	policy := c.newTable()
	for electrode, actions := range policy {
		for range trials {
			var pool int
			c.trial.membrane = membrane{}
			pool, c.volleys = c.tick(&c.trial, electrode, chance, logBins, c.volleys[:0])
			actions[pool]++
		}
		for pool := range actions {
			actions[pool] /= float64(trials)
		}
	}
	return policy
}

// MeanWeights gives the mean weight from each electrode to each pool, as [electrode][pool].
func (c *Culture) MeanWeights() [][]float64 {
	means := c.newTable()
	synapses := float64(c.params.SensoryCells * c.params.MotorCells)
	for i, weights := range c.Weights() {
		for j, weight := range weights {
			means[i/c.params.SensoryCells][j/c.params.MotorCells] += float64(weight) / synapses
		}
	}
	return means
}

// Weights copies every weight, as [sensory cell][motor cell].
func (c *Culture) Weights() [][]float32 { return c.copyRows(c.synapses.weights) }

func (c *Culture) copyRows(at func(electrode, cell int) *row) [][]float32 {
	cells := c.params.SensoryCells
	rows := make([][]float32, c.shape.Electrodes*cells)
	for i := range rows {
		values := *at(i/cells, i%cells)
		rows[i] = values[:c.motorCount()]
	}
	return rows
}

func (c *Culture) newTable() [][]float64 {
	pools := c.shape.Pools
	table, values := make([][]float64, c.shape.Electrodes), make([]float64, c.shape.Electrodes*pools)
	for electrode := range table {
		table[electrode] = values[electrode*pools:][:pools:pools]
	}
	return table
}
