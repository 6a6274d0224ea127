package api

import (
	"slices"
	"testing"

	"github.com/small-brains/small-brains/internal/job"
)

var squareJob = job.Define("probe.square", func(n int) (int, error) { return n * n, nil })

func init() {
	ExportRun("probe.squares", func(count int) (Running[[]int], error) {
		list := job.NewList(squareJob, count, func(i int) int { return i })
		return Running[[]int]{list, func() ([]int, error) { return list.Results, nil }}, nil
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
		round := mustCross[runRound](t, "run.advance", map[string]any{"run": run, "results": results, "threads": 1})
		if rounds == 0 || len(round.Jobs) == 0 {
			return
		}
		results = nil
		for _, encoded := range round.Jobs {
			results = append(results, mustCross[Bytes](t, "job.work", encoded))
		}
	}
}

type squaresReport struct {
	View     []int
	Snapshot Bytes
}

func report(t *testing.T, run handleMarker) squaresReport {
	t.Helper()
	return mustCross[squaresReport](t, "run.report", map[string]any{"run": run, "snapshot": true})
}

const toTheEnd = -1

func TestRunResumesFromSnapshotAndDroppedRound(t *testing.T) {
	var squares []int
	for i := range 3*job.ShortJobsPerThread + 1 {
		squares = append(squares, i*i)
	}
	first := openRun(t, "probe.squares", len(squares), nil)
	driveRounds(t, first, 2)
	wantRefusal(t, "run.advance", map[string]any{"run": first, "results": []Bytes{Bytes("1")}},
		"1 results came for a round of 16")
	second := openRun(t, "probe.squares", len(squares), report(t, first).Snapshot)
	if got := report(t, second).View; !slices.Equal(got, squares[:2*job.ShortJobsPerThread]) {
		t.Errorf("restored %v", got)
	}
	for _, run := range []handleMarker{first, second} {
		driveRounds(t, run, toTheEnd)
		if got := report(t, run).View; !slices.Equal(got, squares) {
			t.Errorf("finished with %v", got)
		}
	}
}
