package main

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func runDish(t *testing.T, files dishFiles, threads int, values map[string]string) (*dishReport, error) {
	t.Helper()
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	s := session{agenda: newAgenda(t.Context(), threads), values: values}
	var result report
	run, err := files.in(s).plan(s)
	if err == nil {
		err = s.carryOut(func() (err error) {
			result, err = run()
			return err
		})
	}
	report, _ := result.(*dishReport)
	return report, err
}

func TestDishRunReportsItsGame(t *testing.T) {
	values := map[string]string{"game": "pong", "cultures": "3", "minutes": "2"}
	one, err := runDish(t, dishFiles{}, 1, values)
	if err != nil {
		t.Fatal(err)
	}
	if one.PlayTicks != 7200 || one.MeanReturnRate == nil || one.MeanKills != nil || one.Settings.Culture.Eta != 0.02 {
		t.Errorf("the report is %+v", one)
	}
	if two, _ := runDish(t, dishFiles{}, 2, values); !reflect.DeepEqual(one, two) {
		t.Error("two threads gave another report")
	}
}

func TestDishRunContinuesASavedCulture(t *testing.T) {
	folder := t.TempDir()
	saved := filepath.Join(folder, "culture.json")
	first := dishFiles{
		save: saved, spikes: filepath.Join(folder, "s.csv"), weights: filepath.Join(folder, "w.csv"),
		metrics: filepath.Join(folder, "m.csv"),
	}
	if _, err := runDish(t, first, 1, map[string]string{"minutes": "0.1", "imps": "3"}); err != nil {
		t.Fatal(err)
	}
	for path, column := range map[string]string{first.spikes: "time_ms", first.weights: "weight",
		first.metrics: "kills_per_min"} {
		if data, _ := os.ReadFile(path); !strings.Contains(string(data), column) ||
			strings.Count(string(data), "\n") < 2 {
			t.Errorf("%s has no rows under %s", path, column)
		}
	}
	resumed, err := runDish(t, dishFiles{load: saved}, 1, map[string]string{"minutes": "0.9"})
	if err != nil {
		t.Fatal(err)
	}
	whole, _ := runDish(t, dishFiles{}, 1, map[string]string{"minutes": "1", "imps": "3", "cultures": "1"})
	if resumed.Rows[0].Digest != whole.Rows[0].Digest {
		t.Error("the resumed culture's weights differ from the unbroken run's")
	}

	before, _ := os.ReadFile(saved)
	for _, test := range []struct {
		files             dishFiles
		name, value, want string
	}{
		{dishFiles{load: saved, save: saved}, "game", "pong", "needs a new culture"},
		{dishFiles{load: saved}, "seed", "2", "keeps its own seed"},
		{dishFiles{save: saved}, "cultures", "2", "take one culture"},
		{dishFiles{load: saved, weights: saved}, "minutes", "1", "would be overwritten"},
		{dishFiles{load: first.weights, save: saved}, "minutes", "1", "not a saved culture"},
	} {
		if _, err := runDish(t, test.files, 1, map[string]string{test.name: test.value}); err == nil ||
			!strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
	if after, _ := os.ReadFile(saved); string(after) != string(before) {
		t.Error("a refused run changed the saved culture")
	}
}
