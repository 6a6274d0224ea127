package untaught

import (
	"io"
	"slices"

	"github.com/small-brains/small-brains/internal/brain/avoidance"
	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
)

var batches = batch.Define("avoidance-leg", New, (*File).Resume)

// NewBatch checks a plan, and prepares its run of fresh cultures. The settings must pass [Settings.Check].
func NewBatch(settings Settings, plan batch.Plan) (*batch.Batch[Settings, File], error) {
	return batches.New(settings, plan)
}

// NewSolo plans the run of one loop in this process, from where it stands. The plan's seed is ignored.
func NewSolo(l *Loop, plan batch.Plan) *batch.Solo[File, *Loop] {
	plan.Seed = l.Seed
	return batch.NewSolo(l, (*File).Resume, plan)
}

// Counts implements [batch.Subject].
func (l *Loop) Counts() *metrics.Totals { return &l.Totals }

// Since implements [batch.Subject].
func (l *Loop) Since(then metrics.Totals) metrics.Metrics {
	return metrics.Between(then, l.Totals, metrics.Returning)
}

// Probe implements [batch.Subject]. This culture's policy is not probed.
func (*Loop) Probe(int) (entropy *float64, unlearned *int) { return nil, nil }

// Digest implements [batch.Subject].
func (l *Loop) Digest() string { return num.Digest(slices.Concat(l.Culture.State().Weights...)) }

// WriteWeights writes one row of CSV for each synapse. Cells are numbered from 1 within their group. A pool is named
// for what it now does, and electrodes count from 0, as [Below] and [Above] do.
func (l *Loop) WriteWeights(out io.Writer) error {
	groups := []string{"down", "down", "e0", "e1", "e2", "e3", "e4", "e5", "e6", "e7"}
	groups[l.UpPool()] = "up"
	const size = avoidance.GroupCells
	rows := csvfile.NewWriter(out, "seed", "minute", "from_group", "from_cell", "to_group", "to_cell", "weight")
	for i := range avoidance.Cells {
		for j := range avoidance.Cells {
			if i != j {
				weight := l.Culture.Weight(i, j)
				rows.Row(l.Seed, l.Totals.Minutes(), groups[i/size], 1+i%size, groups[j/size], 1+j%size, weight)
			}
		}
	}
	return rows.Flush()
}
