package flyfig

import (
	"image"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/scene"
	"github.com/small-brains/small-brains/internal/scene/pixel"
	"github.com/small-brains/small-brains/internal/toy/flytoy"
)

type boardMove struct {
	Board flytoy.Board `json:"board"`
	Piece int          `json:"piece"`
	// X and Y are in tiles.
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type boardLook struct {
	Board flytoy.Board           `json:"board"`
	View  api.Handle[scene.Maze] `json:"view"`
}

type boardSensed struct {
	Pixels api.Pixels `json:"pixels"`
	Tiles  [2]int     `json:"tiles"`
	Seen   api.Floats `json:"seen"`
}

func init() {
	api.ExportSettings[flytoy.Board]("senses")
	api.Export("senses.view", func(api.None) (api.Handle[scene.Maze], error) { return api.Hold(scene.NewMaze()), nil })
	api.Export("senses.move", func(args boardMove) (flytoy.Board, error) {
		err := args.Board.Move(args.Piece, args.X, args.Y)
		return args.Board, err
	})
	api.Export("senses.look", lookAtBoard)
}

func lookAtBoard(args boardLook) (boardSensed, error) {
	game, err := args.Board.Game()
	if err != nil {
		return boardSensed{}, err
	}
	seen, settings, err := args.Board.Observe(game)
	args.View.Value.Draw(game, scene.Moment{Between: 1})
	picture := cropMaze(args.View.Value, image.Rect(0, 0, flytoy.BoardWidth, flytoy.BoardHeight))
	return boardSensed{picture, [2]int{flytoy.BoardWidth, flytoy.BoardHeight}, sensesInUse(&seen, settings)}, err
}

// cropMaze cuts some tiles out of a view's latest picture. What lies beyond the maze is night.
func cropMaze(view *scene.Maze, tiles image.Rectangle) api.Pixels {
	crop := pixel.NewCanvas(tiles.Dx()*scene.MazeCell, tiles.Dy()*scene.MazeCell)
	crop.Box(0, 0, crop.Width, crop.Height, scene.Night, pixel.Solid)
	crop.Paste(view.Canvas, -tiles.Min.X*scene.MazeCell, -tiles.Min.Y*scene.MazeCell)
	return api.PixelsOf(crop.Image)
}

// sensesInUse leaves the escape inputs out where the fly has none.
func sensesInUse(seen *senses.Observation, settings senses.Settings) api.Floats {
	if settings.Escape() == senses.EscapeNone {
		return seen[:senses.Count]
	}
	return seen[:]
}
