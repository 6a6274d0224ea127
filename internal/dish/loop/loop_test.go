package loop

import (
	"bytes"
	"encoding/csv"
	"math/bits"
	"reflect"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/job"
)

var variants = []string{
	"", "game=pong", "feedback=none", "yoked=true", "frozenNoise=0.3 imps=3", "fixedSurprise=true swapAt=0.5",
	"sensoryCells=7 motorCells=3 lesions=L1:2-3+Fire:1", "player=random", "game=pong failureBins=800 density=0.025 swapBursts=true",
}

func TestSteppingAndWatchingChangeNothing(t *testing.T) {
	for _, text := range variants {
		whole := play(New(settingsOf(t, text), 5), 900)
		live := NewLive(New(settingsOf(t, text), 5))
		for live.Totals.Ticks < 700 {
			live.Advance(1 + live.Totals.Ticks%7)
		}
		live.AdvanceTicks(900 - live.Totals.Ticks)
		if !reflect.DeepEqual(whole.File(), live.File()) {
			t.Errorf("%q: the live culture differs from the one played whole", text)
		}
	}
}

func TestOnlyTheWeightiestEnabledEventGetsABurst(t *testing.T) {
	all := outcome{failure: true, success: true, missedShot: true}
	for _, test := range []struct {
		settings string
		events   outcome
		kind     Kind
		bins     int
		dose     float64
	}{
		{"", all, Noise, 80, 1},
		{"", outcome{success: true}, Pattern, 20, 1},
		{"", outcome{missedShot: true}, Noise, 30, 0.375},
		{"feedback=pattern", all, Pattern, 20, 1},
		{"feedback=pattern", outcome{missedShot: true}, "", 0, 0},
		{"feedback=noise", outcome{success: true}, "", 0, 0},
		{"feedback=none", all, "", 0, 0},
		{"missNoise=false", outcome{missedShot: true}, "", 0, 0},
		{"swapBursts=true", all, Pattern, 80, 1},
		{"game=pong", outcome{failure: true}, Noise, 80, 2.5},
	} {
		l := New(settingsOf(t, test.settings), 1)
		l.startBurst(test.events)
		if b := l.Burst; b.Kind != test.kind || len(b.Pulses) != test.bins || b.Dose != test.dose {
			t.Errorf("%q after %+v sent %d bins of %q at dose %v", test.settings, test.events, len(b.Pulses), b.Kind, b.Dose)
		}
	}
}

func TestEveryShapeOfNoiseHasTheSameDose(t *testing.T) {
	for text, wantRepeated := range map[string]float64{"": 0.5, "frozenNoise=0.5": 0.75, "frozenNoise=1": 1, "synchronousNoise=true": 0.5} {
		pulsed, repeated := 0.0, 0.0
		for seed := range 10 {
			l := New(settingsOf(t, text), seed)
			first, second := make([]uint8, 1000), make([]uint8, 1000)
			l.drawNoise(first, 127)
			l.drawNoise(second, 127)
			for bin := range first {
				pulsed += float64(bits.OnesCount8(first[bin])) / 70_000
				repeated += float64(7-bits.OnesCount8(first[bin]^second[bin])) / 70_000
			}
		}
		if pulsed < 0.48 || pulsed > 0.52 || repeated < wantRepeated-0.02 || repeated > wantRepeated+0.02 {
			t.Errorf("%q pulses %.3f of its places and repeats %.3f", text, pulsed, repeated)
		}
	}
}

func TestAYokedCultureGetsItsLeadersBursts(t *testing.T) {
	l := play(New(settingsOf(t, "yoked=true"), 1), 3000)
	if mine, theirs := l.Totals, l.leader.Totals; mine.Patterns != theirs.Patterns || mine.Noises != theirs.Noises || mine.Successes == theirs.Successes {
		t.Errorf("the yoked culture has %+v and its leader %+v", mine, theirs)
	}
}

func TestLesions(t *testing.T) {
	s := settingsOf(t, "lesions=c+L1:2-4,Fire:10")
	dead, _ := s.DeadCells()
	if want := (culture.Spikes{Sensory: [8]uint16{2: 0b1110, 3: 0x3ff}, Motor: [3]uint16{2: 1 << 9}}); dead != want {
		t.Errorf("the dead cells are %x", dead)
	}
	for _, item := range []string{"C", "L1:3", "Left"} {
		if err := s.ToggleLesion(item); err != nil {
			t.Fatal(err)
		}
	}
	if want := "L1:2+L1:4+Left+Fire:10"; s.Tampering.Lesions != want {
		t.Errorf("toggling left %q, want %q", s.Tampering.Lesions, want)
	}
	for lesions, want := range map[string]string{"Fyre": "did you mean \"Fire\"", "C:11": "cells 1 to 10", "C:3-2": "cells 1 to 10", "C:x": "cells 1 to 10"} {
		if _, err := Resolve(map[string]string{"lesions": lesions}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", lesions, err, want)
		}
	}
}

