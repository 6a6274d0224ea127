package study

import (
	"context"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/job"
)

var echo = job.Define("test.echo", func(x float64) (float64, error) { return x, nil })

// In the example, "double" gives twice its seed and "single" the seed; neither defines "missing".
func example(t *testing.T, request Request) *Run {
	t.Helper()
	scaled := func(factor float64) func(int) (Trial, error) {
		return func(seed int) (Trial, error) {
			return Single(echo, factor*float64(seed), func(x float64) Outcome {
				return Outcome{Values: map[string]float64{"x": x, "missing": math.NaN()}}
			}), nil
		}
	}
	run, err := NewRun(&Study{
		Name: "example", Measures: []Measure{{Name: "x"}, {Name: "missing"}}, Published: Size{40, 1},
		Conditions: func(Request) ([]Condition, error) {
			return []Condition{
				{Name: "single", Start: scaled(1)}, {Name: "double", Against: "single", Start: scaled(2)},
			}, nil
		},
	}, request)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func finish(t *testing.T, run *Run) Result {
	t.Helper()
	if err := job.Drive(t.Context(), run, 2, nil); err != nil {
		t.Fatal(err)
	}
	return run.Result()
}

// The gaps are 1 to 5, and t(0.975, 4) = 2.776445.
func TestResultsPairBySeed(t *testing.T) {
	result := finish(t, example(t, Request{Seed: 1, Size: Size{5, 1}}))
	want := Difference{Summary{5, 3, 1.58114, 1.03675, 4.96325, 3, 1, 5}, 0.0132356, true}
	got := result.Finding("double").Difference["x"]
	if math.Abs(got.Low-want.Low)+math.Abs(got.High-want.High)+math.Abs(got.P-want.P) > 3e-5 || got.SD != want.SD ||
		got.Median != 3 || !got.Detectable {
		t.Errorf("the difference is %+v, want %+v", got, want)
	}
	var csv strings.Builder
	if _ = result.WriteCSV(&csv); !strings.HasPrefix(csv.String(),
		"study,condition,seed,x,missing\nexample,single,1,1,\n") ||
		result.Command != "lab study example --replicates 5" {
		t.Errorf("%s wrote %s", result.Command, csv.String())
	}
	if Paired([]float64{-1, 1, 0.5}).Detectable || Paired([]float64{0, 0}).P != 1 {
		t.Error("a difference was found in noise")
	}
}

func TestAnInterruptedStudyResumes(t *testing.T) {
	request := Request{Seed: 1, Size: Size{40, 1}}
	first, second := example(t, request), example(t, request)
	ctx, stop := context.WithCancel(t.Context())
	_ = job.Drive(ctx, first, 1, func() error { stop(); return nil })
	snapshot, _ := first.Snapshot()
	if err := second.Restore(snapshot); err != nil || second.Progress().Done != jobsPerThread {
		t.Fatalf("resumed at %v: %v", second.Progress(), err)
	}
	resumed, whole := finish(t, second), finish(t, example(t, request))
	if !reflect.DeepEqual(resumed.Conditions[1].Replicates, whole.Conditions[1].Replicates) {
		t.Error("the results differ")
	}
	slice := finish(t, example(t, Request{Seed: 39, Size: Size{3, 1}, Only: []string{"double"}}))
	slice.Conditions[0].Replicates[0].Values["x"]++
	if shared, equal := slice.Agreement(whole); shared != 2 || equal != 1 {
		t.Errorf("%d shared and %d equal", shared, equal)
	}
}

// The ends solve (61/300 − p)² = 1.96²·p(1 − p)/300.
func TestWilson(t *testing.T) {
	low, high := Wilson(61, 300)
	if zero, _ := Wilson(0, 100); math.Abs(low-0.16168) > 1e-4 || math.Abs(high-0.25249) > 1e-4 || zero > 1e-9 {
		t.Errorf("the interval is %v to %v", low, high)
	}
}
