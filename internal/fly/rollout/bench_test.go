package rollout_test

import (
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/fly/circuit"
	"github.com/small-brains/small-brains/internal/fly/maze"
	"github.com/small-brains/small-brains/internal/fly/readout"
	"github.com/small-brains/small-brains/internal/fly/rollout"
	"github.com/small-brains/small-brains/internal/fly/senses"
	"github.com/small-brains/small-brains/internal/shareddata"
)

func benchCircuit(b *testing.B) *circuit.Circuit {
	if shareddata.Present() {
		return shareddata.Circuit(b)
	}
	return circuit.Synthetic()
}

// tenfold is an untrained fly on ten copies of a circuit, which keeps a real one's edges a cell.
func tenfold(b *testing.B, graph *circuit.Circuit) rollout.Player {
	var edges []circuit.Edge
	for offset := 0; offset < 10*len(graph.Cells); offset += len(graph.Cells) {
		for _, edge := range graph.Edges {
			edges = append(edges, circuit.Edge{offset + edge.Pre(), offset + edge.Post(), edge.Contacts()})
		}
	}
	large, err := circuit.New("", nil, slices.Repeat(graph.Cells, 10), edges)
	if err != nil {
		b.Fatal(err)
	}
	circuit.Load(large)
	player, err := rollout.NewPlayer(&readout.Checkpoint{Task: readout.NewTask(large.Digest())}, rollout.Playing(rollout.Untrained))
	if err != nil {
		b.Fatal(err)
	}
	return player
}

func forEachPlayer(b *testing.B, measure func(*testing.B, rollout.Player)) {
	graph := benchCircuit(b)
	for _, set := range senses.Sets {
		b.Run(set, func(b *testing.B) { measure(b, published(b, graph, set)) })
	}
	b.Run("tenfold", func(b *testing.B) { measure(b, tenfold(b, graph)) })
}

func BenchmarkPlay(b *testing.B) {
	forEachPlayer(b, func(b *testing.B, player rollout.Player) {
		batch := rollout.Batch{Player: player, Courses: rollout.Courses(maze.FirstDemo, 512)}
		decisions := 0
		for b.Loop() {
			outcomes, _ := rollout.Play(batch, nil)
			decisions += rollout.Sum(outcomes).Decisions
		}
		b.ReportMetric(float64(b.Elapsed())/float64(decisions), "ns/decision")
	})
}

func BenchmarkLive(b *testing.B) {
	forEachPlayer(b, func(b *testing.B, player rollout.Player) {
		live, _ := rollout.NewLive(player, maze.FirstDemo)
		for b.Loop() {
			if live.Step(live.Action); live.Game.Status != maze.Playing {
				_ = live.Start(player, live.Game.Course+1)
			}
		}
	})
}
