package play_test

import (
	"testing"

	_ "github.com/small-brains/small-brains/internal/game/all"
	"github.com/small-brains/small-brains/internal/job"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/public"
)

func published(t testing.TB, circuit *graph.Graph, set string) play.Player {
	t.Helper()
	checkpoint, err := public.Checkpoint(job.Refer(circuit), set)
	if err != nil {
		t.Fatal(err)
	}
	player, err := checkpoint.Player(play.Playing(play.Trained))
	if err != nil {
		t.Fatal(err)
	}
	return player
}
