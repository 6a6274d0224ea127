package api

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/study"
)

var squareJob = job.Define("probe.square", func(n int) (int, error) { return n * n, nil })

func init() {
	exportRun("probe.squares", func(count int) (Running[[]int], error) {
		list := job.NewList(squareJob, count, func(i int) int { return i })
		return Running[[]int]{list, func() ([]int, error) { return list.Results, nil }}, nil
	})
	start := func(seed int) (study.Trial, error) {
		return study.Single(squareJob, seed, func(square int) study.Outcome {
			return study.Outcome{Values: map[string]float64{"square": float64(square)}}
		}), nil
	}
	study.Register(study.Study{
		Name: "probe", Measures: []study.Measure{{Name: "square"}},
		Published: study.Size{Replicates: 5, Effort: 1}, Quick: study.Size{Replicates: 2, Effort: 1},
		Conditions: func(study.Request) ([]study.Condition, error) {
			return []study.Condition{{Name: "only", Start: start}}, nil
		},
	})
}

func openRun(t *testing.T, name string, args any, snapshot Bytes) handleMarker {
	t.Helper()
	return mustCross[handleMarker](t, "run.start", map[string]any{"name": name, "args": args, "snapshot": snapshot})
}

// driveRounds does as the page's pool does, for at most so many rounds.
func driveRounds(t *testing.T, run handleMarker, rounds int) {
	t.Helper()
	for results := []Bytes{}; ; rounds-- {
		round := mustCross[runRound](t, "run.advance", map[string]any{"run": run, "results": results, "width": 2})
		if rounds == 0 || len(round.Jobs) == 0 {
			return
		}
		results = nil
		for _, encoded := range round.Jobs {
			results = append(results, mustCross[Bytes](t, "job.work", encoded))
		}
	}
}

const toTheEnd = -1

func TestRunResumesFromSnapshotAndDroppedRound(t *testing.T) {
	first := openRun(t, "probe.squares", 7, nil)
	driveRounds(t, first, 2)
	wantRefusal(t, "run.advance", map[string]any{"run": first, "results": []Bytes{Bytes("1")}}, "1 results came for a round of 2")
	second := openRun(t, "probe.squares", 7, mustCross[Bytes](t, "run.snapshot", first))
	if got := mustCross[[]int](t, "run.view", second); !slices.Equal(got, []int{0, 1, 4, 9}) {
		t.Errorf("restored %v", got)
	}
	for _, run := range []handleMarker{first, second} {
		driveRounds(t, run, toTheEnd)
		if got := mustCross[[]int](t, "run.view", run); !slices.Equal(got, []int{0, 1, 4, 9, 16, 25, 36}) {
			t.Errorf("finished with %v", got)
		}
	}
}

func TestRerunCountsTrialsThatMatchThePublished(t *testing.T) {
	declared, _ := study.Find("probe")
	run, _ := study.NewRun(declared, study.Request{Seed: 1, Size: declared.Published})
	if err := job.Drive(t.Context(), run, 1, nil); err != nil {
		t.Fatal(err)
	}
	published := run.Result()
	published.Conditions[0].Replicates[4].Values["square"]++
	file, _ := json.Marshal(published)

	for settings, want := range map[studySettings]studyView{
		{View: "values", Size: "quick", Seed: 1}:     {Trials: 2, Shared: 2, Equal: 2},
		{View: "values", Size: "published", Seed: 3}: {Trials: 5, Shared: 3, Equal: 2},
		{View: "values", Size: "quick", Seed: 9}:     {Trials: 2},
	} {
		rerun := openRun(t, "study", studyRerun{Settings: settings, Published: file}, nil)
		driveRounds(t, rerun, toTheEnd)
		if first := mustCross[studyView](t, "run.view", rerun); first.Result == nil {
			t.Errorf("%+v: no result", settings)
		}
		if again := mustCross[studyView](t, "run.view", rerun); again != want {
			t.Errorf("%+v: got %+v, want %+v", settings, again, want)
		}
	}
}

func TestMeanCurveAveragesAtEachX(t *testing.T) {
	curve := mustCross[[]curvePoint](t, "study.curve", [][][2]float64{{{2, 10}, {1, 1}}, {{1, 3}}})
	if len(curve) != 2 || curve[0].X != 1 || curve[0].Mean != 2 || curve[1].Mean != 10 {
		t.Errorf("got %+v", curve)
	}
}
