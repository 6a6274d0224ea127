package mazegame

import (
	"math"
	"math/bits"
	"slices"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
)

// The critic adds one entry from each of three tables. All depend on the stage of the course; one on the
// nearest hunter and on fright, one on the way to the nearest pellet, and one on how hemmed in the fly is.
const (
	stages, roughStages = 16, 4
	distanceBands       = 10
	frightBands         = 3
	exitBands           = 3
	// Fright with no more ticks left than this is about to end.
	lateFright = 10

	foodTable  = stages * distanceBands * frightBands
	trapTable  = foodTable + roughStages*distanceBands
	situations = trapTable + roughStages*exitBands*distanceBands
)

var distanceBand = func() (bands [256]uint8) {
	limits := [distanceBands - 1]int{0, 1, 2, 3, 4, 6, 9, 13, 20}
	for distance := range bands {
		band, _ := slices.BinarySearch(limits[:], distance)
		bands[distance] = uint8(band)
	}
	return bands
}()

// Situation implements game.Critic.
func (l *lane) Situation() game.Situation {
	g := &l.board
	stage := int(math.Sqrt(float64(g.PelletsLeft))) // stages narrow toward the clear
	rough := stage * roughStages / stages
	fright := min(frightBands-1, (g.Fright+lateFright-1)/lateFright)
	pellets, outlook := g.PelletDistances(), l.foresight.Look(g)
	exits := min(exitBands-1, outlook.Exits())
	band := func(distance uint8) int { return int(distanceBand[distance]) }
	return game.Situation{
		uint16((stage*distanceBands+band(uint8(senses.HunterDistance(g)-1)))*frightBands + fright),
		uint16(foodTable + rough*distanceBands + band(slices.Min(pellets[:]))),
		uint16(trapTable + (rough*exitBands+exits)*distanceBands + band(slices.Min(outlook.Threats[:]))),
	}
}

// Shape implements game.Shaper. The potential is Φ = D + openness·(1 − D)·(exits − 1)/3, with D the hunter's distance
// as a share of the threat range. It is 0 during fright.
func (l *lane) Shape(openness float64) (potential float64, escaping uint8) {
	danger := senses.Assess(&l.board)
	if danger.Close(l.settings.Senses.NearDistance) {
		escaping = danger.Escaping
	}
	switch {
	case l.board.Fright > 0:
		return 0, escaping
	case danger.Distance == maze.Far:
		return 1, escaping
	}
	safety := min(1, float64(danger.Distance)/l.settings.Senses.ThreatRange)
	return safety + openness*(1-safety)*float64(max(0, bits.OnesCount8(danger.Open)-1))/3, escaping
}
