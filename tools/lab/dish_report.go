package main

import (
	"fmt"
	"iter"
	"strings"
	"text/tabwriter"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
	"github.com/small-brains/small-brains/internal/study"
)

// dishReport is the result of lab dish run. Means are across cultures, of the run's last quarter.
type dishReport struct {
	Revision  int     `json:"model_revision"`
	Game      string  `json:"game"`
	Feedback  string  `json:"feedback"`
	Seed      int     `json:"seed"`
	Cultures  int     `json:"cultures"`
	Minutes   float64 `json:"minutes"`
	PlayTicks int     `json:"play_ticks"`
	// From is the minute of play at which a loaded culture went on.
	From float64 `json:"from_minute,omitempty"`

	MeanKills      *float64 `json:"mean_kills_per_min,omitempty"`
	MeanHits       *float64 `json:"mean_hits_per_min,omitempty"`
	MeanReturnRate *float64 `json:"mean_return_rate,omitempty"`
	MeanEntropy    *float64 `json:"mean_entropy,omitempty"`
	MeanNoiseU     *float64 `json:"mean_noise_u,omitempty"`
	// Summary describes each metric across the cultures for which it is defined.
	Summary map[string]study.Summary `json:"summary"`

	Settings dish.Settings  `json:"settings"`
	Rows     []batch.Report `json:"rows"`
}

func newDishReport(settings dish.Settings, plan batch.Plan, rows []batch.Report) *dishReport {
	r := &dishReport{
		Revision: num.Revision, Game: settings.Game, Feedback: settings.Feedback.Mode,
		Seed: rows[0].Seed, Cultures: len(rows), Minutes: plan.Minutes, PlayTicks: len(rows) * plan.Ticks(),
		Summary: map[string]study.Summary{}, Settings: settings, Rows: rows,
	}
	samples := map[string][]float64{}
	for i := range rows {
		if !plan.Curves {
			rows[i].Curve = nil // kept only for --metrics
		}
		for k, value := range rows[i].List() {
			if value != nil {
				samples[metrics.Names[k]] = append(samples[metrics.Names[k]], *value)
			}
		}
	}
	for name, values := range samples {
		r.Summary[name] = study.Summarise(values)
	}
	r.MeanKills, r.MeanHits, r.MeanReturnRate = r.mean("kills_per_min"), r.mean("hits_per_min"), r.mean("return_rate")
	r.MeanEntropy, r.MeanNoiseU = r.mean("entropy"), r.mean("noise_u")
	return r
}

func (r *dishReport) mean(metric string) *float64 {
	if summary, defined := r.Summary[metric]; defined {
		return &summary.Mean
	}
	return nil
}

func (r *dishReport) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s, feedback %s, seeds %d to %d, the last quarter of %g minutes\n",
		r.Game, r.Feedback, r.Seed, r.Seed+r.Cultures-1, r.Minutes)
	if r.From > 0 {
		fmt.Fprintf(&text, "continued from minute %.6g\n", r.From)
	}
	changed := setting.Changed(r.Settings, dish.Defaults(r.Game))
	delete(changed, "feedback")
	text.WriteString(changesLine(changed))
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(columns, "\tmean\t95% CI\tmedian\trange")
	for _, name := range metrics.Names {
		if s, defined := r.Summary[name]; defined {
			_, _ = fmt.Fprintf(columns, "%s\t%.4g\t%s\t%.4g\t%.4g to %.4g\n",
				name, s.Mean, intervalText(s), s.Median, s.Min, s.Max)
		}
	}
	_ = columns.Flush() // a strings.Builder takes every write
	return text.String()
}

func (r *dishReport) Table() ([]string, iter.Seq[[]any]) {
	return batch.ReportColumns, func(yield func([]any) bool) {
		for _, row := range r.Rows {
			if !yield(row.Row()) {
				return
			}
		}
	}
}
