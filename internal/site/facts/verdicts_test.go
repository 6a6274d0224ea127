package facts

import (
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/study"
)

func TestVerdictFills(t *testing.T) {
	facts := sampleFacts(t)
	better := facts.Results["toy"].Finding("better")
	better.Verdict = study.Hinders
	better.Judgement = &study.Judgement{Advantage: -5, Low: -8.5, High: -1.5, Words: "It does worse."}
	for source, want := range map[string]string{
		`verdict "toy.better"`:                 "hinders",
		`verdictWords "toy.better"`:            "It does worse.",
		`advantageInterval "toy.better"`:       "−8.5 to −1.5 points",
		`assertVerdict "toy.better" "hinders"`: "",
	} {
		if got, err := fill(facts, source); got != want || err != nil {
			t.Errorf("%s gave %q, %v; want %q", source, got, err, want)
		}
	}
	for source, want := range map[string]string{
		`assertVerdict "toy.better" "helps"`: "untrue",
		`verdict "toy.base"`:                 "no verdict",
		`verdict "toy.better.score"`:         "no verdict",
		`conclusion "toy"`:                   "no conclusion",
	} {
		if _, err := fill(facts, source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v; want %q", source, err, want)
		}
	}
	if table, _ := facts.Table("toy"); !strings.Contains(table, "<td>hinders</td>") {
		t.Errorf("the table lacks the verdict: %s", table)
	}
}
