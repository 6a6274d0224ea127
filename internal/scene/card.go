package scene

import (
	"image"

	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// Card is the picture shown beside a link to the article, 1200 by 630 pixels. Its games are posed.
func Card() *image.RGBA {
	const width, height, zoom = 600, 315, 2
	card := Wallpaper(width, height)
	Title(card, 14+Width/2, 22, 4)
	pixel.Pen{Color: Mist, Scale: 2}.Centre(card, "What is really doing the work?", 14+Width/2, 68)
	garden := posedMaze()
	Frame(card, posedArena(), 14, height-Height-14, stone[6])
	Frame(card, pixel.Map(15*MazeCell, height-28, func(x, y int) pixel.Color {
		return garden.At(x+2*MazeCell, y+24)
	}), Width+26, 14, stone[6])
	return pixel.Map(zoom*width, zoom*height, func(x, y int) pixel.Color { return card.At(x/zoom, y/zoom) }).Image
}

// Wallpaper is a night sky with faint neurons, to set pictures and text on.
func Wallpaper(width, height int) *pixel.Canvas {
	const spacing = 130
	c := pixel.Map(width, height, func(x, y int) pixel.Color {
		return twilight.Dithered(0.08+0.24*float64(y)/float64(height), x, y)
	})
	for y := 0; y < height; y += spacing {
		for x := 0; x < width; x += spacing {
			neuron(c, x+int(spacing*pixel.Grain(x, y)), y+int(spacing*pixel.Grain(y, x+1)), 60, x+y*width, SensoryBlue,
				30)
		}
	}
	return c
}

// Title paints the project's name, centred on x, at a multiple of the font's size.
func Title(c *pixel.Canvas, x, y, scale int) {
	for depth, color := range [...]pixel.Color{impHide[1], fire[1], Cream} {
		pixel.Pen{Color: color, Scale: scale}.Centre(c, "SMALL BRAINS", x, y+(2-depth)*(scale+1)/2)
	}
}

// Frame pastes a picture inside a thin border.
func Frame(c, picture *pixel.Canvas, x, y int, border pixel.Color) {
	for _, edge := range [...][4]int{{0, -1, picture.Width, 1}, {0, picture.Height, picture.Width, 1},
		{-1, 0, 1, picture.Height}, {picture.Width, 0, 1, picture.Height}} {
		c.Box(x+edge[0], y+edge[1], edge[2], edge[3], border, pixel.Solid)
	}
	c.Paste(picture, x, y)
}

func posedArena() *pixel.Canvas {
	game := arena.New(setting.Defaults[arena.Rules](), 1)
	game.Heading = -15
	game.Imps[0] = arena.Imp{Alive: true, Bearing: -23, Distance: 2.6}
	game.Imps[1] = arena.Imp{Alive: true, Bearing: 27, Distance: 6.2}
	view := NewArena()
	view.Draw(game, Moment{Between: 1})
	game.Shots++
	view.Draw(game, Moment{Between: 1})
	return view.Canvas
}

func posedMaze() *pixel.Canvas {
	rules := setting.Defaults[maze.Rules]()
	layout := maze.Fixed()
	game := new(maze.Game)
	game.Start(layout, &rules, 1)
	game.Player, game.Heading = layout.At(11, 12), maze.Right
	for x := 1; x <= 11; x++ {
		game.SetPellet(layout.At(x, 12), maze.NoPellet)
	}
	game.SetPellet(layout.At(14, 12), maze.Power)
	game.SetPellet(layout.At(5, 4), maze.Power)
	for i, cell := range [...]maze.Cell{layout.At(7, 12), layout.At(13, 7), layout.At(7, 6)} {
		game.Ghosts[i] = maze.Ghost{Cell: cell}
	}
	view := NewMaze()
	view.Draw(game, Moment{Between: 1})
	return view.Canvas
}
