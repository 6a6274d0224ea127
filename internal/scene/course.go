package scene

import (
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// PainterOfCourse gives the drawing of a game that a circuit plays. One with none of its own shows its senses.
func PainterOfCourse(played game.Game, spec game.Spec) Painter {
	switch spec.Name {
	case pong.Name:
		return PainterOf(&played.(*pong.Course).Game)
	case arena.Name:
		return PainterOf(&played.(*arena.Course).Game)
	case game.Default:
		view := NewMaze()
		return func(moment Moment) *pixel.Canvas { view.Draw(mazegame.Board(played), moment); return view.Canvas }
	}
	return senseBars(played, spec)
}

func senseBars(played game.Game, spec game.Spec) Painter {
	canvas, count := pixel.NewCanvas(Width, Height), len(spec.Channels)
	seen := make([]float32, count+len(spec.Bypass))
	return func(Moment) *pixel.Canvas {
		played.Observe(seen)
		canvas.Box(0, 0, Width, Height, Night, pixel.Solid)
		for i, value := range seen[:count] {
			height := pixel.Round(float64(value) * Height)
			canvas.Box(i*Width/count, Height-height, max(1, Width/count-1), height, SensoryBlue, pixel.Solid)
		}
		return canvas
	}
}
