package match

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/arcade/synth"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// A tally is a game so far, in terms common to the arena and Pong.
type tally struct{ ticks, successes, failures, shots int }

// A dishBoard is the arena or Pong.
type dishBoard struct {
	dishPlayer
	tally  func() tally
	detail func() string
	paint  func(scene.Moment) *pixel.Canvas
}

func arenaBoard(game *arena.Game, player dishPlayer) board {
	view := scene.NewArena()
	return &dishBoard{
		player,
		func() tally { return tally{game.Tick, game.Kills, game.Hits, game.Shots} },
		func() string { return fmt.Sprintf("shots %d, hits taken %d", game.Shots, game.Hits) },
		func(moment scene.Moment) *pixel.Canvas { view.Draw(game, moment); return view.Canvas },
	}
}

func pongBoard(game *pong.Game, player dishPlayer) board {
	view := scene.NewPong()
	return &dishBoard{
		player,
		func() tally { return tally{ticks: game.Tick, successes: game.Returns, failures: game.Misses} },
		func() string { return fmt.Sprintf("missed %d, best rally %d", game.Misses, game.LongestRally) },
		func(moment scene.Moment) *pixel.Canvas { view.Draw(game, moment); return view.Canvas },
	}
}

func (b *dishBoard) tick(sound speaker) {
	before := b.tally()
	b.move(sound)
	after := b.tally()
	if after.shots > before.shots {
		sound(synth.Shot, 0)
	}
	if after.successes > before.successes {
		sound(synth.Success, 0)
	}
	if after.failures > before.failures {
		sound(synth.Failure, 0)
	}
}

func (b *dishBoard) Over() bool     { return b.tally().ticks >= dishTicks }
func (b *dishBoard) Score() int     { return b.tally().successes }
func (b *dishBoard) Detail() string { return b.detail() }

func (b *dishBoard) draw(moment scene.Moment) *pixel.Canvas {
	moment.Feedback = b.feedback()
	return b.paint(moment)
}
