package maze

import (
	"math/bits"

	"github.com/small-brains/small-brains/internal/num"
)

const (
	houseLeft, houseRight = 7, 11
	houseTop, houseBottom = 9, 11
	doorX                 = 9
	porchY                = houseTop - 1
	houseCells            = 4
	// Loops are opened until one open cell in this many is a junction.
	cellsPerJunction = 5
	powerPellets     = 6
)

var stepX, stepY = [Directions]int{0, 1, 0, -1}, [Directions]int{-1, 0, 1, 0}

// A Generator makes layouts, reusing its memory. The zero value is ready.
type Generator struct {
	surveyor
	open grid
	// diggable is where a wall may be opened.
	diggable grid
	rand     num.Rand
}

// Generate fills dst with the maze of a course.
func (g *Generator) Generate(dst *Layout, course int) {
	g.rand = num.NewRand(course, layoutStream)
	// A cell number is one byte. Mazes have about 200 cells, so one in billions is drawn again.
	for g.dig(); g.open.size()+houseCells >= int(None); {
		g.dig()
	}
	dst.tiles = [Width * Height]Tile{}
	for y, row := range g.open {
		for ; row != 0; row &= row - 1 {
			dst.tiles[y*Width+bits.TrailingZeros32(row)] = Corridor
		}
	}
	dst.tiles[houseTop*Width+doorX] = Door
	for x := doorX - 1; x <= doorX+1; x++ {
		dst.tiles[(houseTop+1)*Width+x] = Chamber
	}
	dst.index()
	dst.Start = dst.At(g.open.draw(&g.rand))
	dst.scatterPellets()
	g.measure(dst)
}

func (g *Generator) dig() {
	g.diggable = interior
	g.growTree()
	g.openLoops()
	for y := houseTop; y <= houseBottom; y++ {
		const house = 1<<(houseRight+1) - 1<<houseLeft
		g.open[y] &^= house
		g.diggable[y] &^= house
	}
	g.reconnect()
	g.openLoops()
	g.mendDeadEnds()
	g.reconnect()
	g.open.add(doorX, porchY)
}

// nthBit[mask][n] is the direction of a mask's nth set bit.
var nthBit = func() (table [16][Directions]Direction) {
	for mask := range table {
		for n, rest := 0, uint(mask); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[mask][n] = Direction(bits.TrailingZeros(rest))
		}
	}
	return table
}()

func drawDirection(r *num.Rand, mask uint8) Direction {
	return nthBit[mask&15][r.IntN(bits.OnesCount8(mask))&3]
}

// growTree carves a depth-first spanning tree over the cells whose coordinates are both odd.
func (g *Generator) growTree() {
	// fresh marks unvisited nodes, on a 16-wide lattice with an empty rim.
	const stride = 16
	var fresh [256]uint8
	for row := 1; row <= Height/2; row++ {
		for column := 1; column <= Width/2; column++ {
			fresh[row*stride+column] = 1
		}
	}
	latticeStep := [Directions]uint8{256 - stride, 1, stride, 256 - 1}
	var path [256]uint8
	path[1], fresh[stride+1] = stride+1, 0
	g.open = grid{1: 1 << 1}
	for depth := uint8(1); depth > 0; {
		node := path[depth]
		options := fresh[node-stride] | fresh[node+1]<<Right | fresh[node+stride]<<Down | fresh[node-1]<<Left
		if options == 0 {
			depth--
			continue
		}
		d := drawDirection(&g.rand, options) & 3
		x, y := 2*int(node%stride)-1, 2*int(node/stride)-1
		g.open.add(x+stepX[d], y+stepY[d])
		g.open.add(x+2*stepX[d], y+2*stepY[d])
		depth++
		path[depth] = node + latticeStep[d]
		fresh[path[depth]] = 0
	}
}

func (g *Generator) openLoops() {
	var walls, junctions grid
	survey := func(top, bottom int) {
		for y := max(1, top); y <= min(Height-2, bottom); y++ {
			_, two, three := g.open.touching(y)
			walls[y], junctions[y] = two&g.diggable[y]&^g.open[y], three&g.open[y]
		}
	}
	survey(0, Height)
	for open := g.open.size(); cellsPerJunction*junctions.size() < open; open++ {
		x, y := walls.draw(&g.rand)
		g.open.add(x, y)
		survey(y-1, y+1)
	}
}

// reconnect joins the other components to the largest, wall by wall, and fills those it cannot reach.
func (g *Generator) reconnect() {
	for {
		var largest, others, walls grid
		for rest := g.open; rest != (grid{}); {
			part := rest.component()
			if part.size() > largest.size() {
				largest = part
			}
			for y := range rest {
				rest[y] &^= part[y]
			}
		}
		for y := range others {
			others[y] = g.open[y] &^ largest[y]
		}
		for y := 1; y < Height-1; y++ {
			nearLargest, _, _ := largest.touching(y)
			nearOthers, _, _ := others.touching(y)
			walls[y] = nearLargest & nearOthers & g.diggable[y] &^ g.open[y]
		}
		if walls == (grid{}) {
			g.open = largest
			return
		}
		g.open.add(walls.draw(&g.rand))
	}
}

// mendDeadEnds sweeps in row-major order until only the porch can be a dead end.
func (g *Generator) mendDeadEnds() {
	for changed := true; changed; {
		changed = false
		for y := 1; y < Height-1; y++ {
			for x := 0; ; x++ {
				_, two, _ := g.open.touching(y)
				ahead := (g.open[y] &^ two) >> x
				if ahead == 0 {
					break
				}
				if x += bits.TrailingZeros32(ahead); x != doorX || y != porchY {
					g.mendDeadEnd(x, y)
					changed = true
				}
			}
		}
	}
}

func (g *Generator) mendDeadEnd(x, y int) {
	for d := range Directions {
		wallX, wallY := x+stepX[d], y+stepY[d]
		if g.open.has(wallX, wallY) || !g.diggable.has(wallX, wallY) || !interior.has(wallX+stepX[d], wallY+stepY[d]) {
			continue
		}
		if _, two, _ := g.open.touching(wallY); two>>wallX&1 != 0 {
			g.open.add(wallX, wallY)
			return
		}
	}
	g.open.drop(x, y)
}

// scatterPellets fills the corridors but for the start. The first power pellet is the farthest from
// the grid's centre, and each other is the farthest from its nearest predecessor.
func (l *Layout) scatterPellets() {
	// Positions and squared distances are in half cells, which makes the centre whole.
	var spots [256]struct{ x, y, nearest int32 }
	for i, at := range l.position[:l.Cells] {
		l.pellets[i] = NoPellet
		if l.tiles[at] == Corridor && Cell(i) != l.Start {
			l.pellets[i] = Plain
			spots[i].x, spots[i].y, spots[i].nearest = int32(at%Width*2), int32(at/Width*2), 1<<20
		}
	}
	x, y := int32(Width), int32(Height)
	for placed := range powerPellets {
		// The low byte breaks ties toward the first cell.
		var farthest int32
		for i := range spots[:l.Cells] {
			spot := &spots[i]
			gap := min(spot.nearest, (spot.x-x)*(spot.x-x)+(spot.y-y)*(spot.y-y))
			if placed > 0 {
				spot.nearest = gap
			}
			farthest = max(farthest, gap<<8|int32(255-i))
		}
		chosen := 255 - uint8(farthest)
		l.pellets[chosen] = Power
		x, y = spots[chosen].x, spots[chosen].y
	}
}
