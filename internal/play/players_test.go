package play_test

import (
	"testing"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/public"
)

func published(t testing.TB, circuit *graph.Graph, set string) play.Player {
	t.Helper()
	checkpoint, err := public.Checkpoint(circuit.Digest(), set)
	if err != nil {
		t.Fatal(err)
	}
	player, err := play.NewPlayer(checkpoint, play.Playing(play.Trained))
	if err != nil {
		t.Fatal(err)
	}
	return player
}
