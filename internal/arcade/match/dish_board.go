package match

import (
	"github.com/small-brains/small-brains/internal/arcade/synth"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// A dishBoard is the arena or Pong.
type dishBoard struct {
	dishPlayer
	game  game.Coded
	paint scene.Painter
}

func newDishBoard(g game.Coded, player dishPlayer) board {
	return &dishBoard{player, g, scene.PainterOf(g)}
}

func (b *dishBoard) tick(sound speaker) {
	before := b.game.Tally()
	b.move(sound)
	after := b.game.Tally()
	if after.Shots > before.Shots {
		sound(synth.Shot, 0)
	}
	if after.Successes > before.Successes {
		sound(synth.Success, 0)
	}
	if after.Failures > before.Failures {
		sound(synth.Failure, 0)
	}
}

func (b *dishBoard) Over() bool     { return b.game.Tally().Ticks >= dishTicks }
func (b *dishBoard) Score() int     { return b.game.Tally().Successes }
func (b *dishBoard) Detail() string { return b.game.Detail() }

func (b *dishBoard) draw(moment scene.Moment) *pixel.Canvas {
	moment.Feedback = b.feedback()
	return b.paint(moment)
}
