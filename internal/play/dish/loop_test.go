package dish_test

import (
	"bytes"
	"encoding/csv"
	"math/bits"
	"reflect"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/brain/culture"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play/dish"
	"github.com/small-brains/small-brains/internal/play/dish/batch"
	"github.com/small-brains/small-brains/internal/play/dish/dishtable"
	"github.com/small-brains/small-brains/internal/play/dish/live"
)

var variants = []string{
	"", "game=pong", "feedback=none", "yoked=true", "frozenNoise=0.3 imps=3", "fixedSurprise=true swapAt=0.5",
	"sensoryCells=7 motorCells=3 lesions=L1:2-3+Fire:1", "player=random",
	"game=pong failureBins=800 density=0.025 swapBursts=true",
}

func TestSteppingAndWatchingChangeNothing(t *testing.T) {
	for _, text := range variants {
		whole := play(dish.New(settingsOf(t, text), 5), 900)
		shown := live.New(dish.New(settingsOf(t, text), 5))
		for shown.Totals.Ticks < 700 {
			shown.Advance(1 + shown.Totals.Ticks%7)
		}
		shown.AdvanceTicks(900 - shown.Totals.Ticks)
		if shown.History = nil; !reflect.DeepEqual(whole.File(), shown.File()) {
			t.Errorf("%q: the live culture differs from the one played whole", text)
		}
	}
}

func TestAYokedCultureGetsItsLeadersBursts(t *testing.T) {
	l := play(dish.New(settingsOf(t, "yoked=true"), 1), 3000)
	mine, theirs := l.Totals, l.Leader().Totals
	if mine.Patterns != theirs.Patterns || mine.Noises != theirs.Noises || mine.Successes == theirs.Successes {
		t.Errorf("the yoked culture has %+v and its leader %+v", mine, theirs)
	}
}

func TestAGameThatACultureCannotPlayIsRefusedByName(t *testing.T) {
	_, err := dish.Resolve(map[string]string{"game": "four-way"})
	if err == nil || !strings.Contains(err.Error(), "a culture cannot play the crossroads, which has 4 actions") {
		t.Error(err)
	}
}

func init() { game.Register(fourWay{}) }

type fourWay struct{ game.Settings }

func (fourWay) Spec() game.Spec {
	return game.Spec{Name: "four-way", Title: "the crossroads", Actions: make([]string, 4)}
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
	for lesions, want := range map[string]string{
		"Fyre": "did you mean \"Fire\"", "C:11": "cells 1 to 10", "C:3-2": "cells 1 to 10", "C:x": "cells 1 to 10",
	} {
		_, err := dish.Resolve(map[string]string{"lesions": lesions})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", lesions, err, want)
		}
	}
}

func TestARefusedChangeLeavesTheLoopAlone(t *testing.T) {
	l := play(dish.New(dish.Defaults(dish.Arena), 1), 50)
	before := l.File()
	outOfRange := dish.Defaults(dish.Arena)
	outOfRange.Culture.Eta = -1
	for _, settings := range []dish.Settings{
		dish.Defaults(dish.Pong), settingsOf(t, "motorCells=4 imps=1"), outOfRange,
	} {
		if l.Configure(settings) == nil || !reflect.DeepEqual(before, l.File()) {
			t.Errorf("%+v was accepted, or changed the loop", settings)
		}
	}
}

func TestTicksAllocateNothing(t *testing.T) {
	l := play(dish.New(dish.Defaults(dish.Arena), 1), 2000)
	if allocations := testing.AllocsPerRun(5, func() { play(l, 200) }); allocations > 0 {
		t.Errorf("200 ticks allocate %v times", allocations)
	}
}

// Long runs pass between jobs as files, here through JSON as they do for the page's workers.
func TestABatchEqualsOneLoopHoweverItIsDriven(t *testing.T) {
	settings, plan := settingsOf(t, "density=0.1"), planOf(2, 17.3)
	plan.Curves = true
	run, _ := dish.NewBatch(settings, plan)
	rounds := 0
	for jobs, _ := run.Next(1); len(jobs) > 0; jobs, _ = run.Next(1) {
		encoded, _ := jobs[0].Encode()
		answer, _ := job.Work(encoded, nil)
		result, err := jobs[0].DecodeResult(answer)
		if err != nil || run.Merge([]any{result}) != nil {
			t.Fatal(err)
		}
		snapshot, _ := run.Snapshot()
		run, _ = dish.NewBatch(settings, plan)
		if err := run.Restore(snapshot); err != nil {
			t.Fatal(err)
		}
		rounds++
	}
	solo := dish.NewSolo(dish.New(settings, 2), plan)
	if err := job.Drive(t.Context(), solo, 1, nil); err != nil {
		t.Fatal(err)
	}
	reports := runBatch(t, settings, plan, 2)
	if rounds < 4 || !reflect.DeepEqual(reports, run.Reports()) || !reflect.DeepEqual(reports[1], solo.Report) {
		t.Errorf("after %d rounds the three ways of running disagree", rounds)
	}
}

func TestTables(t *testing.T) {
	l := dish.New(dish.Defaults(dish.Arena), 1)
	var spikes, weights, curves bytes.Buffer
	table, count := dishtable.NewSpikes(&spikes, l), 0
	l.Watch(func(frame dish.Frame) {
		table.Add(frame)
		for _, cells := range append(frame.Sensory[:], frame.Motor[:]...) {
			count += bits.OnesCount16(cells)
		}
	})
	play(l, 30)
	plan := planOf(2, 1.5)
	plan.Curves = true
	if table.Flush() != nil || dishtable.WriteWeights(&weights, l) != nil ||
		batch.WriteCurves(&curves, runBatch(t, l.Settings, plan, 1)...) != nil {
		t.Fatal("a write failed")
	}
	for text, want := range map[*bytes.Buffer]int{&spikes: count, &weights: 2100, &curves: 6} {
		if rows, err := csv.NewReader(text).ReadAll(); err != nil || len(rows)-1 != want {
			t.Errorf("the table %v has %d rows, want %d (%v)", rows[0], len(rows)-1, want, err)
		}
	}
}
