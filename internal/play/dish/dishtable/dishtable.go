// Package dishtable writes a culture's spikes ([NewSpikes]) and weights ([WriteWeights]) as tidy CSV tables. Cells
// are numbered from 1 within their electrode or pool, as they are in lesions.
package dishtable

import (
	"io"
	"math/bits"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/play/dish"
)

// Spikes writes one row for each spike.
type Spikes struct {
	*csvfile.Writer
	loop *dish.Loop
}

// NewSpikes starts the table of a loop's spikes. Time runs through play and feedback alike.
func NewSpikes(out io.Writer, l *dish.Loop) Spikes {
	return Spikes{csvfile.NewWriter(out, "seed", "time_ms", "tick", "phase", "layer", "site", "cell"), l}
}

// Add writes one bin's spikes. It suits [dish.Loop.Watch].
func (t Spikes) Add(frame dish.Frame) {
	phase, milliseconds := "play", frame.Bin*int(1000*culture.BinSeconds)
	if frame.Burst != "" {
		phase = string(frame.Burst)
	}
	write := func(layer string, sites []string, spikes []uint16) {
		for i, site := range sites {
			for cells := spikes[i]; cells != 0; cells &= cells - 1 {
				t.Row(t.loop.Seed, milliseconds, frame.Tick, phase, layer, site, 1+bits.TrailingZeros16(cells))
			}
		}
	}
	electrodes, pools := t.loop.Settings.Names()
	write("sensory", electrodes, frame.Sensory[:])
	write("motor", pools, frame.Motor[:])
}

// WriteWeights writes one row for each synapse.
func WriteWeights(out io.Writer, l *dish.Loop) error {
	rows := csvfile.NewWriter(out, "seed", "minute", "electrode", "sensory_cell", "pool", "motor_cell", "weight")
	electrodes, pools := l.Settings.Names()
	sensory, motor := l.Settings.Culture.SensoryCells, l.Settings.Culture.MotorCells
	for i, weights := range l.Culture.Weights() {
		for j, weight := range weights {
			rows.Row(l.Seed, l.Totals.Minutes(), electrodes[i/sensory], 1+i%sensory, pools[j/motor], 1+j%motor, weight)
		}
	}
	return rows.Flush()
}
