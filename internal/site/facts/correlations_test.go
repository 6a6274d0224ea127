package facts

import (
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/study"
)

func TestCorrelationAndContrastFills(t *testing.T) {
	facts := sampleFacts(t)
	for i, low := range []float64{1, -1, 2} {
		facts.Results["toy"].Conditions[i].Contrasts = map[string]study.Contrast{"score": {Low: low, High: 3}}
	}
	// The score is a multiple of the first measure.
	for source, want := range map[string]string{
		`correlation "toy" "toy.score" "within"`:      "r = 1.00 (95% CI 1.00 to 1.00)",
		`assertCorrelation "toy" "toy.score" "all" 1`: "",
		`ahead "toy.score"`:                           "2",
		`behind "toy.score"`:                          "0",
		`conditions "toy"`:                            "3",
	} {
		if got, err := fill(facts, source); got != want || err != nil {
			t.Errorf("%s gave %q, %v; want %q", source, got, err, want)
		}
	}
	for source, want := range map[string]string{
		`assertCorrelation "toy" "toy.score" "all" 0`: "untrue",
		`correlation "toy" "toy.score" "between"`:     "too few",
		`correlation "toy" "toy.scor" "all"`:          "measure",
		`ahead "toy.cleared"`:                         "contrast",
	} {
		if _, err := fill(facts, source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v; want %q", source, err, want)
		}
	}
}
