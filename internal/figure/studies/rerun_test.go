package studies

import (
	"encoding/json"
	"testing"

	"github.com/small-brains/small-brains/internal/figure/studyfig"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/study"
)

var squareJob = job.Define("probe.square", func(n int) (int, error) { return n * n, nil })

func init() {
	start := func(seed int) (study.Trial, error) {
		return study.Single(squareJob, seed, func(square int) study.Outcome {
			return study.Outcome{Values: map[string]float64{"square": float64(square)}}
		}), nil
	}
	study.Register(study.Study{
		Name: "probe", Measures: []study.Measure{{Name: "square"}},
		Published: study.Size{Replicates: 5, Effort: 1}, Quick: study.Size{Replicates: 2, Effort: 0.1},
		Conditions: func(study.Request) ([]study.Condition, error) {
			return []study.Condition{{Name: "only", Start: start}}, nil
		},
	})
}

// Trials are shared only at equal effort, so a quick rerun must not take the study's quick effort.
func TestRerunCountsTrialsThatMatchThePublished(t *testing.T) {
	declared, _ := study.Find("probe")
	run, _ := study.NewRun(declared, study.Request{Seed: 1, Size: declared.Published})
	if err := job.Drive(t.Context(), run, 1, nil); err != nil {
		t.Fatal(err)
	}
	published := run.Result()
	published.Conditions[0].Replicates[4].Values["square"]++
	file, _ := json.Marshal(published)

	for settings, want := range map[studyfig.StudySettings]studyView{
		{View: "values", Size: "quick", Seed: 1}:     {Trials: 2, Shared: 2, Equal: 2},
		{View: "values", Size: "published", Seed: 3}: {Trials: 5, Shared: 3, Equal: 2},
		{View: "values", Size: "quick", Seed: 9}:     {Trials: 2},
	} {
		rerun, err := rerunStudy(studyRerun{Settings: settings, Published: file})
		if err == nil {
			err = job.Drive(t.Context(), rerun.Stage, 1, nil)
		}
		if err != nil {
			t.Fatal(err)
		}
		if first, _ := rerun.View(); first.Result == nil {
			t.Errorf("%+v: no result", settings)
		}
		if again, _ := rerun.View(); again != want {
			t.Errorf("%+v: got %+v, want %+v", settings, again, want)
		}
	}
}
