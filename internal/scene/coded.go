package scene

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// A Painter draws one game as it stands. The canvas is valid until the next call.
type Painter func(Moment) *pixel.Canvas

// PainterOf gives the drawing of a game that a culture can play. A game with no drawing panics.
func PainterOf(coded game.Coded) Painter {
	switch g := coded.(type) {
	case *arena.Game:
		view := NewArena()
		return func(moment Moment) *pixel.Canvas { view.Draw(g, moment); return view.Canvas }
	case *pong.Game:
		view := NewPong()
		return func(moment Moment) *pixel.Canvas { view.Draw(g, moment); return view.Canvas }
	}
	panic(fmt.Sprintf("scene: no drawing of %T", coded))
}
