package graph_test

import (
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num/lanes"
	"github.com/small-brains/small-brains/internal/shareddata"
)

func BenchmarkDecision(b *testing.B) {
	circuit, state := shareddata.Circuit(b), graph.NewState()
	state.Use(circuit.Network(nil), len(circuit.Cells))
	for i := range graph.Senses * lanes.Count {
		state.Drives()[i] = float32(i%3 - 1)
	}
	for b.Loop() {
		state.Update(graph.UpdatesPerDecision, lanes.Count)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*lanes.Count), "ns/decision")
}
