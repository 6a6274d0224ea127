package facts

import (
	"fmt"
	"text/template"

	"github.com/small-brains/small-brains/internal/study"
)

// addVerdicts adds the fills for a ladder of null models.
func (f *Facts) addVerdicts(fills template.FuncMap) {
	fills["verdict"] = func(name string) (string, error) {
		rung, err := f.rung(name)
		return rung.Verdict, err
	}
	fills["verdictWords"] = func(name string) (string, error) {
		rung, err := f.rung(name)
		return rung.Words, err
	}
	fills["advantageInterval"] = func(name string, decimals ...int) (string, error) {
		rung, err := f.rung(name)
		span := study.Difference{Summary: study.Summary{Low: rung.Low, High: rung.High}}
		style := differenceStyle(span, rung.unit, decimals)
		return style.signedInterval(span) + style.points(), err
	}
	fills["conclusion"] = func(name string) (string, error) {
		result, err := lookUp("study", name, f.Results)
		if err == nil && result.Conclusion == "" {
			err = fmt.Errorf("%s has no conclusion: it is not a ladder with one measured graph", name)
		}
		return result.Conclusion, err
	}
	fills["assertVerdict"] = func(name, claimed string) (string, error) {
		rung, err := f.rung(name)
		if err == nil && rung.Verdict != claimed {
			err = fmt.Errorf("the claim is untrue: the verdict is %q, not %q", rung.Verdict, claimed)
		}
		return "", err
	}
}

// A rung is a null model's verdict with its grounds.
type rung struct {
	study.Judgement
	Verdict, unit string
}

func (f *Facts) rung(name string) (rung, error) {
	found, err := f.find(name)
	switch {
	case err != nil:
		return rung{}, err
	case found.finding.Judgement == nil || found.measure != found.result.Study.Measures[0]:
		return rung{}, fmt.Errorf("%s has no verdict: only a null model's first measure has one", found.name())
	}
	return rung{*found.finding.Judgement, found.finding.Verdict, found.measure.Unit}, nil
}
