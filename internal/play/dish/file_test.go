package dish_test

import (
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/dish/live"
)

var update = flag.Bool("update", false, "rewrite the golden data")

func save(t testing.TB, l *dish.Loop) []byte {
	t.Helper()
	data, err := l.Save()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestALoadedCultureContinuesExactly(t *testing.T) {
	for _, text := range variants {
		l := play(dish.New(settingsOf(t, text), 3), 400)
		for range 40 { // stop inside a burst, if one comes
			if l.Step(3); l.Burst.Active() && l.Burst.Bin > 0 {
				break
			}
		}
		loaded, err := dish.Load(save(t, l))
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if string(save(t, play(l, 600))) != string(save(t, play(loaded, 600))) {
			t.Errorf("%q: the loaded culture went its own way", text)
		}
	}
}

func fixture(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/culture-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// The fixture is never rewritten: every release must open it whole.
func TestVersion1OpensWhole(t *testing.T) {
	l, err := dish.Load(fixture(t))
	if err != nil {
		t.Fatal(err)
	}
	var stored, opened struct{ Seed, Settings, State any }
	if json.Unmarshal(fixture(t), &stored) != nil || json.Unmarshal(save(t, l), &opened) != nil ||
		!reflect.DeepEqual(stored, opened) {
		t.Error("opening the fixture lost or changed something")
	}
}

func TestBadFilesNameTheirFault(t *testing.T) {
	for _, test := range []struct{ pattern, replacement, want string }{
		{`"version":1`, `"version":2`, "version 2"},
		{`"version":1`, `"version":0`, "version must be 1"},
		{`small-brains/culture`, `small-brains/checkpoint`, "this is a fly checkpoint"},
		{`"predictor":\{"templates":\[.*`, ``, "not valid JSON"},
		{`"eta":0.08`, `"eta":8`, "eta must be from 0 to 1"},
		{`"eta":0.08,`, ``, "settings.culture.eta is missing"},
		{`"yoked":false`, `"yoked":true`, "leader must be present"},
		{`"game":"arena"`, `"game":"pong"`, "unknown electrode"},
		{`"weights":\[\[[^,]*`, `"weights":[[null`, "state.culture.weights[0][0] is null"},
		{`"weights":\[\[[^,]*`, `"weights":[[-1`, "state.culture.weights[0][0] must be from 0"},
		{`"weights":\[\[[^,]*`, `"weights":[[1e39`, "state.culture.weights[0][0] is out of range"},
		{`"weights":\[\[[^,]*,`, `"weights":[[`, "state.culture.weights[0] must list 6 values"},
		{`"poolSpikes":\[\d+`, `"poolSpikes":[11`, "poolSpikes[0] must be from 0 to 2"},
		{`"motor":\d+`, `"motor":64`, "a cell that does not exist"},
		{`"quiet":\d+`, `"quiet":-1`, "quiet must not be negative"},
		{`"health":\d+`, `"health":0`, "state.arena.health"},
		{`"ticks":\d+`, `"ticks":1`, "totals disagree"},
		{`"bin":\d+`, `"bin":999`, "state.burst.bin"},
		{`"templates":\[\[[^,]*`, `"templates":[[0`, "state.predictor.templates[0][0]"},
		{`"rand":"\w+"`, `"rand":"x"`, "random stream"},
	} {
		damaged := regexp.MustCompile(test.pattern).ReplaceAllLiteral(fixture(t), []byte(test.replacement))
		if _, err := dish.Load(damaged); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %s: got %v, want %q", test.replacement, err, test.want)
		}
	}
}

// Whatever loads must play, and then save to something that loads.
func FuzzLoad(f *testing.F) {
	f.Add(fixture(f))
	tiny := settingsOf(f, "game=pong yoked=true sensoryCells=1 motorCells=1 failureBins=2 successBins=2")
	f.Add(save(f, play(dish.New(tiny, 1), 30)))
	f.Add([]byte(`{"format":"small-brains/culture","version":1}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := dish.Load(data)
		if err != nil {
			return
		}
		live.New(l).AdvanceTicks(30)
		if _, err := dish.Load(save(t, l)); err != nil {
			t.Error(err)
		}
	})
}

func FuzzLesions(f *testing.F) {
	f.Add("C+Fire:3, L1:1-5")
	f.Add("R3:-+:")
	f.Fuzz(func(t *testing.T, lesions string) {
		s := dish.Defaults(dish.Arena)
		s.Tampering.Lesions = lesions
		before, err := s.DeadCells()
		if err != nil {
			return
		}
		for range 2 {
			if err := s.ToggleLesion("C:1"); err != nil {
				t.Fatal(err)
			}
		}
		if after, _ := s.DeadCells(); after != before {
			t.Errorf("%q was rewritten as %q", lesions, s.Tampering.Lesions)
		}
	})
}

// The golden data pins the arithmetic on every platform. If it must change, raise num.Revision.
func TestGolden(t *testing.T) {
	const path = "testdata/golden.json"
	got := struct {
		Revision int
		Reports  map[string]batch.Report
	}{num.Revision, map[string]batch.Report{}}
	for _, text := range variants {
		got.Reports[text] = runBatch(t, settingsOf(t, text), planOf(1, 3), 1)[0]
	}
	data, err := json.MarshalIndent(got, "", "\t")
	if err == nil && *update {
		err = os.WriteFile(path, data, 0o644)
	}
	if want, _ := os.ReadFile(path); err != nil || string(data) != string(want) {
		t.Errorf("the runs differ from %s (%v):\n%s", path, err, data)
	}
}
