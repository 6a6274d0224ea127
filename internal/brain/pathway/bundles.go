package pathway

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
)

// A Bundle is all the direct edges from one type of looming cell onto one giant fibre.
type Bundle struct {
	Type string `json:"type"`
	// Fibre is [Left] or [Right].
	Fibre    int `json:"fibre"`
	Edges    int `json:"edges"`
	Contacts int `json:"contacts"`
	// Crossing counts the edges that come from the other side of the brain.
	Crossing int `json:"crossing"`
	// Weight is the sum of the edges' normalised weights.
	Weight float64 `json:"weight"`
}

// Bundles lists the bundles by fibre and then by type.
func (g *Graph) Bundles() []Bundle {
	var bundles []Bundle
	for i, weight := range graph.Weights(g.Plain().Signs(), g.Edges) {
		edge := g.Edges[i]
		sender, fibre := g.Cells[edge.Pre()], slices.Index(g.fibres[:], edge.Post())
		if fibre < 0 || !sender.Senses(Threat) {
			continue
		}
		at := slices.IndexFunc(bundles, func(b Bundle) bool { return b.Fibre == fibre && b.Type == sender.TypeName() })
		if at < 0 {
			at, bundles = len(bundles), append(bundles, Bundle{Type: sender.TypeName(), Fibre: fibre})
		}
		bundle := &bundles[at]
		bundle.Edges++
		bundle.Contacts += edge.Contacts()
		bundle.Weight += weight
		if sender.On(1 - fibre) {
			bundle.Crossing++
		}
	}
	slices.SortFunc(bundles, func(a, b Bundle) int { return cmp.Or(a.Fibre-b.Fibre, cmp.Compare(a.Type, b.Type)) })
	return bundles
}

// Lumped is the pathway with one excitatory cell for each bundle. Cells that get the same drive and no
// other input act as one, so it answers as any graph does that holds only those bundles, none crossing.
func Lumped(bundles []Bundle) (*Graph, error) {
	var cells []Cell
	var edges []graph.Edge
	for _, side := range SideNames {
		cells = append(cells, Cell{graph.Cell{Role: graph.Readout, Side: &side, Sign: 1}, true})
	}
	for _, bundle := range bundles {
		if bundle.Fibre != Left && bundle.Fibre != Right {
			return nil, fmt.Errorf("a bundle's fibre must be %d or %d, not %d", Left, Right, bundle.Fibre)
		}
		edges = append(edges, graph.Edge{len(cells), bundle.Fibre, bundle.Contacts})
		cells = append(cells, Cell{Cell: graph.Cell{
			Type: &bundle.Type, Side: &SideNames[bundle.Fibre], Sign: 1, Role: graph.Input, Modality: new(Threat),
		}})
	}
	return New("Contact totals by cell type", nil, 1, cells, edges)
}
