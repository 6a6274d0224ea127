package loop

import (
	"io"
	"math/bits"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/csvfile"
)

// Cells are numbered from 1 within their electrode or pool in every table, as they are in lesions.

// A SpikeTable writes one row for each spike.
type SpikeTable struct {
	*csvfile.Writer
	loop *Loop
}

// NewSpikeTable starts the table of a loop's spikes. Time runs through play and feedback alike.
func NewSpikeTable(out io.Writer, l *Loop) SpikeTable {
	return SpikeTable{csvfile.NewWriter(out, "seed", "time_ms", "tick", "phase", "layer", "site", "cell"), l}
}

// Add writes one bin's spikes. It suits [Loop.Watch].
func (t SpikeTable) Add(frame Frame) {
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
func (l *Loop) WriteWeights(out io.Writer) error {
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

// WriteCurves writes one row for each sample of each report's curve.
func WriteCurves(out io.Writer, reports ...Report) error {
	rows := csvfile.NewWriter(out, append([]string{"seed", "minute"}, MetricNames...)...)
	for _, report := range reports {
		for _, sample := range report.Curve {
			rows.Row(append([]any{report.Seed, sample.Minute}, sample.cells()...)...)
		}
	}
	return rows.Flush()
}

// ReportColumns names the cells of [Report.Row].
var ReportColumns = append(append([]string{"seed"}, MetricNames...), "learned_at_min", "unlearned_sectors", "weights_digest")

// Row gives the report as a row of a table, without its curve.
func (r Report) Row() []any {
	return append(append([]any{r.Seed}, r.cells()...), cell(r.LearnedAt), cell(r.Unlearned), r.Digest)
}

func (m *Metrics) cells() (cells []any) {
	for _, value := range m.List() {
		cells = append(cells, cell(value))
	}
	return cells
}

func cell[T any](value *T) any {
	if value == nil {
		return nil
	}
	return *value
}
