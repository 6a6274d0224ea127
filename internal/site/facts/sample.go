package facts

import (
	"fmt"
	"strings"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/study"
)

// A sample is one measure of one condition of a result.
type sample struct {
	file    string
	result  study.Result
	finding *study.Finding
	measure study.Measure
}

// find resolves "study.condition" or "study.condition.measure".
func (f *Facts) find(name string) (sample, error) {
	file, rest, _ := strings.Cut(name, ".")
	condition, measure, _ := strings.Cut(rest, ".")
	result, err := lookUp("study", file, f.Results)
	if err != nil {
		return sample{}, err
	}
	found, err := sample{file: file, result: result, measure: result.Study.Measures[0]}.in(condition)
	if err != nil || measure == "" {
		return found, err
	}
	found.measure, err = measureOf(result, measure)
	return found, err
}

// findMeasure resolves "study.measure".
func (f *Facts) findMeasure(name string) (result study.Result, measure string, err error) {
	file, measure, _ := strings.Cut(name, ".")
	if result, err = lookUp("study", file, f.Results); err == nil {
		_, err = measureOf(result, measure)
	}
	return result, measure, err
}

func measureOf(result study.Result, name string) (study.Measure, error) {
	measures := map[string]study.Measure{}
	for _, declared := range result.Study.Measures {
		measures[declared.Name] = declared
	}
	return lookUp("measure", name, measures)
}

// in gives the same measure in another condition.
func (s sample) in(condition string) (sample, error) {
	if s.finding = s.result.Finding(condition); s.finding != nil && len(s.finding.Replicates) > 0 {
		return s, nil
	}
	var names []string
	for _, finding := range s.result.Conditions {
		names = append(names, finding.Name)
	}
	return s, setting.Unknown("condition", condition, names)
}

func (s sample) name() string { return s.file + "." + s.finding.Name + "." + s.measure.Name }

func (s sample) summary() (study.Summary, error) {
	summary, defined := s.finding.Summary[s.measure.Name]
	if !defined {
		return summary, fmt.Errorf("no replicate has a value for %s", s.name())
	}
	return summary, nil
}

// values maps each seed to its replicate's value, where there is one.
func (s sample) values() map[int]float64 {
	values := map[int]float64{}
	for _, replicate := range s.finding.Replicates {
		if value, defined := replicate.Values[s.measure.Name]; defined {
			values[replicate.Seed] = value
		}
	}
	return values
}

// minus is the difference from another condition, paired by seed; "" is the declared baseline.
func (s sample) minus(condition string) (study.Difference, error) {
	if condition == "" {
		if condition = s.finding.Against; condition == "" {
			return study.Difference{}, fmt.Errorf("%s has no baseline: name a condition to compare with", s.name())
		}
	}
	other, err := s.in(condition)
	if err != nil {
		return study.Difference{}, err
	}
	mine, theirs := s.values(), other.values()
	var gaps []float64
	for _, replicate := range s.finding.Replicates {
		a, haveA := mine[replicate.Seed]
		if b, haveB := theirs[replicate.Seed]; haveA && haveB {
			gaps = append(gaps, a-b)
		}
	}
	if len(gaps) < 2 {
		return study.Difference{}, fmt.Errorf("%s shares fewer than two seeds with %s", s.name(), condition)
	}
	return study.Paired(gaps), nil
}

func statistics(s study.Summary) map[string]float64 {
	return map[string]float64{
		"mean":   s.Mean,
		"median": s.Median,
		"sd":     s.SD,
		"min":    s.Min,
		"max":    s.Max,
		"low":    s.Low,
		"high":   s.High,
	}
}
