package maze

import "math/bits"

// A Ghost hunts the player, or flees while frightened.
type Ghost struct {
	// Release is the first tick on which it may move or touch the player.
	Release    int
	Cell       Cell
	Heading    Direction
	Frightened bool

	aim float64
}

// Released is whether a ghost has stopped waiting at home.
func (g *Game) Released(ghost int) bool { return g.Tick >= g.Ghosts[ghost].Release }

// GhostOptions has bit d set for each direction open to a ghost: any but its reverse, unless that is
// the only one.
func (l *Layout) GhostOptions(cell Cell, heading Direction) uint8 {
	exits := l.ghostExits[cell]
	if onward := exits &^ (1 << (heading.Reverse() & 3)); onward != 0 {
		return onward
	}
	return exits
}

func (g *Game) contact(i int) {
	if g.Ghosts[i].Cell == g.Player {
		g.collide(i)
	}
}

func (g *Game) collide(i int) {
	switch ghost := &g.Ghosts[i]; {
	case !g.Released(i) || g.Status == Caught:
	case ghost.Frightened:
		g.Score += g.Rules.GhostEatScore
		g.GhostsEaten++
		*ghost = Ghost{Cell: g.Layout.Homes[i], Release: g.Tick + g.Rules.RespawnTicks, aim: ghost.aim}
	default:
		g.Status = Caught
	}
}

func (g *Game) moveGhosts() {
	rest := g.Rules.GhostRestEvery
	huntersRest := rest > 0 && uint32(g.Tick+1)%uint32(rest) == 0
	for i := range g.Ghosts {
		ghost := &g.Ghosts[i]
		resting := huntersRest
		if ghost.Frightened {
			resting = g.Tick&1 == 1
		}
		if resting || !g.Released(i) || g.Status == Caught {
			continue
		}
		options := g.Layout.GhostOptions(ghost.Cell, ghost.Heading)
		switch {
		case options&(options-1) != 0:
			ghost.Heading = g.chooseTurn(i, options)
		case options != 0:
			ghost.Heading = Direction(bits.TrailingZeros8(options))
		default:
			continue
		}
		ghost.Cell = g.Layout.ghostStep[ghost.Cell][ghost.Heading&3]
		g.contact(i)
	}
}

func (g *Game) chooseTurn(i int, options uint8) Direction {
	ghost, rules := &g.Ghosts[i], g.Rules
	target, flip := g.Player, uint8(0)
	if ghost.Frightened {
		flip = Far // the farthest option becomes the least
	} else if uint32(g.Tick)%uint32(rules.ScatterTicks+rules.ChaseTicks) < uint32(rules.ScatterTicks) {
		target = g.Layout.corners[i]
	}
	// Each key orders by closed or not, then distance, then direction.
	distances, best := g.Layout.From(target), ^uint32(0)
	for d, cell := range g.Layout.GhostSteps(ghost.Cell) {
		best = min(best, uint32(^options>>d&1)<<10|uint32(distances[cell]^flip)<<2|uint32(d))
	}
	turn := drawDirection(&g.rand, options)
	if g.rand.Float64() < ghost.aim && (ghost.Cell != target || ghost.Frightened) {
		turn = Direction(best & 3)
	}
	return turn
}
