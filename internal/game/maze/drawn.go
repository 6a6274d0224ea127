package maze

import (
	"fmt"
	"strings"
	"sync"
)

// Fixed is the one maze used when randomMaze is off.
var Fixed = sync.OnceValue(func() *Layout {
	return Draw(`
		###################
		#o....#.....#....o#
		#.###.#.###.#.###.#
		#...#...###...#...#
		###.#.#.....#.#.###
		#.....#.###.#.....#
		#.###.........###.#
		#...#.###.###.#...#
		#.#.............#.#
		#.#.#.###-###.#.#.#
		#o..#.##HHH##.#..o#
		#.###.#######.###.#
		#.................#
		###.#.###.###.#.###
		#...#...#S#...#...#
		#.#####.#.#.#####.#
		#.....#.....#.....#
		#.###...###...###.#
		#.#...#.###.#...#.#
		#o..###.....###..o#
		###################`)
})

// Draw makes a layout from a picture, one row a line: # wall, . pellet, o power pellet, _ empty
// corridor, S the nominal start, - the door, H chamber (the first three are the ghosts' homes).
// It panics unless the picture fits the grid, with walls all round and at most 254 cells.
func Draw(picture string) *Layout {
	l := new(Layout)
	var marks []rune
	for y, row := range strings.Fields(picture) {
		for x, mark := range row {
			if mark == '#' {
				continue
			}
			if !interior.has(x, y) || len(marks) == int(None)-1 {
				panic(fmt.Sprintf("maze: the picture does not fit the grid at %d, %d", x, y))
			}
			marks = append(marks, mark)
			l.tiles[y*Width+x] = max(Corridor, map[rune]Tile{'-': Door, 'H': Chamber}[mark])
		}
	}
	l.index()
	for cell, mark := range marks {
		l.pellets[cell] = map[rune]Pellet{'.': Plain, 'o': Power}[mark]
		if mark == 'S' {
			l.Start = Cell(cell)
		}
	}
	new(surveyor).measure(l)
	return l
}
