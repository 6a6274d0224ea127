package dish_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/arena"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/teacher/bursts"
)

// settingsOf reads "name=value name=value".
func settingsOf(t testing.TB, text string) dish.Settings {
	t.Helper()
	values := map[string]string{}
	for assignment := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(assignment, "=")
		values[name] = value
	}
	settings, err := dish.Resolve(values)
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

func planOf(cultures int, minutes float64) batch.Plan {
	plan := setting.Defaults[batch.Plan]()
	plan.Cultures, plan.Minutes = cultures, minutes
	return plan
}

func runBatch(t testing.TB, settings dish.Settings, plan batch.Plan, threads int) []batch.Report {
	t.Helper()
	run, err := dish.NewBatch(settings, plan)
	if err == nil {
		err = job.Drive(t.Context(), run, threads, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return run.Reports()
}

func play(l *dish.Loop, ticks int) *dish.Loop {
	for range ticks {
		l.Tick()
	}
	return l
}

type bound struct {
	what      string
	of        func(batch.Report) *float64
	statistic func([]float64) float64
	low, high float64
}

func mean(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total / float64(len(values))
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// The bounds hold the means of 32 cultures to reruns of the original's model, and Pong to our own target.
func TestThirtyTwoCulturesMeetTheReference(t *testing.T) {
	kills := func(r batch.Report) *float64 { return r.KillsPerMin }
	entropy := func(r batch.Report) *float64 { return r.Entropy }
	noiseU := func(r batch.Report) *float64 { return r.NoiseU }
	returned := func(r batch.Report) *float64 { return r.ReturnRate }
	fullNoise, uniform := bound{"noise u", noiseU, mean, 0.98, 1}, bound{"entropy", entropy, mean, 1.5, 1.57}
	for text, bounds := range map[string][]bound{
		"feedback=both": {
			{"kills", kills, mean, 100, 114}, {"entropy", entropy, mean, 0, 0.15}, fullNoise,
			{"time to learn", func(r batch.Report) *float64 { return r.LearnedAt }, median, 2, 5},
			{"accuracy", func(r batch.Report) *float64 { return r.Accuracy }, mean, 0.61, 0.71},
		},
		"feedback=pattern":        {{"kills", kills, median, 0, 12}},
		"feedback=noise":          {{"kills", kills, mean, 7, 9.6}, uniform, fullNoise},
		"feedback=none":           {{"kills", kills, mean, 5.5, 7.6}, uniform},
		"aMinus=1.2":              {{"kills", kills, mean, 19, 34}, fullNoise},
		"density=0.1":             {{"kills", kills, median, 0, 5}, {"noise u", noiseU, mean, 0.54, 0.58}},
		"game=pong":               {{"returns", returned, mean, 0.88, 1}},
		"game=pong feedback=none": {{"returns", returned, mean, 0.2, 0.3}},
	} {
		t.Run(text, func(t *testing.T) {
			reports := runBatch(t, settingsOf(t, text), planOf(32, 20), runtime.GOMAXPROCS(0))
			for _, b := range bounds {
				var values []float64
				for _, report := range reports {
					if value := b.of(report); value != nil {
						values = append(values, *value)
					}
				}
				if got := b.statistic(values); got < b.low || got > b.high {
					t.Errorf("%s: %.4g, want %v to %v", b.what, got, b.low, b.high)
				}
			}
		})
	}
}

// In the original, two noise clicks on a trained row C leave about 0.9, then 1.4 bits.
func TestNoiseBrushErasesARowThatThenRecovers(t *testing.T) {
	var bits [2][]float64
	var erased, recovered []float64
	for seed := range 12 {
		l := play(dish.New(dish.Defaults(dish.Arena), seed+1), 20*game.TicksPerMinute)
		for click := range bits {
			if err := l.Brush(bursts.Noise, arena.Centre, 0); err != nil {
				t.Fatal(err)
			}
			bits[click] = append(bits[click], culture.Entropy(l.Culture.Probe(200)[arena.Centre]...))
		}
		before := l.Totals
		erased = append(erased, *play(l, game.TicksPerMinute/2).Since(before).KillsPerMin)
		before = play(l, 8*game.TicksPerMinute).Totals
		recovered = append(recovered, *play(l, game.TicksPerMinute).Since(before).KillsPerMin)
	}
	if one, two := mean(bits[0]), mean(bits[1]); one < 0.7 || one > 1.1 || two < 1.2 || two > 1.6 {
		t.Errorf("row C has %.2f bits after one click and %.2f after two", one, two)
	}
	if median(erased) > 40 || median(recovered) < batch.LearnedKills {
		t.Errorf("kills fell to %v a minute and recovered to %v", erased, recovered)
	}
}

func BenchmarkPlay(b *testing.B) {
	for _, text := range []string{
		"feedback=both", "feedback=none", "density=0.1", "game=pong", "game=pong failureBins=800 density=0.025",
	} {
		b.Run(text, func(b *testing.B) {
			settings, plan := settingsOf(b, text), planOf(4, 20)
			for b.Loop() {
				runBatch(b, settings, plan, 1)
			}
			b.ReportMetric(float64(b.N*plan.Cultures*plan.Ticks())/b.Elapsed().Seconds(), "ticks/s")
		})
	}
}
