package rollout_test

import (
	"testing"

	"github.com/small-brains/small-brains/internal/fly/circuit"
	"github.com/small-brains/small-brains/internal/fly/rollout"
	"github.com/small-brains/small-brains/public"
)

func published(t testing.TB, graph *circuit.Circuit, set string) rollout.Player {
	t.Helper()
	checkpoint, err := public.Checkpoint(graph.Digest(), set)
	if err != nil {
		t.Fatal(err)
	}
	player, err := rollout.NewPlayer(checkpoint, rollout.Playing(rollout.Trained))
	if err != nil {
		t.Fatal(err)
	}
	return player
}
