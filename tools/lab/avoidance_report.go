package main

import (
	"fmt"
	"iter"
	"slices"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/untaught"
	"github.com/small-brains/small-brains/internal/study"
)

// avoidanceReport is the result of lab avoidance run.
type avoidanceReport struct {
	Revision int     `json:"model_revision"`
	Seed     int     `json:"seed"`
	Cultures int     `json:"cultures"`
	Minutes  float64 `json:"minutes"`
	// From is the minute of play at which a loaded culture went on.
	From float64 `json:"from_minute,omitempty"`
	// ReturnRate is across cultures, of the run's last quarter. It is absent if no ball arrived in that time.
	ReturnRate *study.Summary `json:"return_rate,omitempty"`

	Settings untaught.Settings `json:"settings"`
	Rows     []batch.Report    `json:"rows"`
}

func newAvoidanceReport(settings untaught.Settings, plan batch.Plan, from float64, rows []batch.Report) report {
	r := &avoidanceReport{num.Revision, rows[0].Seed, len(rows), plan.Minutes, from, nil, settings, slices.Clone(rows)}
	var rates []float64
	for i, row := range rows {
		if row.ReturnRate != nil {
			rates = append(rates, *row.ReturnRate)
		}
		if !plan.Curves {
			r.Rows[i].Curve = nil // kept only for --metrics
		}
	}
	if rates != nil {
		r.ReturnRate = new(study.Summarise(rates))
	}
	return r
}

func (r *avoidanceReport) Text() string {
	text := fmt.Sprintf("Pong with no teacher, seeds %d to %d, the last quarter of minutes %.6g to %.6g\n",
		r.Seed, r.Seed+r.Cultures-1, r.From, r.From+r.Minutes)
	text += changesLine(setting.Changed(r.Settings, untaught.Defaults()))
	s := r.ReturnRate
	switch {
	case s == nil:
		return text + "no ball arrived in that time\n"
	case s.N == 1:
		return text + fmt.Sprintf("return_rate %.4g\n", s.Mean)
	}
	return text + fmt.Sprintf("return_rate %.4g (95%% CI %s), median %.4g, range %.4g to %.4g\n",
		s.Mean, intervalText(*s), s.Median, s.Min, s.Max)
}

func (r *avoidanceReport) Table() ([]string, iter.Seq[[]any]) {
	return (&dishReport{Rows: r.Rows}).Table()
}
