package scene

import (
	"image"
	"math"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/scene/pixel"
)

// The maze's measures, in pixels. Tile x, y has its top left corner at x·MazeCell, y·MazeCell.
const (
	MazeCell   = 16
	MazeWidth  = maze.Width * MazeCell
	MazeHeight = maze.Height * MazeCell
)

// Frightened ghosts blink once fewer than warningTicks of fright are left.
const warningTicks = 10

// Maze shows a fruit fly in a hedge maze at night. Pellets are grains of sugar, power pellets are
// bananas, and the ghosts are a bat, a spider and a burning skull. It also draws a game arranged by hand.
type Maze struct {
	// Canvas is the picture that Draw paints.
	Canvas *pixel.Canvas

	time      timeline
	garden    garden
	seen, was maze.Game // at the previous frame, and a tick before the latest
	feast     flash     // a power pellet or a ghost was eaten
	feastAt   image.Point
	offered   [2]int // the course and tick of the previous call
	replanted flash
	ended     float64 // how far the verdict has faded in
}

// NewMaze makes a view of the maze.
func NewMaze() *Maze {
	return &Maze{
		Canvas: pixel.NewCanvas(MazeWidth, MazeHeight), garden: garden{picture: pixel.NewCanvas(MazeWidth, MazeHeight)},
	}
}

// Draw paints a frame.
func (v *Maze) Draw(game *maze.Game, moment Moment) *image.RGBA {
	if v.racing(game, moment.Clock) {
		return v.Canvas.Image
	}
	restarted := v.time.advance(game.Tick, moment)
	if v.garden.tend(game.Layout) || restarted {
		v.seen, v.was, v.feast = *game, *game, flash{}
	}
	if game.Tick != v.seen.Tick {
		v.was = v.seen
		if (game.GhostsEaten > v.seen.GhostsEaten || game.Fright > v.seen.Fright) && v.feast.light(v.time.Clock) {
			v.feastAt = centreOf(game.Layout, game.Player)
		}
	}
	v.seen = *game

	v.Canvas.Paste(v.garden.picture, 0, 0)
	v.drawPellets(game)
	v.drawFly(game)
	for i := range game.Ghosts {
		v.drawGhost(game, i)
	}
	v.drawFeast()
	v.drawVerdict(game)
	return v.Canvas.Image
}

// racing is whether courses go by so fast that the previous picture must stand, lest the hedges flicker.
// A course at its start, or one that has stopped, is always shown.
func (v *Maze) racing(game *maze.Game, clock float64) bool {
	previous := v.offered
	v.offered = [2]int{game.Course, game.Tick}
	return game.Course != v.seen.Course && !v.replanted.light(clock) && game.Tick > 0 && v.offered != previous
}

func centreOf(layout *maze.Layout, cell maze.Cell) image.Point {
	x, y := layout.XY(cell)
	return image.Pt(x*MazeCell+MazeCell/2, y*MazeCell+MazeCell/2)
}

// between is the point reached on a step from one cell to the next; a longer move is a jump.
func (v *Maze) between(layout *maze.Layout, from, to maze.Cell) image.Point {
	end := centreOf(layout, to)
	back := centreOf(layout, from).Sub(end)
	if back.X*back.X+back.Y*back.Y != MazeCell*MazeCell {
		return end
	}
	return end.Add(back.Mul(pixel.Round(MazeCell * (1 - v.time.Between))).Div(MazeCell))
}

func (v *Maze) drawPellets(game *maze.Game) {
	c, art := v.Canvas, sprites()
	for i := range game.Layout.Cells {
		cell := maze.Cell(i) //nolint:gosec // a layout has at most 254 cells
		pellet := game.Pellet(cell)
		if cell == game.Player && v.time.Between < 0.5 {
			pellet = v.was.Pellet(cell) // the fly has not reached it yet
		}
		switch at := centreOf(game.Layout, cell); pellet {
		case maze.Plain:
			c.Stamp(art.sugar, at.X, at.Y, 215)
		case maze.Power:
			c.Glow(at.X, at.Y, 14+1.5*math.Sin(3*v.time.Clock+float64(i)), MotorOrange, 16)
			c.Stamp(art.banana, at.X, at.Y, pixel.Solid)
		case maze.NoPellet:
		}
	}
}

func (v *Maze) drawFly(game *maze.Game) {
	at := v.between(game.Layout, v.was.Player, game.Player)
	v.Canvas.Glow(at.X, at.Y, 23, Gold, 17)
	wings := v.time.beat(14, 2)
	if game.Status == maze.Caught {
		wings = 1
	}
	v.Canvas.Stamp(sprites().fly[game.Heading%maze.Directions][wings], at.X, at.Y, pixel.Solid)
}

func (v *Maze) drawGhost(game *maze.Game, i int) {
	ghost := game.Ghosts[i]
	if ghost.Cell == maze.None {
		return
	}
	c, art := v.Canvas, sprites()
	at, pose := v.between(game.Layout, v.was.Ghosts[i].Cell, ghost.Cell), (v.time.beat(4, 2)+i)%2
	switch {
	case !game.Released(i):
		c.Stamp(art.huntingGhosts[i][0], at.X, at.Y, 110)
	case ghost.Frightened:
		sprite := art.frightenedGhosts[i][pose]
		if game.Fright < warningTicks && v.time.beat(4, 2) == 1 {
			sprite = art.huntingGhosts[i][pose]
		}
		c.Stamp(sprite, at.X, at.Y, pixel.Solid)
		c.Stamp(art.sweat, at.X+9, at.Y-8+pose, pixel.Solid)
		c.Stamp(art.sweat, at.X-10, at.Y-7-pose, pixel.Solid)
	default:
		c.Glow(at.X, at.Y, 17, pixel.Hex(ghostKinds[i].coat[2]), 18)
		c.Stamp(art.huntingGhosts[i][pose], at.X, at.Y, pixel.Solid)
	}
}

func (v *Maze) drawFeast() {
	if left := v.feast.level(v.time.Clock, 0.6); left > 0 {
		ring(v.Canvas, v.feastAt, 8+26*(1-left*left), 0, Gold, pixel.Share(2*left))
	}
}

// ring paints a circle of sparks, turned by an angle in radians.
func ring(c *pixel.Canvas, centre image.Point, radius, turn float64, color pixel.Color, alpha pixel.Alpha) {
	const sparks = 14
	for spark := range sparks {
		sin, cos := math.Sincos(turn + 2*math.Pi*float64(spark)/sparks)
		c.Box(centre.X-1+pixel.Round(radius*cos), centre.Y-1+pixel.Round(radius*sin), 2, 2, color, alpha)
	}
}

// drawVerdict rings the fly once a course has ended, and says how it did.
func (v *Maze) drawVerdict(game *maze.Game) {
	if game.Status == maze.Playing {
		v.ended = 0
		return
	}
	v.ended += (1 - v.ended) * v.time.ease(0.25)
	word := [...]string{maze.Caught: "CAUGHT", maze.Cleared: "CLEARED!", maze.TimedOut: "TIME IS UP"}[game.Status]
	color := [...]pixel.Color{maze.Caught: impHide[4], maze.Cleared: Gold, maze.TimedOut: Mist}[game.Status]
	at := centreOf(game.Layout, game.Player)
	ring(v.Canvas, at, 30-14*v.ended, v.time.Clock, color, pixel.Share(v.ended))
	y := at.Y - 34
	if y < 4 {
		y = at.Y + 21
	}
	tag(v.Canvas, word, min(max(at.X, 36), MazeWidth-36), y, color, v.ended)
}
