package facts

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"
	"text/template"

	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/study"
)

func finding(name, label, against string, shares ...float64) study.Finding {
	f := study.Finding{Condition: study.Condition{Name: name, Label: label, Against: against}}
	var scores []float64
	for i, share := range shares {
		scores = append(scores, 100*share)
		f.Replicates = append(f.Replicates, study.Replicate{Seed: i + 1, Outcome: study.Outcome{
			Values: map[string]float64{"cleared": share, "score": 100 * share},
		}})
	}
	f.Summary = map[string]study.Summary{"cleared": study.Summarise(shares), "score": study.Summarise(scores)}
	return f
}

func sampleFacts(t *testing.T) *Facts {
	t.Helper()
	same := finding("same", "<b>Same</b>", "base", 11, 19, 31, 39)
	same.Difference = map[string]study.Difference{"cleared": study.Paired([]float64{1, -1, 1, -1})}
	result, err := json.Marshal(study.Result{
		Format:  jsonfile.Result.Format,
		Version: 1,
		Command: "lab study toy",
		Study: study.Study{
			Name:     "toy",
			Measures: []study.Measure{{Name: "cleared", Label: "Cleared", Unit: "%"}, {Name: "score", Label: "Score"}},
		},
		Request: study.Request{Size: study.Size{Replicates: 4}},
		Conditions: []study.Finding{
			finding("base", "Base", "", 10, 20, 30, 40),
			finding("better", "Better", "base", 14, 25, 35, 46),
			same,
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	facts, err := Load(fstest.MapFS{
		ResultsDir + "/toy.json": {Data: result},
		originalsFile: {
			Data: []byte(
				`{"theirs": {"value": 8.0, "unit": "%", "beside": ["toy.base"]},
				"stray": {"value": -1816.53, "beside": ["toy.gone"]}}`,
			),
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return facts
}

func fill(facts *Facts, source string) (string, error) {
	var out strings.Builder
	err := template.Must(template.New("").Funcs(facts.Fills()).Parse("{{"+source+"}}")).Execute(&out, nil)
	return out.String(), err
}

// Intervals use t(0.975, 3) = 3.182: the base has sd 12.91, and the paired gaps 4, 5, 5, 6 have sd 0.816.
func TestFills(t *testing.T) {
	facts := sampleFacts(t)
	for source, want := range map[string]string{
		`mean "toy.base"`:                            "25.0%",
		`mean "toy.base" 0`:                          "25%",
		`max "toy.base.score"`:                       "4,000",
		`ofSeed "toy.base" 3 0`:                      "30%",
		`n "toy.base"`:                               "4",
		`estimate "toy.base"`:                        "25.0% (95% CI 4.5% to 45.5%)",
		`diff "toy.better"`:                          "+5.0 points (95% CI +3.7 to +6.3)",
		`diff "toy.base.score" "better"`:             "−500 (95% CI −630 to −370)",
		`diff "toy.same"`:                            "no detectable difference",
		`diffInterval "toy.same"`:                    "−1.8 to +1.8 points",
		`gap "toy.base" "better" 0`:                  "5",
		`p "toy.better"`:                             "p = 0.0012",
		`over "toy.base" 30`:                         "2",
		`under "toy.base" "toy.same.cleared.min"`:    "1",
		`ratio "toy.better" "toy.base"`:              "1.20",
		`command "toy"`:                              "lab study toy",
		`original "theirs"`:                          "8.0%",
		`original "stray"`:                           "−1,816.53",
		`setting "arena.imps"`:                       "2",
		`setting "dish.density"`:                     "0.5",
		`setting "train.method"`:                     "pg",
		`assertAbove "toy.base" (original "theirs")`: "",
		`assertBetween (over "toy.base" 0) 4 4`:      "",
		`assertHigher "toy.better"`:                  "",
		`assertLower "toy.base" "better"`:            "",
		`assertNoDifference "toy.same"`:              "",
	} {
		if got, err := fill(facts, source); got != want || err != nil {
			t.Errorf("%s gave %q, %v; want %q", source, got, err, want)
		}
	}
}

func TestMissingNamesAndUntrueClaimsFail(t *testing.T) {
	facts := sampleFacts(t)
	delete(facts.Results["toy"].Finding("same").Summary, "score")
	for source, want := range map[string]string{
		`mean "toi.base"`:                     `"toi"`,
		`mean "toy.bass"`:                     "base",
		`mean "toy.base.scor"`:                "score",
		`mean "toy.same.score"`:               "no replicate",
		`diff "toy.base"`:                     "no baseline",
		`table "toy" "nothing"`:               "nothing",
		`original "ours"`:                     `"ours"`,
		`setting "arena.imp"`:                 "imps",
		`assertAbove "toy.base" "toy.better"`: "untrue",
		`assertBetween "toy.base" 26 30`:      "untrue",
		`assertLower "toy.better"`:            "untrue",
		`assertDetectable "toy.same"`:         "untrue",
		`assertNoDifference "toy.better"`:     "untrue",
	} {
		if _, err := fill(facts, source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s failed with %v; want a mention of %s", source, err, want)
		}
	}
	if _, faults := facts.Beside(); len(faults) != 1 || !strings.Contains(faults[0].Error(), "stray") {
		t.Errorf("an original beside a missing result gave %v", faults)
	}
}

func TestTable(t *testing.T) {
	table, err := sampleFacts(t).Table("toy", "cleared", "base", "same")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"25.0<small>4.5 to 45.5", "original: 8.0%", "&lt;b&gt;Same", noDifference,
		"against “Base”"} {
		if !strings.Contains(table, want) {
			t.Errorf("the table lacks %q: %s", want, table)
		}
	}
	if strings.Contains(table, "Better") || strings.Contains(table, "Score") {
		t.Errorf("the table has what was not chosen: %s", table)
	}
}
