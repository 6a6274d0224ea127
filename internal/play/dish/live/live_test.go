package live

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
)

func reload(t *testing.T, l *dish.Loop) *dish.Loop {
	t.Helper()
	data, err := l.Save()
	if err == nil {
		l, err = dish.Load(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestALoadedCultureAndATwinKeepTheirRecords(t *testing.T) {
	for _, name := range []string{dish.Arena, dish.Pong} {
		original := New(dish.New(dish.Defaults(name), ShowcaseSeed))
		original.Advance(31_234)
		loaded := New(reload(t, original.Loop))
		twin, err := original.Twin()
		if err != nil {
			t.Fatal(err)
		}
		for _, d := range []*Dish{original, loaded, twin} {
			d.AdvanceTicks(450)
		}
		want := original.File()
		if len(want.History.Samples) < 15 || !reflect.DeepEqual(want, loaded.File()) ||
			!reflect.DeepEqual(want, twin.File()) {
			t.Errorf("in %s, the three differ after %d samples", name, len(want.History.Samples))
		}
	}
}

func TestPlayOutsideAFigureLeavesAGapInTheCurves(t *testing.T) {
	d := New(dish.New(dish.Defaults(dish.Arena), 1))
	d.AdvanceTicks(300)
	unwatched := reload(t, d.Loop)
	for range 950 {
		unwatched.Tick()
	}
	d = New(reload(t, unwatched))
	d.AdvanceTicks(50)
	var recorded []bool
	for _, sample := range reload(t, d.Loop).History.Samples {
		recorded = append(recorded, sample.KillsPerMin != nil)
	}
	if want := []bool{true, true, true, false, true}; !slices.Equal(recorded, want) {
		t.Errorf("the samples with a score are %v, want %v", recorded, want)
	}
}

func TestADamagedHistoryIsNamed(t *testing.T) {
	d := New(dish.New(dish.Defaults(dish.Arena), 1))
	d.AdvanceTicks(300)
	for want, damage := range map[string]func(h *metrics.History){
		"history.thinned": func(h *metrics.History) { h.Thinned = 64 },
		"history.older":   func(h *metrics.History) { h.Newer.Ticks++ },
		"history.samples": func(h *metrics.History) { slices.Reverse(h.Samples) },
	} {
		file := d.File()
		damage(file.History)
		if _, err := file.Resume(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// The caption of the article's Pong figure says this.
func TestOnlyTheMiddleOfPongsTableSplits(t *testing.T) {
	d := New(dish.New(dish.Defaults(dish.Pong), ShowcaseSeed))
	for range 4 {
		d.AdvanceTicks(3 * game.TicksPerMinute)
		right := func(electrode int) float64 { return d.Policy[electrode][d.CorrectPool(electrode)] }
		if min(right(3), right(4)) < 0.95 || max(right(0), right(7)) > 0.6 {
			t.Errorf("at minute %v the policy is %.2f", d.Totals.Minutes(), d.Policy)
		}
	}
}

func TestRecordsAreContiguousAndBounded(t *testing.T) {
	shown := New(dish.New(dish.Defaults(dish.Arena), ShowcaseSeed))
	shown.AdvanceTicks((metrics.MaxSamples + 200) * metrics.SampleTicks)
	shown.Advance(5000)
	raster := shown.Raster(nil)
	h := shown.History
	if len(raster) != RasterBins || len(h.Bursts) != metrics.MaxBursts || len(h.Samples) > metrics.MaxSamples ||
		*h.Latest.KillsPerMin < 60 {
		t.Fatalf("%d frames, %d bursts, %d samples, %v kills a minute",
			len(raster), len(h.Bursts), len(h.Samples), *h.Latest.KillsPerMin)
	}
	for i, frame := range raster {
		if frame.Bin != shown.Totals.Bins()-RasterBins+i || frame.Burst == "" && frame.Pulses != 0 {
			t.Fatalf("frame %d is %+v", i, frame)
		}
	}
}
