package culture

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/num"
)

// State is everything about a culture that its seed and constants do not fix. Matrices are
// [sensory cell][motor cell].
type State struct {
	Weights [][]float32 `json:"weights"`
	// Potentials have already leaked for the coming bin.
	Potentials []float32 `json:"potentials"`
	// PoolSpikes counts each pool's spikes in the latest bin.
	PoolSpikes [MaxPools]int `json:"poolSpikes"`
	// Tags and traces are as they stood before the bins in Log.
	Tags          [][]float32 `json:"tags"`
	SensoryTraces []float32   `json:"sensoryTraces"`
	MotorTraces   []float32   `json:"motorTraces"`
	Log           []LoggedBin `json:"log"`
	Quiet         int         `json:"quiet"`
	Rand          num.Rand    `json:"rand"`
}

// A LoggedBin holds spikes that have not yet entered the tags, as one bit for each cell.
type LoggedBin struct {
	Sensory [MaxElectrodes]uint16 `json:"sensory"`
	Motor   uint32                `json:"motor"`
}

// Bounds above anything that a running culture reaches, and far below float32's overflow.
const (
	largestWeight = lanes // the whole budget, at the greatest mean weight
	largestTrace  = 100
	largestValue  = 1e12
)

// State copies the culture's state, without disturbing it.
func (c *Culture) State() State {
	e, motors := &c.eligibility, c.motorCount()
	s := State{
		Weights:     c.Weights(),
		Potentials:  slices.Clone(c.activity.potential[:motors]),
		PoolSpikes:  poolCounts(c.activity.counts),
		Tags:        c.copyRows(e.liveTags),
		MotorTraces: slices.Clone(e.motorTrace[:motors]),
		Log:         make([]LoggedBin, e.ticks*BinsPerTick),
		Quiet:       c.activity.quiet,
		Rand:        c.activity.rand,
	}
	for electrode := range c.shape.Electrodes {
		s.SensoryTraces = append(s.SensoryTraces, e.sensoryTrace[electrode][:c.params.SensoryCells]...)
	}
	for bin := range s.Log {
		s.Log[bin].Motor = c.motorSpikes[bin].bits()
	}
	for _, v := range c.logged {
		s.Log[v.bin].Sensory[v.electrode] |= v.cells
	}
	return s
}

func (e *eligibility) liveTags(electrode, cell int) *row {
	if e.tagged[electrode]>>cell&1 == 0 {
		return &row{}
	}
	return e.tags[electrode][cell]
}

// Restore makes the culture that continues from a state, or says what is wrong with the state.
func Restore(shape Shape, params Params, seed int, s State) (*Culture, error) {
	c := New(shape, params, seed)
	if err := c.check(s); err != nil {
		return nil, err
	}
	e, cells := &c.eligibility, params.SensoryCells
	for i := range s.Weights {
		copy(c.synapses.weights(i/cells, i%cells)[:], s.Weights[i])
		copy(e.tags[i/cells][i%cells][:], s.Tags[i])
		e.sensoryTrace[i/cells][i%cells] = s.SensoryTraces[i]
	}
	for electrode := range shape.Electrodes {
		c.synapses.tabulate(electrode, c.allCells())
		e.tagged[electrode] = c.allCells()
	}
	copy(e.motorTrace[:], s.MotorTraces)
	copy(c.activity.potential[:], s.Potentials)
	c.activity.counts = uint32(s.PoolSpikes[0] + countBase*(s.PoolSpikes[1]+countBase*s.PoolSpikes[2]))
	c.activity.quiet, c.activity.rand = s.Quiet, s.Rand

	e.ticks = len(s.Log) / BinsPerTick
	for bin, logged := range s.Log {
		for electrode, spikes := range logged.Sensory {
			c.logged = append(c.logged, volley{bin: uint8(bin), electrode: uint8(electrode), cells: spikes})
		}
		for lane := range lanes {
			c.motorSpikes[bin][lane] = float32(logged.Motor >> lane & 1)
		}
	}
	return c, nil
}

func (c *Culture) check(s State) error {
	sensory, motors := c.shape.Electrodes*c.params.SensoryCells, c.motorCount()
	if s.Quiet < 0 {
		return fmt.Errorf("quiet must not be negative, and is %d", s.Quiet)
	}
	return cmp.Or(
		checkMatrix("weights", s.Weights, sensory, motors, 0, largestWeight),
		checkMatrix("tags", s.Tags, sensory, motors, -largestValue, largestValue),
		checkList("potentials", s.Potentials, motors, -largestValue, largestValue),
		checkList("sensoryTraces", s.SensoryTraces, sensory, 0, largestTrace),
		checkList("motorTraces", s.MotorTraces, motors, 0, largestTrace),
		checkList("poolSpikes", s.PoolSpikes[:], MaxPools, 0, c.params.MotorCells),
		c.checkLog(s.Log),
	)
}

func (c *Culture) checkLog(log []LoggedBin) error {
	if len(log) > logBins || len(log)%BinsPerTick != 0 {
		return fmt.Errorf("log must hold whole ticks of %d bins, %d at most, not %d bins",
			BinsPerTick, logTicks, len(log))
	}
	for bin, logged := range log {
		stray := logged.Motor>>c.motorCount() != 0
		for electrode, spikes := range logged.Sensory {
			stray = stray || spikes>>c.params.SensoryCells != 0 || electrode >= c.shape.Electrodes && spikes != 0
		}
		if stray {
			return fmt.Errorf("log[%d] has a spike of a cell that does not exist", bin)
		}
	}
	return nil
}

func checkMatrix(name string, rows [][]float32, height, width int, least, most float32) error {
	if len(rows) != height {
		return fmt.Errorf("%s must have %d rows, one for each sensory cell, not %d", name, height, len(rows))
	}
	for i, values := range rows {
		if err := checkList(fmt.Sprintf("%s[%d]", name, i), values, width, least, most); err != nil {
			return err
		}
	}
	return nil
}

func checkList[T int | float32](name string, values []T, length int, least, most T) error {
	if len(values) != length {
		return fmt.Errorf("%s must list %d values, not %d", name, length, len(values))
	}
	for i, value := range values {
		if value < least || value > most {
			return fmt.Errorf("%s[%d] must be from %v to %v, not %v", name, i, least, most, value)
		}
	}
	return nil
}
