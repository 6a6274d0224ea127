package train

import (
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/fly/maze"
	"github.com/small-brains/small-brains/internal/job"
)

// A situation is a coarse state: pellets left, distance to the nearest hunter, and fright.
const (
	pelletBands   = 16
	distanceBands = 10
	frightBands   = 3
	situations    = pelletBands * distanceBands * frightBands
	// Fright with no more ticks left than this is about to end.
	lateFright = 10
)

var distanceBand = func() (bands [256]uint8) {
	limits := [distanceBands - 1]int{1, 2, 3, 4, 5, 7, 9, 13, 20}
	for distance := range bands {
		band, _ := slices.BinarySearch(limits[:], distance)
		bands[distance] = uint8(band)
	}
	return bands
}()

func situation(g *maze.Game, hunterDistance int) int {
	pellets := int(math.Sqrt(float64(g.PelletsLeft))) // bands narrow toward the clear
	fright := min(frightBands-1, (g.Fright+lateFright-1)/lateFright)
	return (pellets*distanceBands+int(distanceBand[hunterDistance]))*frightBands + fright
}

// A critic is a table of the return expected from each situation. It helps only while training, and
// is no part of the fly.
type critic struct {
	Values job.Packed `json:"values"`
}

// A batch moves a value at most criticRate of the way to its mean return, and half that if it met the
// situation criticPrior times.
const (
	criticRate  = 0.8
	criticPrior = 20
)

// learn takes each situation's summed returns and count. It makes a new table, as jobs share the old.
func (c *critic) learn(returns job.Sums) {
	c.Values = slices.Clone(c.Values)
	for i, value := range c.Values {
		total, count := returns.At(2*i), returns.At(2*i+1)
		c.Values[i] += float32(criticRate * (total - float64(count*float64(value))) / (count + criticPrior))
	}
}