func TestARefusedChangeLeavesTheLoopAlone(t *testing.T) {
	l := play(New(Defaults(Arena), 1), 50)
	before := l.File()
	outOfRange := Defaults(Arena)
	outOfRange.Culture.Eta = -1
	for _, settings := range []Settings{Defaults(Pong), settingsOf(t, "motorCells=4 imps=1"), outOfRange} {
		if l.Configure(settings) == nil || !reflect.DeepEqual(before, l.File()) {
			t.Errorf("%+v was accepted, or changed the loop", settings)
		}
	}
}

func TestLiveRecordsAreContiguousAndBounded(t *testing.T) {
	live := NewLive(New(Defaults(Arena), ShowcaseSeed))
	live.AdvanceTicks((MaxSamples + 200) * sampleTicks)
	live.Advance(5000)
	raster := live.Raster(nil)
	if len(raster) != RasterBins || len(live.Bursts) != MaxBursts || len(live.Samples) > MaxSamples || *live.Latest.KillsPerMin < 60 {
		t.Fatalf("%d frames, %d bursts, %d samples, %v kills a minute", len(raster), len(live.Bursts), len(live.Samples), *live.Latest.KillsPerMin)
	}
	for i, frame := range raster {
		if frame.Bin != live.Totals.Bins()-RasterBins+i || frame.Burst == "" && frame.Pulses != 0 {
			t.Fatalf("frame %d is %+v", i, frame)
		}
	}
}

func TestTicksAllocateNothing(t *testing.T) {
	l := play(New(Defaults(Arena), 1), 2000)
	if allocations := testing.AllocsPerRun(5, func() { play(l, 200) }); allocations > 0 {
		t.Errorf("200 ticks allocate %v times", allocations)
	}
}

// Long runs pass between jobs as files, here through JSON as they do for the page's workers.
func TestABatchEqualsOneLoopHoweverItIsDriven(t *testing.T) {
	settings, plan := settingsOf(t, "density=0.1"), planOf(2, 17.3)
	plan.Curves = true
	batch, _ := NewBatch(settings, plan)
	rounds := 0
	for jobs, _ := batch.Next(1); len(jobs) > 0; jobs, _ = batch.Next(1) {
		encoded, _ := jobs[0].Encode()
		answer, _ := job.Work(encoded)
		result, err := jobs[0].DecodeResult(answer)
		if err != nil || batch.Merge([]any{result}) != nil {
			t.Fatal(err)
		}
		snapshot, _ := batch.Snapshot()
		batch, _ = NewBatch(settings, plan)
		if err := batch.Restore(snapshot); err != nil {
			t.Fatal(err)
		}
		rounds++
	}
	solo := NewSolo(New(settings, 2), plan)
	if err := job.Drive(t.Context(), solo, 1, nil); err != nil {
		t.Fatal(err)
	}
	if reports := runBatch(t, settings, plan, 2); rounds < 4 || !reflect.DeepEqual(reports, batch.Reports()) || !reflect.DeepEqual(reports[1], solo.Report) {
		t.Errorf("after %d rounds the three ways of running disagree", rounds)
	}
}

func TestTables(t *testing.T) {
	l := New(Defaults(Arena), 1)
	var spikes, weights, curves bytes.Buffer
	table, count := NewSpikeTable(&spikes, l), 0
	l.Watch(func(frame Frame) {
		table.Add(frame)
		for _, cells := range append(frame.Sensory[:], frame.Motor[:]...) {
			count += bits.OnesCount16(cells)
		}
	})
	play(l, 30)
	plan := planOf(2, 1.5)
	plan.Curves = true
	if table.Flush() != nil || l.WriteWeights(&weights) != nil || WriteCurves(&curves, runBatch(t, l.Settings, plan, 1)...) != nil {
		t.Fatal("a write failed")
	}
	for text, want := range map[*bytes.Buffer]int{&spikes: count, &weights: 2100, &curves: 6} {
		if rows, err := csv.NewReader(text).ReadAll(); err != nil || len(rows)-1 != want {
			t.Errorf("the table %v has %d rows, want %d (%v)", rows[0], len(rows)-1, want, err)
		}
	}
}
