package dish

import (
	"slices"

	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
)

// A Batch runs many fresh cultures as a job.Run.
type Batch = batch.Batch[Settings, File]

var batches = batch.Define("dish-leg", New, (*File).Resume)

// NewBatch checks settings and a plan, and prepares their run.
func NewBatch(settings Settings, plan batch.Plan) (*Batch, error) {
	if err := settings.Check(); err != nil {
		return nil, err
	}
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
	return metrics.Between(then, l.Totals, l.Settings.pairing().scoring)
}

// Probe implements [batch.Subject]. While a script plays there is no policy to measure.
func (l *Loop) Probe(trials int) (entropy *float64, unlearned *int) {
	if l.Settings.Tampering.Player != CulturePlayer {
		return nil, nil
	}
	policy, count := l.Culture.Probe(trials), 0
	for electrode, actions := range policy {
		if actions[l.CorrectPool(electrode)] <= 0.5 {
			count++
		}
	}
	return new(policy.Entropy()), &count
}

// Digest implements [batch.Subject].
func (l *Loop) Digest() string { return num.Digest(slices.Concat(l.Culture.Weights()...)) }
