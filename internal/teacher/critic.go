package teacher

import (
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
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

// A situation is a state's entry in each table.
type situation [3]uint16

var distanceBand = func() (bands [256]uint8) {
	limits := [distanceBands - 1]int{0, 1, 2, 3, 4, 6, 9, 13, 20}
	for distance := range bands {
		band, _ := slices.BinarySearch(limits[:], distance)
		bands[distance] = uint8(band)
	}
	return bands
}()

func situate(g *maze.Game, foresight *senses.Foresight) situation {
	stage := int(math.Sqrt(float64(g.PelletsLeft))) // stages narrow toward the clear
	rough := stage * roughStages / stages
	fright := min(frightBands-1, (g.Fright+lateFright-1)/lateFright)
	pellets, outlook := g.PelletDistances(), foresight.Look(g)
	band := func(distance uint8) int { return int(distanceBand[distance]) }
	return situation{
		uint16((stage*distanceBands+band(uint8(senses.HunterDistance(g)-1)))*frightBands + fright),
		uint16(foodTable + rough*distanceBands + band(slices.Min(pellets[:]))),
		uint16(trapTable + (rough*exitBands+min(exitBands-1, outlook.Exits()))*distanceBands + band(slices.Min(outlook.Threats[:]))),
	}
}

// A critic estimates the return to come. It sees more than the fly does, but it only judges moves
// during training, and is no part of the fly.
type critic struct {
	Values job.Packed `json:"values"`
}

func (c critic) value(s situation) float64 {
	return float64(c.Values[s[0]] + c.Values[s[1]] + c.Values[s[2]])
}

// A batch moves an entry by criticRate of its mean error, and half that if it was met criticPrior times.
// The tables' steps add up, so the rate must stay under 2/3.
const (
	criticRate  = 0.4
	criticPrior = 50
)

// learn takes each entry's summed errors and count. It makes new tables, as jobs share the old.
func (c *critic) learn(errors job.Sums) {
	c.Values = slices.Clone(c.Values)
	for i := range c.Values {
		c.Values[i] += float32(criticRate * errors.At(2*i) / (errors.At(2*i+1) + criticPrior))
	}
}
