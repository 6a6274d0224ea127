package flytoy

import (
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/brain/circuit"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// EchoUpdates is how long the circuit is followed after a poke ends.
const EchoUpdates = 12

// A Poke is the activity of a resting circuit, update by update, after one cell is driven and no other.
type Poke struct {
	Cell int
	// Activity holds h of every cell, at rest and then after each update.
	Activity [][]float32
	// Pushed and Pulled are the other cells that rise and that fall the furthest over
	// the first two decisions, or −1 if none does.
	Pushed, Pulled int
}

// Poker runs pokes. It holds a circuit's working memory, so reuse it.
type Poker struct{ state circuit.State }

// Poke gives a cell the input u for so many updates, and follows the echo.
func (p *Poker) Poke(g *graph.Graph, cell int, u float32, updates int) Poke {
	cells := len(g.Cells)
	driveOf := slices.Repeat([]int{-1}, cells)
	driveOf[cell] = 0
	p.state.Use(circuit.Usual().Compile(g.Signs(), g.Edges, driveOf, nil))
	poke := Poke{Cell: cell, Activity: [][]float32{make([]float32, cells)}}
	for update := range updates + EchoUpdates {
		if p.state.Drives()[0] = u; update >= updates {
			p.state.Drives()[0] = 0
		}
		p.state.Update(1, 1)
		activity := make([]float32, cells)
		for i := range activity {
			activity[i] = p.state.Activity()[i*lanes.Count]
		}
		poke.Activity = append(poke.Activity, activity)
	}
	poke.Pushed, poke.Pulled = poke.furthest(1), poke.furthest(-1)
	return poke
}

func (p Poke) furthest(sign float32) int {
	found, peak := -1, float32(0)
	for _, activity := range p.Activity[:1+2*circuit.Usual().Updates] {
		for cell, h := range activity {
			if cell != p.Cell && sign*h > peak {
				found, peak = cell, sign*h
			}
		}
	}
	return found
}

// TellingCell is the one to poke first: the sensory cell that drives inhibitory ones the most, by
// what they pass on, so that both push and pull are seen.
func TellingCell(circuit *graph.Graph) int {
	weights := graph.Weights(circuit.Signs(), circuit.Edges)
	pull, relayed := make([]float64, len(circuit.Cells)), make([]float64, len(circuit.Cells))
	for i, edge := range circuit.Edges {
		pull[edge.Pre()] += math.Max(0, -weights[i])
	}
	for i, edge := range circuit.Edges {
		if circuit.Cells[edge.Pre()].Role == graph.Input {
			relayed[edge.Pre()] += math.Max(0, weights[i]) * pull[edge.Post()]
		}
	}
	return slices.Index(relayed, slices.Max(relayed))
}
