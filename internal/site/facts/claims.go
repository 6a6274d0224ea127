package facts

import (
	"fmt"
	"text/template"

	"github.com/small-brains/small-brains/internal/study"
)

// addClaims adds the checks, which print nothing.
func (f *Facts) addClaims(fills template.FuncMap) {
	fills["assertAbove"] = func(a, b any) (string, error) {
		v, err := f.quantities(a, b)
		if err == nil && v[0] <= v[1] {
			err = fmt.Errorf("the claim is untrue: %v is not above %v", v[0], v[1])
		}
		return "", err
	}
	fills["assertBetween"] = func(value, low, high any) (string, error) {
		v, err := f.quantities(value, low, high)
		if err == nil && (v[0] < v[1] || v[0] > v[2]) {
			err = fmt.Errorf("the claim is untrue: %v is outside %v to %v", v[0], v[1], v[2])
		}
		return "", err
	}
	for claim, holds := range map[string]func(study.Difference) bool{
		"assertHigher":       func(d study.Difference) bool { return d.Detectable && d.Mean > 0 },
		"assertLower":        func(d study.Difference) bool { return d.Detectable && d.Mean < 0 },
		"assertDetectable":   func(d study.Difference) bool { return d.Detectable },
		"assertNoDifference": func(d study.Difference) bool { return !d.Detectable },
	} {
		fills[claim] = func(name string, against ...any) (string, error) {
			d, _, err := f.compare(name, against)
			if err == nil && !holds(d) {
				err = fmt.Errorf("the claim is untrue: the difference is %v (95%% CI %v to %v)", d.Mean, d.Low, d.High)
			}
			return "", err
		}
	}
}
