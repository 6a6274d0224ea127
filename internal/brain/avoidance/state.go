package avoidance

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/num"
)

// farthest bounds the potentials, inputs and traces of a file, far beyond what any constants can bring about.
const farthest = 1e4

// State is all of a culture that changes, between two ticks. Each list has an entry for each cell.
type State struct {
	// Weights[i][j] is the synapse from cell i to cell j.
	Weights    [][]float32 `json:"weights"`
	Potentials []float32   `json:"potentials"`
	Traces     []float32   `json:"traces"`
	// Inputs is the excitation on its way, and LastSpikes the number of spikes whose inhibition is.
	Inputs     []float32 `json:"inputs"`
	LastSpikes int       `json:"lastSpikes"`
	Rand       num.Rand  `json:"rand"`
}

// State copies the culture as it stands.
func (n *Network) State() State {
	cells := func(r *row) []float32 { return slices.Clone(r[:Cells]) }
	s := State{
		Potentials: cells(&n.potential), Traces: cells(&n.traces[0]), Inputs: cells(&n.input),
		LastSpikes: n.lastSpikes, Rand: n.rand,
	}
	for i := range Cells {
		s.Weights = append(s.Weights, cells(&n.weights[i]))
	}
	return s
}

// Restore makes the culture that continues from a state, or names the field that is wrong.
func Restore(params Params, s State) (*Network, error) {
	n := newNetwork(params, s.Rand)
	n.lastSpikes = s.LastSpikes
	if len(s.Weights) != Cells {
		return nil, fmt.Errorf("weights must have %d rows, not %d", Cells, len(s.Weights))
	}
	for i, weights := range s.Weights {
		if err := n.weights[i].fill(weights, 0, float32(params.MaxWeight)); err != nil {
			return nil, fmt.Errorf("weights[%d]%w", i, err)
		}
		if weights[i] != 0 {
			return nil, fmt.Errorf("weights[%d][%[1]d] must be 0, since no cell excites itself", i)
		}
	}
	if s.LastSpikes < 0 || s.LastSpikes > Cells {
		return nil, fmt.Errorf("lastSpikes must be from 0 to %d, not %d", Cells, s.LastSpikes)
	}
	named := func(name string, err error) error {
		if err == nil {
			return nil
		}
		return fmt.Errorf("%s%w", name, err)
	}
	return n, cmp.Or(
		named("potentials", n.potential.fill(s.Potentials, -farthest, 1)),
		named("traces", n.traces[0].fill(s.Traces, 0, farthest)),
		named("inputs", n.input.fill(s.Inputs, 0, farthest)),
	)
}

// fill copies a list into the row. Its error is worded to follow the list's name.
func (r *row) fill(values []float32, low, high float32) error {
	if len(values) != Cells {
		return fmt.Errorf(" must have %d entries, not %d", Cells, len(values))
	}
	for j, value := range values {
		if !(value >= low && value <= high) {
			return fmt.Errorf("[%d] must be from %v to %v, not %v", j, low, high, value)
		}
		r[j] = value
	}
	return nil
}
