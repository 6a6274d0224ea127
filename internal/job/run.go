package job

import (
	"encoding/json"
	"errors"
	"fmt"
)

// ErrWaiting is how a stage says that it has no jobs now but has not finished, because it waits for a stage beside it
// or does its work in Merge. The driver merges an empty round and asks again.
var ErrWaiting = errors.New("the stage is waiting")

// ShortJobsPerThread is how many short, independent jobs a round should hold for each thread: enough that threads
// seldom idle at its end, and few enough that progress stays lively.
const ShortJobsPerThread = 16

// A Stage is work that proceeds in rounds of independent jobs.
type Stage interface {
	// Next gives the coming round, or [ErrWaiting], or nothing once the work is finished. It splits the round to suit
	// so many threads, on which the outcome never depends. A driver may drop a round and ask again.
	Next(threads int) ([]Job, error)
	// Merge takes the results of the round that Next last gave, in the same order.
	Merge(results []any) error
	Progress() Progress
}

// A Run is a stage that can stop between rounds and resume, in a run made with the same settings.
type Run interface {
	Stage
	Snapshot() ([]byte, error)
	Restore(snapshot []byte) error
}

// Progress counts work in the run's own unit, such as decisions or cultures.
type Progress struct {
	Done  float64 `json:"done"`
	Total float64 `json:"total"`
}

// Share is the finished fraction, from 0 to 1.
func (p Progress) Share() float64 {
	if p.Total <= 0 {
		return 0
	}
	return min(1, p.Done/p.Total)
}

// List is the run of a fixed number of independent jobs.
type List[A, R any] struct {
	// Results holds the results so far, in order.
	Results []R

	kind  Kind[A, R]
	count int
	args  func(index int) A
}

// NewList makes the run of count jobs, whose arguments are made on demand.
func NewList[A, R any](kind Kind[A, R], count int, args func(index int) A) *List[A, R] {
	return &List[A, R]{kind: kind, count: count, args: args}
}

// Next implements [Stage].
func (l *List[A, R]) Next(threads int) ([]Job, error) {
	jobs := make([]Job, min(threads*ShortJobsPerThread, l.count-len(l.Results)))
	for i := range jobs {
		jobs[i] = l.kind.Job(l.args(len(l.Results) + i))
	}
	return jobs, nil
}

// Merge implements [Stage].
func (l *List[A, R]) Merge(results []any) error {
	for _, result := range results {
		l.Results = append(l.Results, l.kind.Result(result))
	}
	return nil
}

// Progress implements [Stage], counting jobs.
func (l *List[A, R]) Progress() Progress { return Progress{float64(len(l.Results)), float64(l.count)} }

// Snapshot implements [Run].
func (l *List[A, R]) Snapshot() ([]byte, error) { return json.Marshal(l.Results) }

// Restore implements [Run].
func (l *List[A, R]) Restore(snapshot []byte) error {
	var results []R
	if err := json.Unmarshal(snapshot, &results); err != nil {
		return err
	}
	if len(results) > l.count {
		return fmt.Errorf("the snapshot holds %d results for a run of %d jobs", len(results), l.count)
	}
	l.Results = results
	return nil
}
