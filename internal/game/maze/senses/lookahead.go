package senses

import (
	"math/bits"

	"github.com/small-brains/small-brains/internal/game/maze"
)

const (
	// runLength is how many cells the fly must be able to run for a direction to count as open.
	runLength = 10
	// A ghost farther than this cannot cut a run off.
	relevantDistance = 2 * runLength
)

// A course is where a ghost must go, as it cannot reverse: along its corridor to the next fork, and
// then down one of the branches.
type course struct {
	// forced holds 1 + the steps to each cell on the way to the fork, and 0 elsewhere.
	forced   maze.Row
	branches [3]*maze.Row
	// toBranch is the steps to a branch's first cell.
	toBranch uint32
}

// Foresight is the working memory for looking ahead. The zero value is ready.
type Foresight struct {
	game    *maze.Game
	courses [maze.Ghosts]course
	count   int
	// pace is how many steps a ghost makes in 12 ticks.
	pace uint32
}

func (c *course) trace(layout *maze.Layout, ghost *maze.Ghost) {
	c.forced = maze.Row{}
	cell, heading := ghost.Cell, ghost.Heading
	options := layout.GhostOptions(cell, heading)
	c.forced[cell], c.toBranch = 1, 1
	for bits.OnesCount8(options) == 1 && c.toBranch < relevantDistance {
		heading = maze.Direction(bits.TrailingZeros8(options))
		cell = layout.GhostSteps(cell)[heading&3]
		c.toBranch++
		if c.forced[cell] == 0 {
			c.forced[cell] = uint8(c.toBranch)
		}
		options = layout.GhostOptions(cell, heading)
	}
	for i := range c.branches {
		branch := maze.None
		if options != 0 {
			branch = layout.GhostSteps(cell)[bits.TrailingZeros8(options)&3]
			options &= options - 1
		}
		c.branches[i] = layout.From(branch)
	}
}

// steps is the fewest moves in which the ghost can reach a cell.
func (c *course) steps(cell maze.Cell) uint32 {
	if forced := c.forced[cell]; forced != 0 {
		return uint32(forced - 1)
	}
	return min(maze.Far,
		c.toBranch+min(uint32(c.branches[0][cell]), uint32(c.branches[1][cell]), uint32(c.branches[2][cell])))
}

// An Outlook is what lies in each direction, given the menacing ghosts' courses.
type Outlook struct {
	// Threats are the steps that the nearest ghost needs to a neighbour, if it gets there before it gets
	// to the fly, and otherwise maze.Far.
	Threats [maze.Directions]uint8
	// Runs has bit d set if the fly could run that way ahead of every ghost.
	Runs uint8
}

// Exits counts the directions in which the fly could run.
func (o Outlook) Exits() int { return bits.OnesCount8(o.Runs) }

// Look finds a state's outlook.
func (f *Foresight) Look(g *maze.Game) Outlook {
	f.game, f.count, f.pace = g, 0, 12
	if rest := g.Rules.GhostRestEvery; rest > 0 {
		f.pace -= 12 / uint32(rest)
	}
	steps := g.Layout.Steps(g.Player)
	outlook := Outlook{Threats: distances{maze.Far, maze.Far, maze.Far, maze.Far}}
	for i := range g.Ghosts {
		if !menacing(g, i) || g.Layout.From(g.Player)[g.Ghosts[i].Cell] > relevantDistance {
			continue
		}
		c := &f.courses[f.count]
		f.count++
		c.trace(g.Layout, &g.Ghosts[i])
		here := c.steps(g.Player)
		for d, cell := range steps {
			if distance := c.steps(cell); distance < here {
				outlook.Threats[d] = min(outlook.Threats[d], uint8(distance))
			}
		}
	}
	for d, cell := range steps {
		if cell != maze.None && (f.count == 0 || f.canRun(cell, maze.Direction(d), 1)) {
			outlook.Runs |= 1 << d
		}
	}
	return outlook
}

// lookAhead is looming threat by the ghosts' courses, and a wall channel that reads 0 toward traps.
func (e *Encoder) lookAhead(g *maze.Game, out *Observation) {
	outlook := e.foresight.Look(g)
	loom(out, &outlook.Threats)
	for d := range maze.Directions {
		out[Wall+d] = float32(outlook.Runs >> d & 1)
	}
}

// canRun is whether the fly, entering a cell on its nth step, is ahead of every ghost there and can
// stay ahead, without turning back, to the end of the run or to a power pellet.
func (f *Foresight) canRun(cell maze.Cell, heading maze.Direction, n uint32) bool {
	layout, courses := f.game.Layout, f.courses[:f.count]
	for ; ; n++ {
		ghostSteps := (n*f.pace + 11) / 12
		for i := range courses {
			if courses[i].steps(cell) <= ghostSteps {
				return false
			}
		}
		if n == runLength || f.game.Pellet(cell) == maze.Power {
			return true
		}
		// Only a fork needs a call; the last way on is followed here.
		steps, onward := layout.Steps(cell), layout.Exits(cell)&^(1<<(heading.Reverse()&3))
		for ; onward&(onward-1) != 0; onward &= onward - 1 {
			if d := bits.TrailingZeros8(onward) & 3; f.canRun(steps[d], maze.Direction(d), n+1) {
				return true
			}
		}
		if onward == 0 {
			return false
		}
		heading = maze.Direction(bits.TrailingZeros8(onward) & 3)
		cell = steps[heading]
	}
}
