package circuit_test

import (
	"testing"

	"github.com/small-brains/small-brains/internal/brain/circuit"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num/lanes"
	"github.com/small-brains/small-brains/internal/shareddata"
)

func BenchmarkDecision(b *testing.B) {
	g, state := shareddata.Circuit(b), new(circuit.State)
	channelOf, _ := circuit.Feed(g, graph.SenseNames, 0)
	state.Use(circuit.Usual().Compile(g.Signs(), g.Edges, channelOf, nil))
	for i := range len(graph.SenseNames) * lanes.Count {
		state.Drives()[i] = float32(i%3 - 1)
	}
	for b.Loop() {
		state.Update(3, lanes.Count)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*lanes.Count), "ns/decision")
}
