package rollout_test

import (
	"testing"

	"github.com/small-brains/small-brains/internal/fly/circuit"
	"github.com/small-brains/small-brains/internal/fly/maze"
	"github.com/small-brains/small-brains/internal/fly/rollout"
	"github.com/small-brains/small-brains/internal/fly/senses"
	"github.com/small-brains/small-brains/internal/shareddata"
)

func BenchmarkPlay(b *testing.B) {
	graph := circuit.Synthetic()
	if shareddata.Present() {
		graph = shareddata.Circuit(b)
	}
	for _, set := range senses.Sets {
		b.Run(set, func(b *testing.B) {
			batch := rollout.Batch{Player: published(b, graph, set), Courses: rollout.Courses(maze.FirstDemo, 512)}
			decisions := 0
			for b.Loop() {
				outcomes, _ := rollout.Play(batch, nil)
				decisions += rollout.Sum(outcomes).Decisions
			}
			b.ReportMetric(float64(b.Elapsed())/float64(decisions), "ns/decision")
		})
	}
}

func BenchmarkLive(b *testing.B) {
	player := published(b, circuit.Synthetic(), senses.Looming)
	live, _ := rollout.NewLive(player, maze.FirstDemo)
	for b.Loop() {
		if live.Step(live.Action); live.Game.Status != maze.Playing {
			_ = live.Start(player, live.Game.Course+1)
		}
	}
}
