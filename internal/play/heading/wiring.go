package heading

import (
	"github.com/small-brains/small-brains/internal/brain/ring"
	"github.com/small-brains/small-brains/internal/graph"
)

// Designed is the kind of wiring that is [ring.Designed], whatever the circuit.
const Designed = "designed"

// Wire makes the ring of a heading circuit: [graph.Intact], a null model of it, or [Designed]. Rewiring within roles
// keeps apart EPG, PEG, left PEN and right PEN cells.
func Wire(circuit *graph.Graph, kind string, seed int) (ring.Ring, error) {
	if kind == Designed {
		return ring.New(ring.Designed())
	}
	r, err := ring.New(circuit)
	switch {
	case err != nil || kind == graph.Intact:
	case kind == graph.RewiredWithinRoles:
		r.Edges = graph.Merge(circuit.Rewire(seed, func(cell graph.Cell) string {
			role, _ := ring.KindOf(cell) // New has checked every cell
			return role.String()
		}))
	default:
		r.Edges = circuit.Null(kind, seed).Edges
	}
	return r, err
}
