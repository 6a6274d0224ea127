package graph

import (
	"math"
	"sync"

	"github.com/small-brains/small-brains/internal/num"
)

// The synthetic circuit shares only these totals with the measured one.
const (
	cellsPerModality    = 16
	syntheticBridges    = 48
	syntheticReadouts   = 32
	syntheticEdges      = 2319
	inhibitoryBridges   = 23
	inhibitoryReadouts  = 12
	syntheticSeed       = 0
	syntheticStream     = 20
	contactsLogMean     = 1.8
	contactsLogSpread   = 1.5
	syntheticLobeRadius = 14000.0
)

// Synthetic is the seeded random circuit that stands in when the measured one is absent.
var Synthetic = sync.OnceValue(func() *Graph { return Generate(syntheticSeed) })

// Generate draws a circuit with the measured one's roles, size and mix of signs: edges join uniformly
// drawn pairs of distinct cells, with log-normal contact counts.
func Generate(seed int) *Graph {
	r := num.NewRand(seed, syntheticStream)
	var cells []Cell
	add := func(role, kind string, inhibitory bool) *Cell {
		cell := Cell{ID: IDOf(int64(len(cells) + 1)), Type: new("synthetic " + kind), Role: role}
		cell.Sign, cell.Transmitter = 1, "excitatory"
		if inhibitory {
			cell.Sign, cell.Transmitter = -1, "inhibitory"
		}
		cell.Side, cell.Soma = placeSoma(&r, role)
		cells = append(cells, cell)
		return &cells[len(cells)-1]
	}
	for _, modality := range Modalities {
		for i := range cellsPerModality {
			cell := add(Input, modality, false)
			cell.Modality, cell.Channel = new(modality), new(Channels[i%len(Channels)])
		}
	}
	for i := range syntheticBridges {
		add(Bridge, Bridge, i < inhibitoryBridges)
	}
	for i := range syntheticReadouts {
		add(Readout, Readout, i < inhibitoryReadouts)
	}
	return assemble("Synthetic: a seeded random graph, not measured data", nil, cells, randomEdges(&r, len(cells)))
}

func randomEdges(r *num.Rand, cells int) []Edge {
	var edges []Edge
	joined := map[[2]int]bool{}
	for len(edges) < syntheticEdges {
		pair := [2]int{r.IntN(cells), r.IntN(cells)}
		if pair[0] != pair[1] && !joined[pair] {
			joined[pair] = true
			contacts := math.Ceil(num.Exp(contactsLogMean + float64(contactsLogSpread*r.Normal())))
			edges = append(edges, Edge{pair[0], pair[1], int(contacts)})
		}
	}
	return edges
}

// placeSoma invents a position for drawing: inputs outermost, readouts near the midline.
func placeSoma(r *num.Rand, role string) (*string, *[3]float64) {
	offset := map[string]float64{Input: 1.3, Bridge: 0.8, Readout: 0.3}[role]
	side, outward := "L", 1.0
	if r.IntN(2) == 0 {
		side, outward = "R", -1
	}
	x := 3.5 + outward*(offset+0.5*r.Float64()-0.25)
	y := 1 + 2*r.Float64()
	const radius = syntheticLobeRadius
	return &side, &[3]float64{math.Round(x * radius), math.Round(y * radius), radius}
}
