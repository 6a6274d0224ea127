package graph

import (
	"slices"

	"github.com/small-brains/small-brains/internal/num"
)

// Kinds of wiring: the circuit itself, and the null models made from it.
const (
	Intact = "intact"
	// Rewired swaps the senders of pairs of edges, keeping every cell's numbers of inputs and outputs
	// and making no self-edges or duplicates.
	Rewired = "rewired"
	// RewiredWithinRoles swaps only edges whose ends agree in role and modality, so that no cell gains
	// a shortcut from the senses to the readout.
	RewiredWithinRoles = "rewired-within-roles"
	// Scrambled permutes the senders of all edges and keeps the self-edges and duplicates that result.
	Scrambled      = "scrambled"
	ShuffledCounts = "shuffled-counts"
	FlatCounts     = "flat-counts"
	ShuffledSigns  = "shuffled-signs"
	// Random is a fresh draw of [Generate].
	Random = "synthetic"
	// None means no circuit: the senses go straight to the readout.
	None = "none"
)

const (
	nullStream   = 21
	swapsPerEdge = 20
)

// Wiring names the graph that a fly runs on.
type Wiring struct {
	// Circuit is the digest of the graph from which this wiring is made; [None] and [Random] need none.
	Circuit string `json:"circuit"`
	Kind    string `json:"wiring" default:"intact" options:"intact,rewired,rewired-within-roles,scrambled,shuffled-counts,flat-counts,shuffled-signs,synthetic,none" label:"Wiring" help:"the circuit as it is, a null model made from it, or no circuit"`
	Seed    int    `json:"wiringSeed" default:"1" range:"0,1000000000" label:"Wiring seed" help:"seed of the null model"`
}

// NeedsCircuit is whether the wiring is made from a loaded circuit.
func (w Wiring) NeedsCircuit() bool { return w.Kind != None && w.Kind != Random }

// IsNull is whether the wiring is a null model, and so depends on its seed.
func (w Wiring) IsNull() bool { return w.Kind != None && w.Kind != Intact }

// Graph builds the wiring from the loaded circuit. It is nil for [None].
func (w Wiring) Graph() (*Graph, error) {
	switch w.Kind {
	case None:
		return nil, nil
	case Random:
		return Generate(w.Seed), nil
	}
	base, err := Find(w.Circuit)
	if err == nil {
		err = base.Playable()
	}
	if err != nil || w.Kind == Intact {
		return base, err
	}
	r := num.NewRand(w.Seed, nullStream)
	cells, edges := slices.Clone(base.Cells), slices.Clone(base.Edges)
	switch w.Kind {
	case Rewired:
		swapSenders(&r, edges, func(int) string { return "" })
	case RewiredWithinRoles:
		swapSenders(&r, edges, func(i int) string { return cells[i].Group() })
	case Scrambled:
		edges = Scramble(edges, w.Seed)
	case ShuffledCounts:
		shuffleField(&r, edges, func(e *Edge) *int { return &e[2] })
	case FlatCounts:
		for i := range edges {
			edges[i][2] = 1
		}
	case ShuffledSigns:
		shuffleField(&r, cells, func(c *Cell) *int { return &c.Sign })
	}
	return assemble("Null model ("+w.Kind+") of: "+base.Source, base.Selection, cells, edges), nil
}

// Scramble returns the edges with their senders permuted.
func Scramble(edges []Edge, seed int) []Edge {
	r := num.NewRand(seed, nullStream)
	edges = slices.Clone(edges)
	shuffleField(&r, edges, func(e *Edge) *int { return &e[0] })
	return edges
}

func shuffleField[T any](r *num.Rand, items []T, field func(*T) *int) {
	values := make([]int, len(items))
	for i := range items {
		values[i] = *field(&items[i])
	}
	num.Shuffle(r, values)
	for i := range items {
		*field(&items[i]) = values[i]
	}
}

// swapSenders is the switching chain of Maslov & Sneppen 2002, among edges whose ends share groups.
func swapSenders(r *num.Rand, edges []Edge, group func(cell int) string) {
	joined := make(map[[2]int]bool, len(edges))
	blocks := map[[2]string][]int{}
	block := func(e Edge) [2]string { return [2]string{group(e.Pre()), group(e.Post())} }
	for i, edge := range edges {
		joined[[2]int{edge.Pre(), edge.Post()}] = true
		blocks[block(edge)] = append(blocks[block(edge)], i)
	}
	for i := range swapsPerEdge * len(edges) {
		a := &edges[i%len(edges)]
		peers := blocks[block(*a)]
		b := &edges[peers[r.IntN(len(peers))]]
		newA, newB := [2]int{b.Pre(), a.Post()}, [2]int{a.Pre(), b.Post()}
		if newA[0] == newA[1] || newB[0] == newB[1] || joined[newA] || joined[newB] {
			continue
		}
		delete(joined, [2]int{a.Pre(), a.Post()})
		delete(joined, [2]int{b.Pre(), b.Post()})
		joined[newA], joined[newB] = true, true
		a[0], b[0] = b[0], a[0]
	}
}
