package maze

import (
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// Status says whether a course goes on, or how it ended.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	Caught
	Cleared
	TimedOut
)

// String is "playing", "caught", "cleared" or "timed out".
func (s Status) String() string { return [...]string{"playing", "caught", "cleared", "timed out"}[s] }

// A Game is one course in play. A copy is independent of the original.
type Game struct {
	Layout *Layout
	Rules  *Rules
	Course int

	Player  Cell
	Heading Direction
	Status  Status
	Ghosts  [Ghosts]Ghost
	// Tick counts finished ticks; Fright counts down the ticks left of a power pellet.
	Tick, Fright int

	Score, PelletsEaten, PelletsLeft, GhostsEaten int

	// bare is 0 under a pellet and Far elsewhere, so that OR with a row of distances hides bare cells.
	bare    Row
	pellets [256]Pellet
	rand    num.Rand
}

// NewGame starts a course on a layout of its own. Loops should reuse memory through [Game.Start].
func NewGame(rules *Rules, course int) *Game {
	layout := Fixed()
	if rules.RandomMaze {
		layout = new(Layout)
		new(Generator).Generate(layout, course)
	}
	game := new(Game)
	game.Start(layout, rules, course)
	return game
}

// Start begins a course on a layout, under checked rules.
func (g *Game) Start(layout *Layout, rules *Rules, course int) {
	*g = Game{
		Layout: layout, Rules: rules, Course: course, Player: layout.Start, Heading: Left,
		bare: farRow, rand: num.NewRand(course, ghostStream),
	}
	for cell, pellet := range layout.pellets[:layout.Cells] {
		g.SetPellet(Cell(cell), pellet)
	}
	r := num.NewRand(course, startStream)
	if rules.RandomStart {
		var buffer [256]Cell
		if starts := layout.Starts(buffer[:0], rules.StartGhostDistance); len(starts) > 0 {
			g.Player = starts[r.IntN(len(starts))]
		}
	}
	for i := range g.Ghosts {
		g.Ghosts[i] = Ghost{
			Cell:    layout.Homes[i],
			Release: rules.GhostRelease[i%len(rules.GhostRelease)] + r.IntN(rules.ReleaseJitter+1),
			aim:     rules.GhostChase[i%len(rules.GhostChase)],
		}
	}
}

// Starts appends the corridor cells at least so far from every ghost's home.
func (l *Layout) Starts(dst []Cell, distance int) []Cell {
	a, b, c := l.From(l.Homes[0]), l.From(l.Homes[1]), l.From(l.Homes[2])
	for i := range l.Cells {
		if cell := Cell(i); int(min(a[cell], b[cell], c[cell])) >= distance && l.IsCorridor(cell) {
			dst = append(dst, cell)
		}
	}
	return dst
}

// Pellet is what lies on a cell.
func (g *Game) Pellet(cell Cell) Pellet { return g.pellets[cell] }

// SetPellet changes what lies on a corridor cell, without scoring.
func (g *Game) SetPellet(cell Cell, pellet Pellet) {
	if pellet == Power && !g.Rules.PowerPellets {
		pellet = Plain
	}
	present := min(1, uint8(pellet))
	g.PelletsLeft += int(present) - int(min(1, uint8(g.pellets[cell])))
	g.pellets[cell], g.bare[cell] = pellet, present-1
}

// PelletDistances gives each neighbour's distance to its nearest pellet: Far if blocked or there is none.
func (g *Game) PelletDistances() (distances [Directions]uint8) {
	layout, bare := g.Layout, &g.bare
	steps := layout.Steps(g.Player)
	if bare[steps[0]]&bare[steps[1]]&bare[steps[2]]&bare[steps[3]] != 0 {
		return lanes.Nearest(&layout.distances, [Directions]uint8{
			uint8(steps[0]), uint8(steps[1]), uint8(steps[2]), uint8(steps[3]),
		}, bare)
	}
	// With a pellet beside the player, every open neighbour is within two steps of one.
	for d, cell := range steps {
		beyond := layout.Steps(cell)
		noneBeyond := bare[beyond[0]] & bare[beyond[1]] & bare[beyond[2]] & bare[beyond[3]]
		distances[d] = bare[cell]&(1+noneBeyond&1) | -uint8((uint(cell)+1)>>8)
	}
	return distances
}

// Prefetch reads a byte in each cache line of the distances from the player's neighbours, which the senses are about to
// need. The result means nothing, but must be stored, or the compiler drops the reading.
func (g *Game) Prefetch() (read uint8) {
	for _, cell := range g.Layout.Steps(g.Player) {
		row := g.Layout.From(cell)
		read |= row[0] | row[64] | row[128] | row[192]
	}
	return read
}

// Step plays one tick of a course that is still going on.
func (g *Game) Step(requested Direction) {
	g.movePlayer(requested)
	if pellet := g.pellets[g.Player]; pellet != NoPellet {
		g.eat(pellet)
	}
	for i := range g.Ghosts {
		g.contact(i)
	}
	g.moveGhosts()
	if g.Fright > 0 {
		if g.Fright--; g.Fright == 0 {
			for i := range g.Ghosts {
				g.Ghosts[i].Frightened = false
			}
		}
	}
	g.Tick++
	switch {
	case g.Status == Caught:
	case g.PelletsLeft == 0:
		g.Status = Cleared
		g.Score += ClearScore
	case g.Tick >= g.Rules.MaxSteps:
		g.Status = TimedOut
	}
}

func (g *Game) movePlayer(requested Direction) {
	steps := g.Layout.Steps(g.Player)
	if steps[requested&3] != None {
		g.Heading = requested
	}
	if next := steps[g.Heading&3]; next != None {
		g.Player = next
	}
}

func (g *Game) eat(pellet Pellet) {
	g.pellets[g.Player], g.bare[g.Player] = NoPellet, Far
	g.PelletsLeft--
	g.PelletsEaten++
	if pellet == Plain {
		g.Score += PelletScore
		return
	}
	g.Score += PowerScore
	g.Fright = g.Rules.FrightenedTicks
	for i := range g.Ghosts {
		if g.Released(i) {
			g.Ghosts[i].Frightened = true
		}
	}
}
