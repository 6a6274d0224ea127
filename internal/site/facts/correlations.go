package facts

import (
	"fmt"
	"text/template"

	"github.com/small-brains/small-brains/internal/study"
)

// addCorrelations adds the fills for correlations and for families of contrasts.
func (f *Facts) addCorrelations(fills template.FuncMap) {
	fills["correlation"] = func(outcome, covariate, scope string) (Number, error) {
		c, err := f.correlation(outcome, covariate, scope)
		two := style{decimals: 2}
		text := fmt.Sprintf("r = %s (95%% CI %s to %s)", two.bare(c.R), two.bare(c.Low), two.bare(c.High))
		return Number{c.R, text}, err
	}
	fills["assertCorrelation"] = func(outcome, covariate, scope string, sign int) (string, error) {
		c, err := f.correlation(outcome, covariate, scope)
		if err == nil && signOf(c.Low, c.High) != sign {
			err = fmt.Errorf("the claim is untrue: r is %v (95%% CI %v to %v)", c.R, c.Low, c.High)
		}
		return "", err
	}
	fills["ahead"], fills["behind"] = f.contrastCounter(1), f.contrastCounter(-1)
	fills["conditions"] = func(name string) (Number, error) {
		result, err := lookUp("study", name, f.Results)
		return count(len(result.Conditions)), err
	}
}

// signOf is 1 or −1 for an interval that leaves out zero, and otherwise 0.
func signOf(low, high float64) int {
	switch {
	case low > 0:
		return 1
	case high < 0:
		return -1
	}
	return 0
}

// correlation sets a study's first measure against "study.measure", over all replicates, or within or between
// conditions.
func (f *Facts) correlation(outcome, covariate, scope string) (study.Correlation, error) {
	result, err := lookUp("study", outcome, f.Results)
	if err != nil {
		return study.Correlation{}, err
	}
	other, measure, err := f.findMeasure(covariate)
	if err != nil {
		return study.Correlation{}, err
	}
	all := result.Correlate(other, measure)
	scopes := map[string]*study.Correlation{"all": all.All, "within": all.Within, "between": all.Between}
	found, err := lookUp("scope", scope, scopes)
	if err == nil && found == nil {
		err = fmt.Errorf("%s has no correlation with %s: too few points vary", outcome, covariate)
	}
	if err != nil {
		return study.Correlation{}, err
	}
	return *found, nil
}

// contrastCounter counts the conditions in which the contrast "study.measure" is detectable, with the given sign.
func (f *Facts) contrastCounter(sign int) func(string) (Number, error) {
	return func(name string) (Number, error) {
		result, measure, err := f.findMeasure(name)
		if err != nil {
			return Number{}, err
		}
		n := 0
		for _, finding := range result.Conditions {
			contrast, err := lookUp("contrast", measure, finding.Contrasts)
			if err != nil {
				return Number{}, err
			}
			if signOf(contrast.Low, contrast.High) == sign {
				n++
			}
		}
		return count(n), nil
	}
}
