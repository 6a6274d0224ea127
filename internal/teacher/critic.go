package teacher

import (
	"slices"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job"
)

// A critic estimates the return to come, as the sum of one entry from each of a game's three tables of situations. It
// only judges moves during training, and is no part of the player. In a game that has no situations it is a constant.
type critic struct {
	Values job.Packed `json:"values"`
}

func newCritic(spec game.Spec) critic { return critic{make(job.Packed, max(1, spec.Situations))} }

func (c critic) value(s game.Situation) float64 {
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
