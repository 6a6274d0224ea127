package scene

import (
	"image"
	"math"
	"sync"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// A garden is the part of a maze that never moves: hedges, paths and the ghosts' crypt.
type garden struct {
	tiles   [maze.Height][maze.Width]maze.Tile
	picture *pixel.Canvas
}

// Hedges are drawn in patches that reach between the centres of four tiles, so that sixteen shapes
// give every end, bend and crossing. A shape has a bit for each corner that is a wall.
const (
	topLeft = 1 << iota
	topRight
	bottomLeft
	bottomRight
	patchShapes
	patchVariants = 4
)

var patches = sync.OnceValue(func() (all [patchShapes][patchVariants]*pixel.Canvas) {
	for shape := range all {
		for variant := range all[shape] {
			all[shape][variant] = pixel.Map(MazeCell, MazeCell, func(x, y int) pixel.Color {
				return patchAt(shape, variant, x, y)
			})
		}
	}
	return all
})

// fromHedge is a pixel's offset from the nearest point of the lines that join a patch's walls.
func fromHedge(shape, x, y int) (dx, dy float64) {
	if shape == patchShapes-1 {
		return 0, 0
	}
	dx, dy = MazeCell, MazeCell
	for corner := range 4 {
		if shape>>corner&1 == 0 {
			continue
		}
		offX, offY := float64(x-corner%2*MazeCell)+0.5, float64(y-corner/2*MazeCell)+0.5
		joinsAcross, joinsDown := float64(shape>>(corner^1)&1), float64(shape>>(corner^2)&1)
		for _, offset := range [...][2]float64{{offX * (1 - joinsAcross), offY}, {offX, offY * (1 - joinsDown)}} {
			if offset[0]*offset[0]+offset[1]*offset[1] < dx*dx+dy*dy {
				dx, dy = offset[0], offset[1]
			}
		}
	}
	return dx, dy
}

// leafAt is how a pixel's tuft of leaves lights it, from −1 to 1. Tufts repeat at a patch's edges.
func leafAt(variant, x, y int) float64 {
	const tuft = 4
	row := y / tuft
	x += row % 2 * tuft / 2
	column := x / tuft % (MazeCell / tuft)
	if column == 0 {
		variant = 0
	}
	lighting := [tuft][tuft]float64{
		{-0.3, 0.7, 0.5, -0.5}, {0.4, 0.8, 0.3, 0}, {0, 0.2, 0, -0.4}, {-0.8, -0.3, -0.5, -0.9},
	}
	return 0.6*lighting[y%tuft][x%tuft] + 0.8*(pixel.Grain(column+8*variant, row)-0.5)
}

func patchAt(shape, variant, x, y int) pixel.Color {
	dx, dy := fromHedge(shape, x, y)
	leaf := leafAt(variant, x, y)
	distance := math.Hypot(dx, dy)
	switch edge := distance - 5.3 - 0.9*leaf; {
	case edge < 0 && dy > 2:
		return moss.At(0.4 + 0.16*leaf - 0.035*dy) // the side that faces the viewer
	case edge < -1.2:
		return moss.At(0.6 + 0.2*leaf - 0.012*(dx+dy))
	case edge < 0:
		return moss.At(0.58 + 0.2*leaf - 0.035*dx - 0.05*dy)
	case edge < 1, edge < 2.4 && dy > 2:
		return Night
	}
	if pixel.Grain(x/2+16*variant, y+16*shape) < 0.05 {
		return twilight[3].Mix(stone[2], 150)
	}
	return twilight[2].Mix(stone[1], 128)
}

// tend repaints the garden if a layout is not the one that it shows, and reports whether it did.
func (g *garden) tend(layout *maze.Layout) bool {
	before := g.tiles
	for y := range maze.Height {
		for x := range maze.Width {
			g.tiles[y][x] = layout.Tile(x, y)
		}
	}
	if g.tiles == before {
		return false
	}
	var crypt image.Rectangle
	for y := range maze.Height + 1 {
		for x := range maze.Width + 1 {
			shape := 0
			for corner := range 4 {
				if layout.Tile(x-1+corner%2, y-1+corner/2) == maze.Wall {
					shape |= 1 << corner
				}
			}
			g.picture.Paste(patches()[shape][int(pixel.Grain(x, y)*patchVariants)], x*MazeCell-MazeCell/2,
				y*MazeCell-MazeCell/2)
			if layout.Tile(x, y) == maze.Chamber {
				crypt = crypt.Union(image.Rect(x*MazeCell, y*MazeCell, (x+1)*MazeCell, (y+1)*MazeCell))
			}
		}
	}
	g.plantFlowers()
	if !crypt.Empty() {
		g.buildCrypt(layout, crypt)
	}
	return true
}

func (g *garden) plantFlowers() {
	for y, row := range &g.tiles {
		for x, tile := range row {
			if chance := pixel.Grain(y, x); tile == maze.Wall && chance < 0.16 {
				atX, atY := x*MazeCell+6+int(25*chance), y*MazeCell+5+int(3*pixel.Grain(x, y))
				petal := [...]pixel.Color{twilight[9], glass[3]}[(x+y)%2]
				g.picture.Box(atX-1, atY, 3, 1, petal, 220)
				g.picture.Box(atX, atY-1, 1, 3, petal, 220)
				g.picture.Dot(atX, atY, Cream, 170)
			}
		}
	}
}

// buildCrypt walls the chamber in stone, with a barred gate for its door.
func (g *garden) buildCrypt(layout *maze.Layout, chamber image.Rectangle) {
	walls, floor := chamber.Inset(2-MazeCell), chamber.Inset(-3)
	for y := walls.Min.Y; y < walls.Max.Y; y++ {
		for x := walls.Min.X; x < walls.Max.X; x++ {
			var color pixel.Color
			switch at, tile := image.Pt(x, y), layout.Tile(x/MazeCell, y/MazeCell); {
			case tile == maze.Corridor:
				continue
			case at.In(floor), tile == maze.Door:
				color = twilight.Dithered(0.3+0.3*float64(y-floor.Min.Y)/float64(floor.Dy()), x, y)
				if row := y % MazeCell; !at.In(floor) && (x%3 == 0 && row > 2 || row == 5 || row == 10) {
					color = twilight[9].Mix(Cream, pixel.Share(0.5-0.04*float64(row)))
				}
			case !at.In(walls.Inset(1)), at.In(floor.Inset(-1)):
				color = Night
			case y >= walls.Max.Y-5:
				color = stone.At(brickAt(x, y+wallTop) - 0.05)
			case y == walls.Min.Y+1, y == walls.Max.Y-6, x == walls.Min.X+1:
				color = stone[7]
			default:
				color = stone.At(brickAt(x, y+wallTop) + 0.28)
			}
			g.picture.Dot(x, y, color, pixel.Solid)
		}
	}
}
