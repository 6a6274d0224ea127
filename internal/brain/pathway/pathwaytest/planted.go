// Package pathwaytest generates escape pathways for tests and benchmarks. None is measured data.
package pathwaytest

import (
	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
)

const edgesPerCell = 14

// Planted is a random graph of so many cells, at least 200, with a pathway planted in it: each side's
// LC4 and LPLC2 cells contact that side's giant fibre, and a few bridges with mixed signs contact both.
// The first two cells are the fibres.
func Planted(size, seed int) *pathway.Graph {
	r := num.NewRand(seed)
	cells := make([]pathway.Cell, size)
	var edges []graph.Edge
	for i := range cells {
		side := i % 2
		cell := graph.Cell{ID: graph.IDOf(int64(i + 1)), Side: &pathway.SideNames[side], Sign: 1, Role: graph.Input}
		switch tenth := 10 * i / size; {
		case i < 2:
			cell.Role, cell.Type = graph.Readout, new("DNp01")
		case tenth < 1:
			cell.Modality, cell.Type = new(pathway.Threat), new([]string{pathway.LC4, pathway.LPLC2}[i/2%2])
			edges = append(edges, graph.Edge{i, side, 30 + r.IntN(50)})
		case tenth < 3:
			cell.Modality = new(pathway.Wall)
		case tenth < 5:
			cell.Modality = new("prey")
		case tenth < 8:
			cell.Role, cell.Sign = graph.Bridge, r.IntN(3)-1
			if r.IntN(8) == 0 {
				edges = append(edges, graph.Edge{i, r.IntN(2), 10})
			}
		default:
			cell.Role = graph.Readout
		}
		cells[i] = pathway.Cell{Cell: cell, GiantFibre: i < 2}
	}
	for range edgesPerCell * size {
		edges = append(edges, graph.Edge{r.IntN(size), size/2 + r.IntN(size/2), 10 + r.IntN(30)})
	}
	circuit, err := pathway.New("A generated graph with a planted pathway", nil, 10, cells, edges)
	if err != nil {
		panic(err)
	}
	return circuit
}
