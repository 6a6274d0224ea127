//go:build unix

package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play/dish"
)

func TestAResultNamesItsConditions(t *testing.T) {
	const eval, study = "fly eval --circuit synthetic --courses 2 ", "study --replicates 1 --effort 0.01 "
	for line, wanted := range map[string][]string{
		eval + "--from 1":                                {"training courses"},
		eval + "--from 1100000":                          {"validation courses"},
		eval + "--silence food --silence prey":           {"with silence=food+prey"},
		eval + "--max-steps 50 --set maxSteps=5e1":       {"with maxSteps=50"},
		eval + "--silence gate":                          {"gate has no effect"},
		eval + "--controller greedy --temperature 1":     {"--temperature has no effect"},
		quickTraining + "--out a.json --elites 3":        {"--elites has no effect"},
		"dish run --minutes 1 --pattern-u 0.5":           {"--pattern-u has no effect", "with patternU=0.5"},
		"dish run --minutes 1 --swap-at 2":               {"--swap-at has no effect"},
		"dish run --minutes 1 --game pong --imps 3":      {"--imps has no effect"},
		study + "dish-feedback --set feedback=none":      {"both (feedback=none)", "  pattern  ", "no interval"},
		study + "dish-feedback --set imps=3":             {"With imps=3", "  both  "},
		study + "fly-gate --circuit synthetic":           {"On the synthetic circuit", "0.01 times"},
		study + "dish-density --set density=0.3":         {"density has no effect"},
		"fly compare greedy idle --courses 1":            {"the default rules", "no interval"},
		"--version":                                      {"kernels: "},
		study + "fly-gate --circuit synthetic --json":    {"lab study fly-gate --circuit synthetic"},
		study + "toy-noise --sweep seed=1,2 --csv a.csv": {"seed = 2"},
	} {
		says(t, lab(t.TempDir(), line), wanted...)
	}
	const effective = "dish run --minutes 1 --pattern-u 0.5 --fixed-surprise --swap-at 0.5 --imps 3"
	if said := says(t, lab(t.TempDir(), effective), "arena"); strings.Contains(said, "no effect") {
		t.Error(said)
	}
}

func TestRulesForUnusedSettingsNameRealOnes(t *testing.T) {
	declared := slices.Concat(setting.Declared(dish.Settings{}), setting.Declared(evalFlags()),
		setting.Declared(trainFlags()))
	for _, rule := range slices.Concat(dishRules, flyRules) {
		for word := range strings.FieldsSeq(rule.names + " " + rule.when) {
			name, _, _ := strings.Cut(strings.ReplaceAll(word, "!", ""), "=")
			if !slices.ContainsFunc(declared, unusedRule{names: name}.covers) {
				t.Errorf("there is no setting or group %s", name)
			}
		}
	}
}

func TestComparedPlayersShareOneGame(t *testing.T) {
	folder := t.TempDir()
	const noGhosts, courses = " --ghost-release 2000,2000,2000", " --courses 30 --json"
	output(t, lab(folder, quickTraining+"--out a.json"+noGhosts))
	var alone mazeReport
	_ = json.Unmarshal([]byte(output(t, lab(folder, "fly eval --controller greedy --max-steps 900"+noGhosts+courses))),
		&alone)
	for _, players := range []string{"a.json greedy", "greedy a.json"} {
		var r mazeComparison
		_ = json.Unmarshal([]byte(output(t, lab(folder, "fly compare --max-steps 900 "+players+courses))), &r)
		if setting.Assignments(r.Rules) != "ghostRelease=2000,2000,2000 maxSteps=900" || r.A.Digest != alone.Digest &&
			r.B.Digest != alone.Digest {
			t.Errorf("%s: the rules were %v, and greedy did not play as it does alone", players, r.Rules)
		}
	}
}

func TestSweepsCrossAndTakeRanges(t *testing.T) {
	for item, want := range map[string]string{
		"1..3": "1 2 3", "3..1": "3 2 1", "2..2": "2", "0.5..2:0.5": "0.5 1 1.5 2",
		"-0.3..0.1:0.1": "-0.3 -0.2 -0.1 0 0.1",
		"1..10:4":       "1 5 9", "1e6..2e6:1e6": "1000000 2000000", "LC4+prey": "LC4+prey",
	} {
		if values, err := expand(item); err != nil || strings.Join(values, " ") != want {
			t.Errorf("%s is %v, %v", item, values, err)
		}
	}
	folder := t.TempDir()
	output(t, lab(folder, "dish run --minutes 0.1 --sweep seed=1..2 --sweep imps=1,3 --sweep seed=7 --csv rows.csv "+
		"--save c.json"))
	var got []string
	for row := range strings.Lines(contents(t, folder, "rows.csv")) {
		got = append(got, strings.Join(strings.Split(row, ",")[:2], ","))
	}
	if strings.Join(got, " ") != "swept_seed,swept_imps 1,1 1,3 2,1 2,3 7,1 7,3" ||
		!strings.Contains(contents(t, folder, "c.seed=7.imps=3.json"), `"imps":3`) {
		t.Errorf("the rows begin %v", got)
	}
}
