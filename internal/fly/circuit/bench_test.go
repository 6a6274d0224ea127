package circuit_test

import (
	"testing"

	"github.com/small-brains/small-brains/internal/fly/circuit"
	"github.com/small-brains/small-brains/internal/fly/lanes"
	"github.com/small-brains/small-brains/internal/shareddata"
)

func BenchmarkDecision(b *testing.B) {
	graph, state := shareddata.Circuit(b), circuit.NewState()
	state.Use(graph.Network(nil), len(graph.Cells))
	for i := range circuit.Senses * lanes.Count {
		state.Drives()[i] = float32(i%3 - 1)
	}
	for b.Loop() {
		state.Update(circuit.UpdatesPerDecision, lanes.Count)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*lanes.Count), "ns/decision")
}
