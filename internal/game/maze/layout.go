// Package maze is the fly's game: generated layouts with their distances, and the rules of a tick.
package maze

// The grid, with x rightward and y downward.
const (
	Width  = 19
	Height = 21
)

// A Direction is up, right, down or left. Ties go to the lowest.
type Direction uint8

// The directions.
const (
	Up Direction = iota
	Right
	Down
	Left
	Directions = 4
)

// Reverse is the opposite direction.
func (d Direction) Reverse() Direction { return d ^ 2 }

// String is "up", "right", "down" or "left".
func (d Direction) String() string { return [Directions]string{"up", "right", "down", "left"}[d&3] }

var gridStep = [Directions]int{-Width, 1, Width, -1}

// A Tile is what stands at a grid position.
type Tile uint8

// The tiles. Door and Chamber are open to ghosts only.
const (
	Wall Tile = iota
	Corridor
	Door
	Chamber
)

// A Cell numbers the tiles that are not walls, in row-major order.
type Cell uint8

// None is the cell beyond a wall. It is [Far] from everything.
const None Cell = 255

// Far is the distance to what cannot be reached.
const Far = 255

// A Row holds one byte for each cell, so that indexing it with a Cell needs no bounds check.
type Row = [256]uint8

// A Pellet is what lies on a cell.
type Pellet uint8

// The pellets.
const (
	NoPellet Pellet = iota
	Plain
	Power
)

// Ghosts is the number of ghosts.
const Ghosts = 3

// A Layout is a maze before play. It holds 64 KB of distances, so reuse it; games only read it.
type Layout struct {
	distances [256]Row
	// Cells counts the tiles that are not walls.
	Cells int
	// Start is the nominal start.
	Start Cell
	Homes [Ghosts]Cell

	tiles     [Width * Height]Tile
	cellAt    [Width * Height]Cell
	position  [256]uint16
	pellets   [256]Pellet
	steps     [256][Directions]Cell
	ghostStep [256][Directions]Cell
	// These have bit d set where steps[cell][d], or ghostStep[cell][d], is a cell.
	exits, ghostExits Row
	corners           [Ghosts]Cell
}

// Tile is what stands at x, y; everything outside the grid is wall.
func (l *Layout) Tile(x, y int) Tile {
	if x < 0 || x >= Width || y < 0 || y >= Height {
		return Wall
	}
	return l.tiles[y*Width+x]
}

// At is the cell at x, y, or None.
func (l *Layout) At(x, y int) Cell {
	if l.Tile(x, y) == Wall {
		return None
	}
	return l.cellAt[y*Width+x]
}

// XY is a cell's grid position.
func (l *Layout) XY(cell Cell) (x, y int) {
	return int(l.position[cell] % Width), int(l.position[cell] / Width)
}

// IsCorridor is whether the player may stand on a cell.
func (l *Layout) IsCorridor(cell Cell) bool {
	return cell != None && l.tiles[l.position[cell]] == Corridor
}

// Steps are the cells that the player can step to, with None toward a wall or the door.
func (l *Layout) Steps(from Cell) *[Directions]Cell { return &l.steps[from] }

// Exits has bit d set for each direction in which the player can step.
func (l *Layout) Exits(from Cell) uint8 { return l.exits[from] }

// GhostSteps are the cells that a ghost can step to.
func (l *Layout) GhostSteps(from Cell) *[Directions]Cell { return &l.ghostStep[from] }

// From holds the shortest distances from a cell. They pass the door, but as the house is a dead end
// no path between corridor cells does.
func (l *Layout) From(cell Cell) *Row { return &l.distances[cell] }

// index numbers the cells and links them, once the tiles are final.
func (l *Layout) index() {
	l.Cells, l.Homes = 0, [Ghosts]Cell{None, None, None}
	homes := 0
	for at, tile := range l.tiles {
		l.cellAt[at] = None
		if tile == Wall {
			continue
		}
		cell := Cell(l.Cells)
		l.cellAt[at], l.position[cell] = cell, uint16(at)
		l.Cells++
		if tile == Chamber && homes < Ghosts {
			l.Homes[homes] = cell
			homes++
		}
	}
	for cell, at := range l.position[:l.Cells] {
		var exits, ghostExits uint8
		for d, step := range gridStep {
			beyond := int(at) + step
			tile, next := l.tiles[beyond], l.cellAt[beyond]
			l.ghostStep[cell][d] = next
			ghostExits |= min(1, uint8(tile)) << d
			if tile != Corridor {
				next = None
			}
			l.steps[cell][d] = next
			exits |= min(1, uint8(None-next)) << d
		}
		l.exits[cell], l.ghostExits[cell] = exits, ghostExits
	}
	l.steps[None] = [Directions]Cell{None, None, None, None}
	l.corners = [Ghosts]Cell{l.At(1, 1), l.At(Width-2, 1), l.At(1, Height-2)}
}
