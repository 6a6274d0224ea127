package culture

import "github.com/small-brains/small-brains/internal/num"

const (
	// leastTag is the size below which the largest tag counts as none.
	leastTag    = 1e-9
	jitterDraws = 1 << 13
)

// drawJitter fills the table of normal draws, of which each updated row reads a random window.
func (c *Culture) drawJitter() {
	rand := num.NewRand(c.seed, jitterStream)
	for k := range jitterDraws {
		c.jitter[k] = float32(rand.Normal())
	}
	copy(c.jitter[jitterDraws:], c.jitter[:])
}

// change is one application of the rule, in the units of the kernel:
//
//	g = max(0, |e| − cut)·slope,  Δw = g·(±gain + pull·(mean − w) + jitter·ξ)
type change struct{ cut, slope, gain, pull, mean, jitter float32 }

// Learn ends a burst of surprise u, from 0 to 1, and dose d. With m the largest |tag| and h the threshold,
//
//	g = max(0, |e|/m − h)/(1 − h),  Δw = η(1−u)·g·sign(e) + u·d·g·(κ(w₀ − w) + σw₀ξ).
//
// Weights are then floored at zero and budgeted, and the tags are spent.
func (c *Culture) Learn(u, dose float64) {
	c.settle()
	tagged := c.eligibility.tagged
	c.eligibility.tagged = cellSet{}

	largest := float64(peak(&c.eligibility.tags, tagged))
	if largest < leastTag {
		return
	}
	rule := &c.params.Rule
	step := change{
		cut: float32(rule.TagThreshold * largest), slope: float32(1 / (largest * (1 - rule.TagThreshold))),
		gain: float32(rule.Eta * (1 - u)), pull: float32(u * dose * rule.Kappa),
		mean: float32(rule.MeanWeight), jitter: float32(u * dose * rule.Sigma * rule.MeanWeight),
	}
	for electrode, cells := range exceeding(&c.eligibility.tags, tagged, step.cut) {
		if cells == 0 {
			continue
		}
		for rest := cells; rest != 0; rest &= rest - 1 {
			cell := int(lowest(rest))
			draws := (*row)(c.jitter[c.activity.rand.Uint64()%jitterDraws:])
			reweigh(c.synapses.weights(electrode, cell), c.eligibility.tags[electrode][cell], draws, step)
		}
		c.budget(electrode, cells)
	}
}

// budget scales the weights of each of some cells to their fixed total.
func (c *Culture) budget(electrode int, cells uint16) {
	mean := float32(c.params.MeanWeight)
	for rest := cells; rest != 0; rest &= rest - 1 {
		weights := c.synapses.weights(electrode, int(lowest(rest)))
		if total := weights.sum(); total > leastTag {
			scale(weights, mean*float32(c.motorCount())/total)
			continue
		}
		for j := range c.motorCount() {
			weights[j] = mean
		}
	}
	c.synapses.tabulate(electrode, cells)
}

// Reinforce is the pattern brush: a fully expected burst, with only one electrode's synapses onto one
// pool tagged.
func (c *Culture) Reinforce(electrode, pool int) {
	c.paintTags(electrode, pool*c.params.MotorCells, (pool+1)*c.params.MotorCells)
	c.Learn(0, 1)
}

// Erase is the noise brush: a fully surprising burst, with all of one electrode's synapses tagged.
func (c *Culture) Erase(electrode int, dose float64) {
	c.paintTags(electrode, 0, c.motorCount())
	c.Learn(1, dose)
}

func (c *Culture) paintTags(electrode, fromLane, toLane int) {
	c.settle()
	c.eligibility.tagged = cellSet{}
	c.eligibility.tagged[electrode] = c.allCells()
	for cell := range c.params.SensoryCells {
		*c.eligibility.tags[electrode][cell] = row{}
		for lane := fromLane; lane < toLane; lane++ {
			c.eligibility.tags[electrode][cell][lane] = 1
		}
	}
}
