// Package pathway is the fly's escape pathway: a second graph, from the looming-sensitive cells of the
// eyes to the two giant fibres, whose answer can stand in for the proximity gate as the readout's last
// four inputs. It runs on the dynamics of package circuit, from rest at every decision.
package pathway

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
)

// MaxCells is about ten times the full pathway at 10 contacts.
const MaxCells = 50_000

// maxHeard bounds the cells that a [Probe] keeps, however the graph is scrambled, to what the kernel runs.
const maxHeard = 8000

// The modalities that studies drive.
const (
	Threat = "threat"
	Wall   = "wall"
)

// Sides index the two giant fibres and their drives.
const (
	Left = iota
	Right
)

// SideNames are the values of a cell's Side, for [Left] and [Right].
var SideNames = [2]string{"L", "R"}

// A Cell is a neuron of the pathway. Descending neurons have the role [graph.Readout].
type Cell struct {
	graph.Cell
	GiantFibre bool `json:"giantFiber"`
}

// Senses is whether the cell is an input of the given modality.
func (c Cell) Senses(modality string) bool {
	return c.Role == graph.Input && c.Modality != nil && *c.Modality == modality
}

// On is whether the cell's soma lies on the given side.
func (c Cell) On(side int) bool { return c.Side != nil && *c.Side == SideNames[side] }

// TypeName is the cell's type, or "" if it has none.
func (c Cell) TypeName() string { return c.Column("type") }

// A Graph is a checked pathway. It is never changed once made, so goroutines may share it.
type Graph struct {
	Source    string
	Selection map[string]string
	// MinContacts is the threshold below which edges were left out.
	MinContacts int
	Cells       []Cell
	// Edges are sorted, with one for each connected pair.
	Edges []graph.Edge

	fibres [2]int
	digest string
	// table is tabulated when a fly first needs it, so that loading a pathway costs a page nothing.
	table *lazyTable
}

// New checks a graph and makes a pathway of it.
func New(source string, selection map[string]string, minContacts int, cells []Cell, edges []graph.Edge) (*Graph,
	error) {
	g := &Graph{Source: source, Selection: selection, MinContacts: minContacts, Cells: cells}
	if err := cmp.Or(graph.CheckCells(g.Plain().Cells, MaxCells), graph.CheckEdges(edges, len(cells))); err != nil {
		return nil, err
	}
	if unfed := g.Where(func(c Cell) bool { return c.Role == graph.Input && c.Modality == nil }); len(unfed) > 0 {
		return nil, fmt.Errorf("cells[%d] is an input, and needs a modality of %v", unfed[0], graph.Modalities)
	}
	for side, name := range SideNames {
		fibres := g.Where(func(c Cell) bool { return c.GiantFibre && c.On(side) })
		if len(fibres) != 1 {
			return nil, fmt.Errorf("the pathway needs one giant fibre on side %s, and has %d", name, len(fibres))
		}
		g.fibres[side] = fibres[0]
	}
	if len(g.Where(func(c Cell) bool { return c.Senses(Threat) && (c.On(Left) || c.On(Right)) })) == 0 {
		return nil, fmt.Errorf("the pathway has no %s cell on side L or R", Threat)
	}
	g = g.withEdges(edges)
	if heard := len(g.Where(func(c Cell) bool { return c.Senses(Threat) })) + len(g.ontoFibres()); heard > maxHeard {
		return nil, fmt.Errorf("the pathway has %d %s cells and edges onto the giant fibres, over the limit of %d",
			heard, Threat, maxHeard)
	}
	return g, nil
}

func (g Graph) withEdges(edges []graph.Edge) *Graph {
	g.Edges = graph.Merge(edges)
	var content []byte
	for _, cell := range g.Cells {
		modality := slices.IndexFunc(graph.Modalities, cell.Senses)
		content = fmt.Appendf(content, "%q %d %d %t %t %t\n", cell.TypeName(), modality, cell.Sign, cell.On(Left),
			cell.On(Right), cell.GiantFibre)
	}
	for _, edge := range g.Edges {
		content = fmt.Appendf(content, "%d %d %d\n", edge.Pre(), edge.Post(), edge.Contacts())
	}
	g.digest = fmt.Sprintf("%x", sha256.Sum256(content))
	g.table = new(lazyTable)
	return &g
}

// Digest is the SHA-256 of what shapes the response: the cells' types, senses, signs and sides, and the edges.
func (g *Graph) Digest() string { return g.digest }

// Scrambled is the null model in which the senders of all edges are permuted.
func (g *Graph) Scrambled(seed int) *Graph { return g.withEdges(graph.Scramble(g.Edges, seed)) }

// Where lists the indices of the cells that pass a test.
func (g *Graph) Where(passes func(Cell) bool) []int {
	var indices []int
	for i, cell := range g.Cells {
		if passes(cell) {
			indices = append(indices, i)
		}
	}
	return indices
}

// Plain is the pathway's cells and edges as a circuit holds them, for counting and export. It cannot play.
func (g *Graph) Plain() *graph.Graph {
	plain := &graph.Graph{Source: g.Source, Selection: g.Selection, Edges: g.Edges}
	for _, cell := range g.Cells {
		plain.Cells = append(plain.Cells, cell.Cell)
	}
	return plain
}

// Resolve returns the pathway referred to, or says how to supply it.
func Resolve[T any](ref job.Ref[T]) (*Graph, error) {
	value, _ := ref.Value()
	if g, bound := any(value).(*Graph); bound && g != nil {
		return g, nil
	}
	const remedy = "make one with connectome pathway, and give it to lab as --pathway FILE or to make as PATHWAY=FILE"
	if ref.Digest() == "" {
		return nil, fmt.Errorf("it needs an escape pathway: %s", remedy)
	}
	return nil, fmt.Errorf("it needs the escape pathway %.12q, which is not loaded: %s", ref.Digest(), remedy)
}
