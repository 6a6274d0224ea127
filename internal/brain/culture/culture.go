// Package culture simulates the dish's cells: electrodes of sensory cells that project to competing
// pools of motor cells, through synapses that spike timing tags and feedback bursts change.
//
//   - [Culture.Play] runs one tick and gives an action. Its spikes build the eligibility traces, or tags
//     (eligibility.go).
//   - [Culture.Stimulate] runs the bins of a burst, and [Culture.Learn] ends it by the three-factor rule.
//   - [Culture.Probe] measures the policy without disturbing anything.
//   - [Culture.State] and [Restore] save and resume it exactly.
//
// All motor cells are worked on at once, as one [row]. The row kernels exist as vector code and as
// plain Go, with equal bits.
package culture

import (
	"errors"
	"fmt"

	"github.com/small-brains/small-brains/internal/num"
)

// Labels of the random streams made from a culture's seed.
const (
	weightStream = iota + 110
	playStream
	probeStream
	thresholdStream
	jitterStream
)

// A Culture is not safe for concurrent use.
type Culture struct {
	// Observe, if set, sees the spikes of every bin of play and of feedback.
	Observe func(Spikes)

	*rows
	shape  Shape
	params Params
	seed   int
	dead   Spikes
	living [MaxElectrodes]uint16
	pulse  Chance
	window window
	// logged holds the sensory spikes of the logged ticks, and volleys those of a burst or a probe.
	logged, volleys []volley
}

// rows is the memory that the kernels work in. It is one large allocation, which starts on a page, and
// its parts are whole rows, so that no vector straddles two cache lines.
type rows struct {
	synapses synapses
	// motorSpikes holds a row for each bin in hand, with 1 for each cell that spiked.
	// The logged bins come first, and bursts and probes use the rest.
	motorSpikes     binRows
	eligibility     eligibility
	motor           motorTables
	activity, trial activity

	jitter [jitterDraws + lanes]float32
	gaps   [gapQuantiles]int
}

// activity is the passing state of the cells. A probe has its own.
type activity struct {
	membrane
	rand num.Rand
	// quiet counts the cell-bins before the next background spike.
	quiet int
	_     [rowBytes - 24]byte
}

// New grows a culture from a seed. The parameters must lie within their declared ranges.
func New(shape Shape, params Params, seed int) *Culture {
	if shape.Electrodes < 1 || shape.Electrodes > MaxElectrodes || shape.Pools < 1 || shape.Pools > MaxPools {
		panic(fmt.Sprintf("culture: %d electrodes and %d pools are beyond the limits", shape.Electrodes, shape.Pools))
	}
	c := &Culture{rows: new(rows), shape: shape, params: params, seed: seed}
	allocateRows(c.motorSpikes[:], c.eligibility.credit[:])
	for electrode := range MaxElectrodes {
		allocateRows(c.synapses[electrode][0][:], c.synapses[electrode][1][:], c.eligibility.tags[electrode][:])
	}
	c.derive()
	c.drawJitter()
	c.activity = c.restingActivity(playStream)

	rand := num.NewRand(seed, weightStream)
	for electrode := range shape.Electrodes {
		for cell := range params.SensoryCells {
			weights := c.synapses.weights(electrode, cell)
			for j := range c.motorCount() {
				weights[j] = float32(max(0, params.MeanWeight*(1+params.WeightSpread*rand.Normal())))
			}
		}
		c.budget(electrode, c.allCells())
	}
	return c
}

func (c *Culture) restingActivity(stream int) activity {
	a := activity{rand: num.NewRand(c.seed, stream)}
	a.quiet = c.drawGap(&a.rand)
	return a
}

// Shape gives the culture's electrode and pool counts.
func (c *Culture) Shape() Shape { return c.shape }

func (c *Culture) motorCount() int { return c.shape.Pools * c.params.MotorCells }

func (c *Culture) allCells() uint16 { return 1<<c.params.SensoryCells - 1 }

