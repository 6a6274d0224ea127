package main

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/job/setting"
)

const mostRuns = 10_000

var errTooManyRuns = fmt.Errorf("a sweep is limited to %d runs", mostRuns)

// An axis is one setting's values in a sweep.
type axis struct {
	name   string
	values []string
}

// planSweep plans a run for each combination of the sweeps' values, or the one run if there are no sweeps.
func planSweep(s session, plan planner, settings any, sweeps []string) (work, error) {
	if len(sweeps) == 0 {
		return plan(s)
	}
	axes, err := parseAxes(sweeps)
	if err != nil {
		return nil, err
	}
	all := sweepReport{}
	for _, a := range axes {
		all.names = append(all.names, a.name)
	}
	all.Setting = strings.Join(all.names, ",")
	var members []session
	for _, values := range cross(axes) {
		member := session{agenda: s.agenda, args: s.args, values: maps.Clone(s.values)}
		step := sweptStep{Value: strings.Join(values, ","), Values: map[string]string{}}
		for i, name := range all.names {
			member.swept, step.Values[name] = append(member.swept, name+"="+values[i]), values[i]
		}
		if err := assign(member.values, settings, member.swept...); err != nil {
			return nil, err
		}
		members, all.Runs = append(members, member), append(all.Runs, step)
	}
	planned := make([]work, len(members))
	for i, member := range members {
		if planned[i], err = plan(member); err != nil || planned[i] == nil {
			return nil, err
		}
	}
	return func() (_ report, err error) {
		for i := range planned {
			if all.Runs[i].Result, err = planned[i](); err != nil {
				return nil, err
			}
			planned[i] = nil // frees the run's memory
		}
		return all, nil
	}, nil
}

// parseAxes reads sweeps of the form name=a,b,c. Those of one setting are joined, and a value counts once.
func parseAxes(sweeps []string) (axes []axis, _ error) {
	for _, sweep := range sweeps {
		name, list, _ := strings.Cut(sweep, "=")
		if list == "" {
			return nil, errors.New("--sweep takes name=a,b,c, name=1..10 or name=0.5..2:0.5")
		}
		i := slices.IndexFunc(axes, func(a axis) bool { return setting.SameName(a.name, name) })
		if i < 0 {
			i, axes = len(axes), append(axes, axis{name: name})
		}
		for item := range strings.SplitSeq(list, ",") {
			values, err := expand(strings.TrimSpace(item))
			if err != nil {
				return nil, fmt.Errorf("--sweep %s=%.40s: %w", name, item, err)
			}
			for _, value := range values {
				if !slices.Contains(axes[i].values, value) {
					axes[i].values = append(axes[i].values, value)
				}
			}
			if countRuns(axes) > mostRuns {
				return nil, errTooManyRuns
			}
		}
	}
	return axes, nil
}

func countRuns(axes []axis) int {
	runs := 1
	for _, a := range axes {
		runs *= len(a.values)
	}
	return runs
}

// expand lists the range FIRST..LAST or FIRST..LAST:STEP, upward or downward. Any other item is a value by itself.
// The arithmetic is exact, so that 0.1..0.3:0.1 ends at 0.3.
func expand(item string) (values []string, _ error) {
	from, rest, isRange := strings.Cut(item, "..")
	if !isRange {
		return []string{item}, nil
	}
	to, by, stepped := strings.Cut(rest, ":")
	if !stepped {
		by = "1"
	}
	at, last, step := decimal(from), decimal(to), decimal(by)
	switch {
	case at == nil || last == nil || step == nil || strings.HasPrefix(to, "."):
		return nil, errors.New("a range is written 1..10 or 0.5..2:0.5")
	case step.Sign() <= 0:
		return nil, errors.New("the step must be above 0")
	case !stepped && (!at.IsInt() || !last.IsInt()):
		return nil, errors.New("a range of fractions needs a step, as in 0.5..2:0.5")
	}
	if at.Cmp(last) > 0 {
		step.Neg(step)
	}
	for ; at.Cmp(last) != step.Sign(); at.Add(at, step) {
		if len(values) == mostRuns {
			return nil, errTooManyRuns
		}
		value, _ := at.Float64()
		values = append(values, strconv.FormatFloat(value, 'f', -1, 64))
	}
	return values, nil
}

// decimal is the exact value of a finite number as people write it, or nil.
func decimal(text string) *big.Rat {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return nil
	}
	exact, _ := new(big.Rat).SetString(strconv.FormatFloat(number, 'g', -1, 64))
	return exact
}

// cross lists every combination of the axes' values. The last axis changes fastest.
func cross(axes []axis) [][]string {
	combinations := [][]string{nil}
	for _, a := range axes {
		var longer [][]string
		for _, combination := range combinations {
			for _, value := range a.values {
				longer = append(longer, append(slices.Clone(combination), value))
			}
		}
		combinations = longer
	}
	return combinations
}

type sweepReport struct {
	// Setting joins the swept names with commas, as a step's Value does their values.
	Setting string      `json:"sweep"`
	Runs    []sweptStep `json:"runs"`

	names []string
}

type sweptStep struct {
	Value  string            `json:"value"`
	Values map[string]string `json:"values"`
	Result report            `json:"result"`
}

func (r sweepReport) Text() string {
	var text strings.Builder
	for _, step := range r.Runs {
		var heading []string
		for _, name := range r.names {
			heading = append(heading, name+" = "+step.Values[name])
		}
		text.WriteString(strings.Join(heading, ", ") + "\n" + step.Result.Text() + "\n")
	}
	return text.String()
}

func (r sweepReport) Table() ([]string, iter.Seq[[]any]) {
	var columns []string
	labels, reports := make([][]any, len(r.Runs)), make([]report, len(r.Runs))
	for _, name := range r.names {
		columns = append(columns, "swept_"+name)
		for i, step := range r.Runs {
			labels[i], reports[i] = append(labels[i], numeral(step.Values[name])), step.Result
		}
	}
	return stack(columns, labels, reports)
}

// A numeral is text that a table writes as a number if it is one.
type numeral string

// stack joins the tables of like reports, after first columns that hold each report's labels.
func stack(first []string, labels [][]any, reports []report) ([]string, iter.Seq[[]any]) {
	columns, _ := reports[0].Table()
	return slices.Concat(first, columns), func(yield func([]any) bool) {
		for i, report := range reports {
			_, rows := report.Table()
			for row := range rows {
				if !yield(slices.Concat(labels[i], row)) {
					return
				}
			}
		}
	}
}
