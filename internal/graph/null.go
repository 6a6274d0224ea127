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

// Null draws a null model of the graph, of any kind but [Intact] and [None].
func (c *Graph) Null(kind string, seed int) *Graph {
	r := num.NewRand(seed, nullStream)
	cells, edges := slices.Clone(c.Cells), slices.Clone(c.Edges)
	switch kind {
	case Random:
		return Generate(seed)
	case Rewired:
		edges = c.Rewire(seed, func(Cell) string { return "" })
	case RewiredWithinRoles:
		edges = c.Rewire(seed, Cell.Group)
	case Scrambled:
		edges = Scramble(edges, seed)
	case ShuffledCounts:
		shuffleField(&r, edges, func(e *Edge) *int { return &e[2] })
	case FlatCounts:
		for i := range edges {
			edges[i][2] = 1
		}
	case ShuffledSigns:
		shuffleField(&r, cells, func(c *Cell) *int { return &c.Sign })
	}
	return assemble("Null model ("+kind+") of: "+c.Source, c.Selection, cells, edges).WithAbout(c.About)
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

// Rewire returns the edges after the switching chain of Maslov & Sneppen 2002, which swaps the senders of two edges
// whose ends agree in group.
func (c *Graph) Rewire(seed int, group func(Cell) string) []Edge {
	return c.rewire(seed, group, make([]bool, len(c.Edges)))
}

// RewireShare is like [Rewired], but only a random share of the edges, from 0 to 1, swap senders among themselves.
func (c *Graph) RewireShare(seed int, share float64) []Edge {
	r, fixed := num.NewRand(seed, nullStream, 1), make([]bool, len(c.Edges))
	for i := range fixed {
		fixed[i] = float64(i)+0.5 > share*float64(len(fixed))
	}
	num.Shuffle(&r, fixed)
	return c.rewire(seed, func(Cell) string { return "" }, fixed)
}

func (c *Graph) rewire(seed int, group func(Cell) string, fixed []bool) []Edge {
	r, edges, cells := num.NewRand(seed, nullStream), slices.Clone(c.Edges), len(c.Cells)
	joined := make([]uint64, (cells*cells+63)/64) // a bit for each ordered pair of cells
	isJoined := func(pre, post int) bool { at := pre*cells + post; return joined[at>>6]>>(at&63)&1 != 0 }
	flip := func(e *Edge) { at := e.Pre()*cells + e.Post(); joined[at>>6] ^= 1 << (at & 63) }
	blocks, blockOf := map[[2]string]*[]int32{}, make([]*[]int32, len(edges))
	for i, edge := range edges {
		flip(&edge)
		if fixed[i] {
			continue
		}
		ends := [2]string{group(c.Cells[edge.Pre()]), group(c.Cells[edge.Post()])}
		if blocks[ends] == nil {
			blocks[ends] = new([]int32)
		}
		blockOf[i] = blocks[ends]
		*blockOf[i] = append(*blockOf[i], int32(i))
	}
	for range swapsPerEdge {
		for i, peers := range blockOf {
			if fixed[i] {
				continue
			}
			a, b := &edges[i], &edges[(*peers)[r.IntN(len(*peers))]]
			if b.Pre() == a.Post() || a.Pre() == b.Post() || isJoined(b.Pre(), a.Post()) ||
				isJoined(a.Pre(), b.Post()) {
				continue
			}
			flip(a)
			flip(b)
			a[0], b[0] = b[0], a[0]
			flip(a)
			flip(b)
		}
	}
	return edges
}
