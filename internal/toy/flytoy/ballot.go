package flytoy

import (
	"math/bits"
	"slices"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
)

// sampledMoves is how many moves a ballot draws.
const sampledMoves = 40

// A Ballot is four scores turned into chances at a temperature, and some moves drawn by those chances.
type Ballot struct {
	Scores  mazegame.Votes `json:"scores"`
	Chances mazegame.Votes `json:"chances"`
	Moves   []int          `json:"moves"`
}

// NewBallot uses the same draws for a seed whatever the scores, so a small change alters few moves.
func NewBallot(scores mazegame.Votes, temperature float64, seed int) Ballot {
	b := Ballot{Scores: scores}
	num.Softmax(b.Chances[:], scores[:], float32(temperature))
	rand := num.NewRand(seed)
	for range sampledMoves {
		const margin = 1e-6 // keeps a draw off the ends, where a move of no chance could be taken
		b.Moves = append(b.Moves, num.Pick(b.Chances[:], float32(margin+(1-2*margin)*rand.Float64())))
	}
	return b
}

// A close call is a fork whose favourite has a chance in this range, at a temperature of 1. With a dead
// heat the temperature would change nothing.
const leastFavoured, mostFavoured = 0.6, 0.85

// PlayToCloseCall plays a course until its first close call after the ghosts are out. Failing that, it
// stops at the course's last decision.
func PlayToCloseCall(live *play.Live) maze.Game {
	const firstTick = 40
	for {
		game, chances := *mazegame.Board(live.Game), mazegame.Votes{}
		num.Softmax(chances[:], live.Scores, 1)
		exits := bits.OnesCount8(game.Layout.Exits(game.Player))
		favoured := slices.Max(chances[:])
		if game.Tick >= firstTick && exits > 2 && favoured >= leastFavoured && favoured <= mostFavoured {
			return game
		}
		if live.Step(live.Action); live.Done {
			return game
		}
	}
}
