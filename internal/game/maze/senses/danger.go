package senses

import "github.com/small-brains/small-brains/internal/game/maze"

// Danger describes a state for shaping and for analyses. The fly does not sense it.
type Danger struct {
	// Distance is from the player to the nearest hunting ghost, or maze.Far.
	Distance int
	// Open has bit d set for each open direction, and Escaping for those that add to the distance.
	Open, Escaping uint8
	// Decisive is whether there is no fright, and some open moves escape while others do not.
	Decisive bool
}

// Assess finds the danger of a state.
func Assess(g *maze.Game) Danger {
	danger := Danger{Distance: HunterDistance(g), Open: g.Layout.Exits(g.Player)}
	for d, distance := range ghostDistances(g, false) {
		if int(distance) > danger.Distance {
			danger.Escaping |= 1 << d & danger.Open
		}
	}
	danger.Decisive = g.Fright == 0 && danger.Escaping != 0 && danger.Escaping != danger.Open
	return danger
}

// HunterDistance is from the player to the nearest ghost that is not frightened, or maze.Far.
func HunterDistance(g *maze.Game) int {
	distance, from := maze.Far, g.Layout.From(g.Player)
	for i := range g.Ghosts {
		if !g.Ghosts[i].Frightened {
			distance = min(distance, int(from[g.Ghosts[i].Cell]))
		}
	}
	return distance
}

// Close is whether the state is decisive with a hunter at most so far away.
func (d Danger) Close(within int) bool { return d.Decisive && d.Distance >= 1 && d.Distance <= within }

// Escapes is whether a requested direction is an escaping move; a blocked one is not.
func (d Danger) Escapes(requested maze.Direction) bool { return d.Escaping>>requested&1 != 0 }
