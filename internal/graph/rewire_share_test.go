package graph

import (
	"math"
	"slices"
	"testing"
)

func TestRewiringAShareRunsFromIntactToRewired(t *testing.T) {
	g := Synthetic()
	if !slices.Equal(g.RewireShare(1, 0), g.Edges) ||
		!slices.Equal(Merge(g.RewireShare(1, 1)), g.Null(Rewired, 1).Edges) {
		t.Error("the ends of the range differ from the graph and its rewiring")
	}
	edges, moved, sent := g.RewireShare(1, 0.2), 0.0, map[int]int{}
	for i, edge := range edges {
		sent[edge.Pre()]++
		sent[g.Edges[i].Pre()]--
		if edge != g.Edges[i] {
			moved++
		}
	}
	if share := moved / float64(len(edges)); math.Abs(share-0.2) > 0.02 || len(Merge(edges)) != len(edges) {
		t.Errorf("%.3f of the edges moved, and %d of %d are distinct", share, len(Merge(edges)), len(edges))
	}
	for cell, change := range sent {
		if change != 0 {
			t.Errorf("cell %d's outputs changed by %d", cell, change)
		}
	}
}
