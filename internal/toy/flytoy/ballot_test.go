package flytoy

import (
	"math"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/play"
)

func TestBallotsDrawMovesByTheirChances(t *testing.T) {
	const seeds = 250
	scores := mazegame.Votes{0, float32(math.Log(2)), float32(math.Log(3)), float32(math.Log(4))}
	var shares [maze.Directions]float64
	for seed := range seeds {
		for _, move := range NewBallot(scores, 1, seed).Moves {
			shares[move] += 1.0 / (seeds * sampledMoves)
		}
	}
	for d, share := range shares {
		if want := float64(d+1) / 10; math.Abs(share-want) > 0.02 {
			t.Errorf("direction %d has %.3f of the draws, want %g", d, share, want)
		}
	}
}

func TestACloseCallComesWithItsOwnScores(t *testing.T) {
	player := publishedPlayer(t, "")
	found, err := play.NewLive(player, game.FirstDemo)
	check(t, err)
	board := PlayToCloseCall(found)
	replay, err := play.NewLive(player, game.FirstDemo)
	check(t, err)
	for range board.Tick {
		replay.Step(replay.Action)
	}
	if board.Status != maze.Playing || mazegame.Board(replay.Game).Player != board.Player ||
		!slices.Equal(replay.Scores, found.Scores) {
		t.Errorf("at tick %d (%s) the scores are %v, and a replay's are %v", board.Tick, board.Status, found.Scores,
			replay.Scores)
	}
}
