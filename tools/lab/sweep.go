package main

import (
	"errors"
	"iter"
	"maps"
	"slices"
	"strings"
)

type sweepReport struct {
	Setting string      `json:"sweep"`
	Runs    []sweptStep `json:"runs"`
}

type sweptStep struct {
	Value  string `json:"value"`
	Result report `json:"result"`
}

func sweepOf(run func(session) (report, error), settings any, sweep string) func(session) (report, error) {
	return func(s session) (report, error) {
		name, list, found := strings.Cut(sweep, "=")
		if !found || list == "" {
			return nil, errors.New("--sweep takes name=a,b,c")
		}
		// Every value is checked before the first run starts.
		var steps []session
		for value := range strings.SplitSeq(list, ",") {
			step := s
			step.values, step.swept = maps.Clone(s.values), name+"="+value
			if err := assignAll(step.values, settings, []string{step.swept}); err != nil {
				return nil, err
			}
			steps = append(steps, step)
		}
		all := sweepReport{Setting: name}
		for _, step := range steps {
			result, err := run(step)
			if err != nil || result == nil {
				return nil, err
			}
			all.Runs = append(all.Runs, sweptStep{strings.TrimPrefix(step.swept, name+"="), result})
		}
		return all, nil
	}
}

func (r sweepReport) Text() string {
	var text strings.Builder
	for _, step := range r.Runs {
		text.WriteString(r.Setting + " = " + step.Value + "\n" + step.Result.Text() + "\n")
	}
	return text.String()
}

func (r sweepReport) Table() ([]string, iter.Seq[[]any]) {
	var values []any
	var reports []report
	for _, step := range r.Runs {
		values, reports = append(values, numeral(step.Value)), append(reports, step.Result)
	}
	return stack("swept_"+r.Setting, values, reports)
}

// A numeral is text that a table writes as a number if it is one.
type numeral string

// stack joins the tables of like reports, with a first column that tells them apart.
func stack(column string, labels []any, reports []report) ([]string, iter.Seq[[]any]) {
	columns, _ := reports[0].Table()
	return slices.Concat([]string{column}, columns), func(yield func([]any) bool) {
		for i, report := range reports {
			_, rows := report.Table()
			for row := range rows {
				if !yield(append([]any{labels[i]}, row...)) {
					return
				}
			}
		}
	}
}