// Configure changes the constants of a living culture. The numbers of cells cannot change.
func (c *Culture) Configure(params Params) error {
	old := c.params
	if params == old {
		return nil
	}
	if params.SensoryCells != old.SensoryCells || params.MotorCells != old.MotorCells {
		return errors.New("changing the number of cells needs a new culture")
	}
	c.settle()
	c.params = params
	c.derive()
	if params.BackgroundRate != old.BackgroundRate {
		c.activity.quiet = c.drawGap(&c.activity.rand)
	}
	if params.MeanWeight != old.MeanWeight {
		for electrode := range c.shape.Electrodes {
			c.budget(electrode, c.allCells())
		}
	}
	return nil
}

// Lesion silences exactly the given cells and revives all others. Their synapses stay as they are.
func (c *Culture) Lesion(dead Spikes) {
	c.dead = dead
	for electrode := range c.shape.Electrodes {
		c.living[electrode] = c.allCells() &^ dead.Sensory[electrode]
	}
	c.motor.markLiving(c.shape.Pools, c.params.MotorCells, dead.Motor)
}

// derive recomputes everything that depends only on the seed and the constants.
func (c *Culture) derive() {
	c.pulse = NewChance(c.params.PulseChance)
	c.window = c.params.window()
	c.tabulateGaps()
	c.motor.tabulate(c.shape.Pools, c.params.Cells, num.NewRand(c.seed, thresholdStream))
	c.Lesion(c.dead)
}

// Play runs one tick, in which the given electrode (none, if −1) codes something at a closeness from 0
// to 1. It gives the pool that spiked most.
func (c *Culture) Play(electrode int, closeness float64) (pool int) {
	if c.eligibility.ticks == logTicks {
		c.settle()
	}
	first, earlier := c.eligibility.ticks*BinsPerTick, len(c.logged)
	c.eligibility.ticks++
	pool, c.logged = c.tick(&c.activity, electrode, c.codingChance(closeness), first, c.logged)
	if c.Observe != nil {
		c.report(first, BinsPerTick, c.logged[earlier:])
	}
	return pool
}

func (c *Culture) codingChance(closeness float64) Chance {
	return NewChance(BinSeconds * (c.params.FarRate + (c.params.NearRate-c.params.FarRate)*closeness))
}

// tick runs ten bins from row first of motorSpikes, and appends their sensory spikes to volleys.
func (c *Culture) tick(a *activity, electrode int, chance Chance, first int, volleys []volley) (int, []volley) {
	var driven [BinsPerTick]uint8
	if electrode >= 0 {
		for bin := range driven {
			driven[bin] = 1 << electrode
		}
	}
	votes, volleys := c.run(a, driven[:], chance, first, volleys)
	return votes.winner(c.shape.Pools, &a.rand), volleys
}

// Stimulate runs bins of a burst, with traces and tags frozen. Bit e of a bin's byte pulses electrode e.
// A burst may be given in pieces of any size, with the same outcome.
func (c *Culture) Stimulate(pulses []uint8) {
	for len(pulses) > 0 {
		bins := min(len(pulses), maxStretch)
		_, c.volleys = c.run(&c.activity, pulses[:bins], c.pulse, logBins, c.volleys[:0])
		if c.Observe != nil {
			c.report(logBins, bins, c.volleys)
		}
		pulses = pulses[bins:]
	}
}

func (c *Culture) report(first, bins int, volleys []volley) {
	for bin := first; bin < first+bins; bin++ {
		var spikes Spikes
		for ; len(volleys) > 0 && int(volleys[0].bin) == bin; volleys = volleys[1:] {
			spikes.Sensory[volleys[0].electrode] |= volleys[0].cells
		}
		motor, cells := c.motorSpikes[bin].bits(), c.params.MotorCells
		for pool := range c.shape.Pools {
			spikes.Motor[pool] = uint16(motor >> (pool * cells) & (1<<cells - 1))
		}
		c.Observe(spikes)
	}
}
