// Package graph is the one type for a connectome: cells with ids, labels, signs and roles, and the edges between them.
//
//   - To make one, use [New], [Parse] or [Generate]; to save one, [Graph.Encode].
//   - To look a cell's value up by name, use [Cell.Column]; to pick cells, [ParseQuery] and [Query.Select].
//   - To choose its inputs and outputs, use [Graph.WithPorts]; to ask whether it has them, [Graph.Playable].
//   - To say whose data it is and what was assumed, use [Graph.WithAbout].
//   - [Graph.Digest] identifies it by what shapes its dynamics, and [Wiring] makes null models of it.
package graph

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
)

// The measured circuit, by content and by the bytes of the file that Fly Maze published.
const (
	MeasuredDigest     = "b564256f406236894dc2d00713c88777ca38e1337e0b01aacb160cff9ad5fd5e"
	MeasuredFileSHA256 = "4506e6ceca985c9d5e23e84b7366b9a62d65a65774b526063b3ee03b4f05433f"
)

// An Edge is a presynaptic cell's index, a postsynaptic cell's index and their number of contacts.
type Edge [3]int

// Pre is the index of the sending cell.
func (e Edge) Pre() int { return e[0] }

// Post is the index of the receiving cell.
func (e Edge) Post() int { return e[1] }

// Contacts is the number of synaptic contacts.
func (e Edge) Contacts() int { return e[2] }

// About is what a report says of a graph. None of it affects the digest.
type About struct {
	Name string `json:"name,omitempty"`
	// Credit names those who measured the graph, and its licence.
	Credit string `json:"credit,omitempty"`
	// Assumptions are the choices that turned the data into a circuit, a sentence each.
	Assumptions []string `json:"assumptions,omitempty"`
}

// A Graph is a checked graph. It is never changed once made, so goroutines may share it.
type Graph struct {
	About
	Source    string
	Selection map[string]string
	Cells     []Cell
	// Edges are sorted, with one for each connected pair.
	Edges []Edge

	digest, fileSHA256 string
	drawn              *drawnNulls
}

// New checks cells and edges and makes a graph of them. It need have no inputs or outputs yet.
func New(source string, selection map[string]string, cells []Cell, edges []Edge) (*Graph, error) {
	if err := CheckCells(cells, MaxCells); err != nil {
		return nil, err
	}
	for i, cell := range cells {
		if cell.Role == Input && cell.Sense() < 0 && (cell.Modality != nil || cell.Channel != nil) {
			return nil, fmt.Errorf("cells[%d] needs both a modality and a channel of %v, or neither", i, Channels)
		}
	}
	if err := CheckEdges(edges, len(cells)); err != nil {
		return nil, err
	}
	return assemble(source, selection, cells, edges), nil
}

// WithAbout is the same graph under another name, credit and assumptions.
func (c Graph) WithAbout(about About) *Graph {
	c.About, c.drawn = about, new(drawnNulls)
	return &c
}

func assemble(source string, selection map[string]string, cells []Cell, edges []Edge) *Graph {
	c := &Graph{Source: source, Selection: selection, Cells: cells, Edges: Merge(edges), drawn: new(drawnNulls)}
	var content []byte
	for _, cell := range c.Cells {
		content = fmt.Appendf(content, "%s %d %d\n", cell.Role, cell.Sense(), cell.Sign)
	}
	for _, edge := range c.Edges {
		for i, separator := range []byte("  \n") { // fmt would be a noticeable part of a page's start-up
			content = append(strconv.AppendInt(content, int64(edge[i]), 10), separator)
		}
	}
	c.digest = fmt.Sprintf("%x", sha256.Sum256(content))
	return c
}

// Merge returns the edges sorted, with the contacts of repeated pairs added.
func Merge(edges []Edge) []Edge {
	sorted := slices.SortedFunc(slices.Values(edges), func(a, b Edge) int {
		return cmp.Or(a.Pre()-b.Pre(), a.Post()-b.Post())
	})
	merged := sorted[:0]
	for _, edge := range sorted {
		last := len(merged) - 1
		if last >= 0 && merged[last].Pre() == edge.Pre() && merged[last].Post() == edge.Post() {
			merged[last][2] += edge.Contacts()
		} else {
			merged = append(merged, edge)
		}
	}
	return merged
}

// Digest is the SHA-256 of what shapes the dynamics: the cells' roles, senses and signs, and the edges.
func (c *Graph) Digest() string { return c.digest }

// Kind is "measured", "synthetic" or "custom".
func (c *Graph) Kind() string { return KindOf(c.digest) }

// KindOf is [Graph.Kind] for a digest.
func KindOf(digest string) string {
	switch digest {
	case MeasuredDigest:
		return "measured"
	case Synthetic().digest:
		return "synthetic"
	}
	return "custom"
}

// WithRole lists the indices of the cells that have a role, in file order.
func (c *Graph) WithRole(role string) []int { return withRole(c.Cells, role) }

func withRole(cells []Cell, role string) []int {
	var indices []int
	for i, cell := range cells {
		if cell.Role == role {
			indices = append(indices, i)
		}
	}
	return indices
}

// Signs lists each cell's sign.
func (c *Graph) Signs() []int {
	signs := make([]int, len(c.Cells))
	for i, cell := range c.Cells {
		signs[i] = cell.Sign
	}
	return signs
}

// Weights gives each edge j→i the weight c·s(j) / Σₖ c(k→i)·|s(k)|, or 0 where that sum is 0.
func Weights(signs []int, edges []Edge) []float64 {
	received := make([]int, len(signs))
	for _, edge := range edges {
		if signs[edge.Pre()] != 0 {
			received[edge.Post()] += edge.Contacts()
		}
	}
	weights := make([]float64, len(edges))
	for i, edge := range edges {
		if total := received[edge.Post()]; total > 0 {
			weights[i] = float64(edge.Contacts()*signs[edge.Pre()]) / float64(total)
		}
	}
	return weights
}

// Reached marks the cells that a signal from the given ones can reach, through senders with a sign.
func Reached(signs []int, edges []Edge, from []int) []bool {
	targets := make([][]int, len(signs))
	for _, edge := range edges {
		if signs[edge.Pre()] != 0 {
			targets[edge.Pre()] = append(targets[edge.Pre()], edge.Post())
		}
	}
	reached := make([]bool, len(signs))
	for pending := slices.Clone(from); len(pending) > 0; pending = pending[1:] {
		if cell := pending[0]; !reached[cell] {
			reached[cell] = true
			pending = append(pending, targets[cell]...)
		}
	}
	return reached
}
