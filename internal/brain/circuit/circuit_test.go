package circuit_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/circuit"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// The reference is the formula, in float64 with the library's tanh.
func TestDynamicsFollowTheFormula(t *testing.T) {
	const lane, silenced = 2, 100
	c, r, state := graph.Synthetic(), num.NewRand(1), new(circuit.State)
	channelOf, _ := circuit.Feed(c, graph.SenseNames, 0)
	weights := graph.Weights(c.Signs(), c.Edges)
	for d, tolerance := range map[circuit.Dynamics]float64{circuit.Usual(): 1e-5, {Gain: 0.5, Leak: 0.8}: 1e-5,
		{Gain: 12}: 6e-4} {
		state.Use(d.Compile(c.Signs(), c.Edges, channelOf, []int{silenced}))
		h := make([]float64, len(c.Cells))
		for range 30 {
			input := make([]float64, len(h))
			for sense := range graph.SenseNames {
				state.Drives()[sense*lanes.Count+lane] = float32(2*r.Float64() - 1)
			}
			for _, i := range c.WithRole(graph.Input) {
				input[i] = float64(state.Drives()[c.Cells[i].Sense()*lanes.Count+lane])
			}
			for k, edge := range c.Edges {
				input[edge.Post()] += d.Gain * weights[k] * h[edge.Pre()]
			}
			state.Update(1, lanes.Count)
			for i := range h {
				h[i] = d.Leak*h[i] + (1-d.Leak)*math.Tanh(input[i])
				h[silenced] = 0
				got := float64(state.Activity()[i*lanes.Count+lane])
				if math.Abs(got-h[i]) > tolerance || state.Activity()[i*lanes.Count] != 0 {
					t.Fatalf("%+v: cell %d is %v, want %v, and other lanes at rest", d, i, got, h[i])
				}
				if d.Gain > 2 { // chaos would magnify the rounding
					h[i] = got
				}
			}
		}
	}
}

func TestDealingGivesEveryChannelItsShareOfInputCells(t *testing.T) {
	g := graph.Synthetic()
	inputs := len(g.WithRole(graph.Input))
	for _, channels := range [][]string{graph.SenseNames, {"a", "b", "c", "d", "e", "f", "g"}} {
		first, _ := circuit.Feed(g, channels, 0)
		second, err := circuit.Feed(g, channels, 1)
		if err != nil || slices.Equal(first, second) {
			t.Fatalf("a seed changed nothing: %v", err)
		}
		cells := make([]int, len(channels))
		for cell, channel := range second {
			if (channel >= 0) != (g.Cells[cell].Role == graph.Input) {
				t.Fatalf("cell %d, a %s, takes channel %d", cell, g.Cells[cell].Role, channel)
			} else if channel >= 0 {
				cells[channel]++
			}
		}
		if slices.Min(cells) != inputs/len(channels) || slices.Max(cells) > slices.Min(cells)+1 {
			t.Errorf("the channels have %v cells", cells)
		}
	}
	if _, err := circuit.Feed(g, slices.Repeat([]string{"x"}, inputs+1), 0); err == nil {
		t.Error("a sense was left with no cell")
	}
}

func TestASubsetOfOutputsCanBeAnyOfThem(t *testing.T) {
	g, met := graph.Synthetic(), map[int]bool{}
	all := g.WithRole(graph.Readout)
	for seed := 1; seed <= 30; seed++ {
		subset := circuit.Read(g, 8, seed)
		if len(slices.Compact(subset)) != 8 || !slices.IsSorted(subset) {
			t.Fatalf("seed %d reads %v", seed, subset)
		}
		for _, cell := range subset {
			met[cell] = true
		}
	}
	if !slices.Equal(slices.Sorted(maps.Keys(met)), all) || !slices.Equal(circuit.Read(g, 8, 0), all[:8]) {
		t.Errorf("%d of %d outputs were read", len(met), len(all))
	}
}
