package play_test

import (
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/shareddata"
)

func benchCircuit(b *testing.B) *graph.Graph {
	if shareddata.Present() {
		return shareddata.Circuit(b)
	}
	return graph.Synthetic()
}

// tenfold is an untrained fly on ten copies of a circuit, which keeps a real one's edges a cell.
func tenfold(b *testing.B, circuit *graph.Graph) play.Player {
	var edges []graph.Edge
	for offset := 0; offset < 10*len(circuit.Cells); offset += len(circuit.Cells) {
		for _, edge := range circuit.Edges {
			edges = append(edges, graph.Edge{offset + edge.Pre(), offset + edge.Post(), edge.Contacts()})
		}
	}
	large, err := graph.New("", nil, slices.Repeat(circuit.Cells, 10), edges)
	if err != nil {
		b.Fatal(err)
	}
	player, err := play.NewPlayer(play.NewTask(mazegame.Defaults(), job.Refer(large)), readout.Readout{},
		play.Playing(play.Untrained))
	if err != nil {
		b.Fatal(err)
	}
	return player
}

func forEachPlayer(b *testing.B, measure func(*testing.B, play.Player)) {
	circuit := benchCircuit(b)
	for _, set := range senses.Sets {
		b.Run(set, func(b *testing.B) { measure(b, published(b, circuit, set)) })
	}
	b.Run("tenfold", func(b *testing.B) { measure(b, tenfold(b, circuit)) })
}

func BenchmarkPlay(b *testing.B) {
	forEachPlayer(b, func(b *testing.B, player play.Player) {
		batch := play.Batch{Player: player, Courses: play.Courses(game.FirstDemo, 512)}
		decisions := 0
		for b.Loop() {
			outcomes, _ := play.Play(batch, nil)
			decisions += mazegame.Sum(outcomes).Decisions
		}
		b.ReportMetric(float64(b.Elapsed())/float64(decisions), "ns/decision")
	})
}

func BenchmarkLive(b *testing.B) {
	forEachPlayer(b, func(b *testing.B, player play.Player) {
		live, _ := play.NewLive(player, game.FirstDemo)
		for b.Loop() {
			if live.Step(live.Action); live.Done {
				_ = live.Start(player, live.Course+1)
			}
		}
	})
}
