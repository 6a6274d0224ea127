package untaught

import (
	"bytes"
	"encoding/json"
	"math/bits"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/avoidance"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/num"
)

type values = map[string]string

func loopWith(t testing.TB, set values) *Loop {
	settings, err := Defaults().With(set)
	if err != nil {
		t.Fatal(err)
	}
	return New(settings, 1001)
}

func play(l *Loop, ticks int) *Loop {
	for range ticks {
		l.Tick()
	}
	return l
}

func saved(t testing.TB, l *Loop) []byte {
	data, err := l.Save()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestLearnsAndRelearnsWhicheverPoolMeansUp(t *testing.T) {
	for _, pool := range []string{"first", "second"} {
		l := loopWith(t, values{"upPool": pool, "swapAt": "7"})
		for _, minutes := range []int{3, 11} {
			then := play(l, minutes*game.TicksPerMinute).Totals
			rate := *play(l, 3*game.TicksPerMinute).Since(then).ReturnRate
			if toward, away := l.Leaning(); rate < 0.85 || toward < 0.5 || away > 0.2 {
				t.Errorf("%s, minute %v: returned %v, weights %v, %v", pool, l.Totals.Minutes(), rate, toward, away)
			}
		}
	}
}

func TestDelayShiftsTheStimulusByBins(t *testing.T) {
	sensed := recent{1, 2, 3, 4, 5}
	for delay, want := range map[int]avoidance.Stimulus{
		0: {1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, 15: {2, 2, 2, 1, 1, 1, 1, 1, 1, 1},
		55: {3, 2, 2, 2, 2, 2, 2, 2, 2, 2}, 200: {5, 5, 5, 5, 5, 5, 5, 5, 5, 5},
	} {
		if got := sensed.delayed(delay); got != want {
			t.Errorf("%d ms gives %v", delay, got)
		}
	}
}

func TestMissBurstsDifferOnlyInTiming(t *testing.T) {
	var buffer [missBins]uint8
	rand := num.NewRand(1)
	for _, b := range []Bursts{
		{false, "random", false, 5}, {false, "random", true, 5}, {false, "regular", false, 5},
		{false, "regular", true, 5},
		{false, "random", false, 100}, {false, "random", true, 100}, {false, "regular", false, 100},
	} {
		total, together := 0, true
		for _, electrodes := range b.compose(&buffer, game.Failure, &rand) {
			total, together = total+bits.OnesCount8(electrodes), together && (electrodes == 0 || electrodes == 255)
		}
		if total != 8*4*b.MissRate || together != b.Synchronous {
			t.Errorf("%+v gives %d pulses; together: %v", b, total, together)
		}
	}
}

func TestALoadedCultureContinuesExactly(t *testing.T) {
	for _, set := range []values{
		nil, {"delay": "115", "swapAt": "0.1"}, {"yoked": "stimulus"},
		{"yoked": "bursts", "returnBurst": "true", "missBurst": "random", "code": "bands", "mirrored": "true"},
	} {
		l := play(loopWith(t, set), 83)
		loaded, err := Load(saved(t, l))
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(saved(t, play(l, 90)), saved(t, play(loaded, 90))) {
			t.Errorf("%v: the two have parted", set)
		}
	}
}

func TestDamagedFilesNameTheirFault(t *testing.T) {
	for want, damage := range map[string]func(*File){
		"a newer release":                    func(f *File) { f.Version = 2 },
		"this is a saved culture, not":       func(f *File) { f.Format = "small-brains/culture" },
		"delay must be a multiple":           func(f *File) { f.Settings.Coding.Delay = 7 },
		"leader must be present":             func(f *File) { f.Settings.Yoked = "bursts" },
		"state.culture.weights must have":    func(f *File) { f.State.Culture.Weights = f.State.Culture.Weights[1:] },
		"state.culture.weights[3][4] must":   func(f *File) { f.State.Culture.Weights[3][4] = 1 },
		"state.culture.weights[3][3] must":   func(f *File) { f.State.Culture.Weights[3][3] = 0.01 },
		"state.culture.traces[9] must":       func(f *File) { f.State.Culture.Traces[9] = -1 },
		"state.culture.potentials must have": func(f *File) { f.State.Culture.Potentials = []float32{0} },
		"state.pong.x, y and paddle":         func(f *File) { f.State.Pong.Y = 3 },
		"state.sensed[0] must":               func(f *File) { f.State.Sensed[0] = 256 },
	} {
		f := play(loopWith(t, nil), 5).File()
		damage(f)
		data, _ := json.Marshal(f)
		if _, err := Load(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("wanted %q, and got %v", want, err)
		}
	}
}

func FuzzLoad(f *testing.F) {
	whole := saved(f, play(loopWith(f, values{"delay": "200", "missBurst": "random"}), 30))
	f.Add(whole)
	f.Add(whole[:len(whole)/2])
	f.Fuzz(func(t *testing.T, data []byte) {
		if l, err := Load(data); err == nil {
			saved(t, play(l, 30))
		}
	})
}

// BenchmarkPlay measures a culture that has learned.
func BenchmarkPlay(b *testing.B) {
	l := play(loopWith(b, nil), 3*game.TicksPerMinute)
	for b.Loop() {
		l.Tick()
	}
	b.ReportMetric(float64(b.N)*60/game.TicksPerMinute/b.Elapsed().Seconds(), "simulated-s/s")
}
