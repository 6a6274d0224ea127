package facts

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"text/template"

	"github.com/small-brains/small-brains/internal/study"
)

// Fills returns the template functions. Each returns a value and an error.
func (f *Facts) Fills() template.FuncMap {
	fills := template.FuncMap{
		"words": func(text string) ([]string, error) { return strings.Fields(text), nil },
		"n": func(name string) (Number, error) {
			summary, _, err := f.summarise(name, nil)
			return count(summary.N), err
		},
		"interval": func(name string, decimals ...int) (string, error) {
			summary, style, err := f.summariseMany(name, decimals)
			return style.interval(summary), err
		},
		"ofSeed":   f.ofSeed,
		"estimate": f.estimate,
		"diff":     f.diff,
		"diffInterval": func(name string, options ...any) (string, error) {
			d, style, err := f.compare(name, options)
			return style.signedInterval(d) + style.points(), err
		},
		"gap": func(name string, options ...any) (Number, error) {
			d, style, err := f.compare(name, options)
			return Number{math.Abs(d.Mean), style.bare(math.Abs(d.Mean))}, err
		},
		"p": func(name string, options ...any) (string, error) {
			d, _, err := f.compare(name, options)
			return pValue(d.P), err
		},
		"over":  f.counter(func(value, threshold float64) bool { return value >= threshold }),
		"under": f.counter(func(value, threshold float64) bool { return value <= threshold }),
		"ratio": f.ratio,
		"table": f.Table,
		"command": func(name string) (string, error) {
			result, err := lookUp("study", name, f.Results)
			return result.Command, err
		},
		"setting":  settingDefault,
		"original": f.original,
	}
	for statistic := range statistics(study.Summary{}) {
		fills[statistic] = func(name string, decimals ...int) (Number, error) {
			return f.statistic(name, statistic, decimals)
		}
	}
	f.addClaims(fills)
	f.addVerdicts(fills)
	f.addCorrelations(fills)
	return fills
}

func (f *Facts) summarise(name string, decimals []int) (study.Summary, style, error) {
	found, err := f.find(name)
	if err != nil {
		return study.Summary{}, style{}, err
	}
	summary, err := found.summary()
	return summary, styleFor(summary.Mean, found.measure.Unit, decimals), err
}

func (f *Facts) statistic(name, statistic string, decimals []int) (Number, error) {
	summary, style, err := f.summarise(name, decimals)
	if err != nil {
		return Number{}, err
	}
	value, err := lookUp("statistic", statistic, statistics(summary))
	return style.number(value), err
}

// summariseMany is summarise for the fills that quote an interval.
func (f *Facts) summariseMany(name string, decimals []int) (study.Summary, style, error) {
	summary, style, err := f.summarise(name, decimals)
	if err == nil && summary.N < 2 {
		err = errors.New("one replicate gives no interval")
	}
	return summary, style, err
}

// ofSeed is one replicate's value, for text about a figure that shows a single seed.
func (f *Facts) ofSeed(name string, seed int, decimals ...int) (Number, error) {
	found, err := f.find(name)
	if err != nil {
		return Number{}, err
	}
	value, defined := found.values()[seed]
	if !defined {
		return Number{}, fmt.Errorf("seed %d has no value for %s", seed, found.name())
	}
	return styleFor(value, found.measure.Unit, decimals).number(value), nil
}

func (f *Facts) estimate(name string, decimals ...int) (string, error) {
	summary, style, err := f.summariseMany(name, decimals)
	return fmt.Sprintf("%s (95%% CI %s)", style.number(summary.Mean), style.interval(summary)), err
}

// compare takes a paired difference. Among the options a string is the baseline and an int the decimals.
func (f *Facts) compare(name string, options []any) (study.Difference, style, error) {
	found, err := f.find(name)
	if err != nil {
		return study.Difference{}, style{}, err
	}
	var (
		against  string
		decimals []int
	)
	for _, option := range options {
		if places, isInt := option.(int); isInt {
			decimals = []int{places}
		} else {
			against = fmt.Sprint(option)
		}
	}
	d, err := found.minus(against)
	return d, differenceStyle(d, found.measure.Unit, decimals), err
}

func differenceStyle(d study.Difference, unit string, decimals []int) style {
	return styleFor(max(-d.Low, d.High), unit, decimals)
}

func (f *Facts) diff(name string, options ...any) (string, error) {
	d, style, err := f.compare(name, options)
	if !d.Detectable {
		return noDifference, err
	}
	return fmt.Sprintf("%s%s (95%% CI %s)", style.signed(d.Mean), style.points(), style.signedInterval(d)), err
}

func (f *Facts) counter(counts func(value, threshold float64) bool) func(string, any) (Number, error) {
	return func(name string, limit any) (Number, error) {
		found, err := f.find(name)
		if err != nil {
			return Number{}, err
		}
		threshold, err := f.quantity(limit)
		n := 0
		for _, value := range found.values() {
			if counts(value, threshold) {
				n++
			}
		}
		return count(n), err
	}
}

func (f *Facts) ratio(a, b any, decimals ...int) (Number, error) {
	values, err := f.quantities(a, b)
	if err != nil {
		return Number{}, err
	}
	if values[1] == 0 {
		return Number{}, errors.New("the divisor is zero")
	}
	ratio := values[0] / values[1]
	return styleFor(ratio, "", decimals).number(ratio), nil
}

func (f *Facts) original(key string) (Number, error) {
	original, err := lookUp("original figure", key, f.Originals)
	if err != nil {
		return Number{}, err
	}
	return original.number()
}

func (o Original) number() (Number, error) {
	value, err := o.Value.Float64()
	return verbatim(value, o.Value.String(), o.Unit), err
}

// quantity reads a number, another fill's value, or a result's name with an optional statistic.
func (f *Facts) quantity(argument any) (float64, error) {
	if number, isNumber := argument.(Number); isNumber {
		return number.Value, nil
	}
	name := fmt.Sprint(argument)
	if value, err := strconv.ParseFloat(name, 64); err == nil {
		return value, nil
	}
	statistic := "mean"
	if parts := strings.Split(name, "."); len(parts) == 4 {
		name, statistic = strings.Join(parts[:3], "."), parts[3]
	}
	number, err := f.statistic(name, statistic, nil)
	return number.Value, err
}

func (f *Facts) quantities(arguments ...any) (values []float64, err error) {
	values = make([]float64, len(arguments))
	for i, argument := range arguments {
		if values[i], err = f.quantity(argument); err != nil {
			return nil, err
		}
	}
	return values, nil
}
