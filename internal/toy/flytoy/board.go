package flytoy

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// The board is the top left corner of a maze's grid, so many tiles across and down.
const (
	BoardWidth  = 13
	BoardHeight = 11
)

// The fly starts in the middle row. No tile of that row is as far from it as the second ghost, so a reader
// who drags the first ghost along the row changes only how near the nearest one is.
var boardLayout = sync.OnceValue(func() *maze.Layout {
	return maze.Draw(`
		#############
		#_____#_____#
		#_###_#_###_#
		#_#_________#
		#_#_#_###_#_#
		#___________#
		#_###_###_#_#
		#___#_______#
		#_#_#_#_###_#
		#_____#_____#
		#############`)
})

// The pieces are the fly, then the ghosts, then the pellets.
const (
	boardGhosts  = 2
	boardPellets = 3
	boardPieces  = 1 + boardGhosts + boardPellets
)

// A Board is an arrangement of pieces for the fly to sense. Its ghosts face the fly.
type Board struct {
	Senses  string `json:"senses" default:"looming" options:"classic,looming,lookahead" label:"Senses" help:"which set of senses the fly has"`
	Heading string `json:"heading" default:"right" options:"up,right,down,left" label:"The fly faces" help:"the direction of its last step"`
	Fright  int    `json:"fright" default:"0" range:"0,39" unit:"ticks" label:"Ghosts frightened for" help:"ticks left of a power pellet"`
	Pieces  []int  `json:"pieces" default:"5,5,8,5,1,9,5,1,1,3,9,9" range:"0,12" label:"Pieces" help:"x and y of the fly, of two ghosts and of three pellets"`
}

func (b *Board) cells() (cells [boardPieces]maze.Cell, err error) {
	if len(b.Pieces) != 2*boardPieces {
		return cells, fmt.Errorf("pieces must be %d numbers, not %d", 2*boardPieces, len(b.Pieces))
	}
	for i := range cells {
		x, y := b.Pieces[2*i], b.Pieces[2*i+1]
		if cells[i] = boardLayout().At(x, y); cells[i] == maze.None {
			return cells, fmt.Errorf("pieces puts one in the hedge, at %d, %d", x, y)
		}
	}
	return cells, nil
}

// Move takes a piece to the corridor nearest a point, in tiles. The fly turns the way it was moved.
func (b *Board) Move(piece int, x, y float64) error {
	cells, err := b.cells()
	if err != nil {
		return err
	}
	layout, from := boardLayout(), cells[piece]
	gap := func(cell maze.Cell) float64 {
		cellX, cellY := layout.XY(cell)
		return math.Hypot(float64(cellX)-x, float64(cellY)-y)
	}
	to := from
	for cell := range maze.Cell(layout.Cells) { //nolint:gosec // a layout has at most 254 cells
		if gap(cell) < gap(to) {
			to = cell
		}
	}
	b.Pieces[2*piece], b.Pieces[2*piece+1] = layout.XY(to)
	if piece == 0 && to != from {
		b.Heading = toward(layout, to, from).Reverse().String()
	}
	return nil
}

// toward is the first step of a shortest path.
func toward(layout *maze.Layout, from, to maze.Cell) (best maze.Direction) {
	steps, distance := layout.Steps(from), layout.From(to)
	for d := range maze.Direction(maze.Directions) {
		if distance[steps[d]] < distance[steps[best]] {
			best = d
		}
	}
	return best
}

// Game sets the pieces out.
func (b *Board) Game() (*maze.Game, error) {
	cells, err := b.cells()
	if err != nil {
		return nil, err
	}
	game, layout := new(maze.Game), boardLayout()
	game.Start(layout, new(setting.Defaults[maze.Rules]()), 1)
	game.Player, game.Fright = cells[0], b.Fright
	game.Heading = maze.Direction(slices.Index(graph.Channels, b.Heading)) //nolint:gosec // a checked option
	for i := range game.Ghosts {
		game.Ghosts[i] = maze.Ghost{Cell: maze.None, Release: 1}
	}
	for i, cell := range cells[1:][:boardGhosts] {
		game.Ghosts[i] = maze.Ghost{Cell: cell, Heading: toward(layout, cell, game.Player), Frightened: b.Fright > 0}
	}
	for _, cell := range cells[1+boardGhosts:] {
		game.SetPellet(cell, maze.Plain)
	}
	return game, nil
}

// Observe is what the fly senses of a game, and the settings of its senses.
func (b *Board) Observe(game *maze.Game) (seen senses.Observation, settings senses.Settings, err error) {
	settings = setting.Defaults[senses.Settings]()
	settings.Set = b.Senses
	encoder, err := senses.NewEncoder(settings)
	if err == nil {
		encoder.Observe(game, &seen)
	}
	return seen, settings, err
}
