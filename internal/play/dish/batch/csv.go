package batch

import (
	"io"
	"slices"

	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
)

// WriteCurves writes one row for each sample of each report's curve.
func WriteCurves(out io.Writer, reports ...Report) error {
	rows := csvfile.NewWriter(out, append([]string{"seed", "minute"}, metrics.Names...)...)
	for _, report := range reports {
		for _, sample := range report.Curve {
			rows.Row(append([]any{report.Seed, sample.Minute}, cellsOf(sample.Metrics)...)...)
		}
	}
	return rows.Flush()
}

// ReportColumns names the cells of [Report.Row].
var ReportColumns = slices.Concat(
	[]string{"seed"}, metrics.Names, []string{"learned_at_min", "unlearned_sectors", "weights_digest"},
)

// Row gives the report as a row of a table, without its curve.
func (r Report) Row() []any {
	return append(append([]any{r.Seed}, cellsOf(r.Metrics)...), cell(r.LearnedAt), cell(r.Unlearned), r.Digest)
}

func cellsOf(m metrics.Metrics) (cells []any) {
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
