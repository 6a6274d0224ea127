package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/small-brains/small-brains/internal/job"
)

// Running is long work for the worker pool. View reports on it between rounds; the page asks a few
// times a second, and once more at the end. Stage must be a [job.Run] if the page is to save it.
type Running[V any] struct {
	Stage job.Stage
	View  func() (V, error)
}

type runKind struct {
	Signature
	start func(args []byte) (*liveRun, error)
}

type liveRun struct {
	stage job.Stage
	view  func() (any, error)
	round []job.Job
}

var runKinds = map[string]runKind{}

// ExportRun offers a kind of run to the page, by name.
func ExportRun[A, V any](name string, start func(A) (Running[V], error)) {
	register(runKinds, name, runKind{
		Signature{reflect.TypeFor[A](), reflect.TypeFor[V](), true, registeringPackage()},
		func(encoded []byte) (*liveRun, error) {
			var args A
			if err := decodeArgs(encoded, &args); err != nil {
				return nil, err
			}
			running, err := start(args)
			return &liveRun{stage: running.Stage, view: func() (any, error) {
				view, err := running.View()
				return readyToSend(&view), err
			}}, err
		},
	})
}

type runStart struct {
	Name string          `json:"name"`
	Args json.RawMessage `json:"args"`
	// Snapshot resumes a run that was started with the same arguments.
	Snapshot Bytes `json:"snapshot,omitempty"`
}

type runAdvance struct {
	Run Handle[liveRun] `json:"run"`
	// Results answer the round in hand; without them it is dropped and asked for again.
	Results []Bytes `json:"results"`
	Threads int     `json:"threads"`
}

type runRound struct {
	Jobs     []Bytes      `json:"jobs"`
	Progress job.Progress `json:"progress"`
}

type runQuestion struct {
	Run      Handle[liveRun] `json:"run"`
	Snapshot bool            `json:"snapshot"`
}

// A runReport is a run's view and, if it was asked for, its snapshot at the same moment.
type runReport struct {
	View     any   `json:"view"`
	Snapshot Bytes `json:"snapshot"`
}

func init() {
	ExportAsync("run.start", startRun)
	ExportAsync("run.advance", advanceRun)
	ExportAsync("run.report", reportRun)
	ExportAsync("job.work", func(encoded Bytes) (Bytes, error) { return job.Work(encoded, Library) })
}

func startRun(args runStart) (Handle[liveRun], error) {
	kind, err := lookUp(runKinds, "kind of run", args.Name)
	if err != nil {
		return Handle[liveRun]{}, err
	}
	run, err := kind.start(args.Args)
	if err == nil && len(args.Snapshot) > 0 {
		err = run.restore(args.Snapshot)
	}
	return Hold(run), err
}

// advanceRun merges one round and gives the next in a single crossing, since workers idle meanwhile.
func advanceRun(args runAdvance) (runRound, error) {
	run := args.Run.Value
	if len(args.Results) > 0 {
		if err := run.merge(args.Results); err != nil {
			return runRound{}, err
		}
	}
	var err error
	if run.round, err = job.NextJobs(run.stage, max(1, args.Threads)); err != nil {
		return runRound{}, err
	}
	round := runRound{make([]Bytes, len(run.round)), run.stage.Progress()}
	for i, next := range run.round {
		if round.Jobs[i], err = next.Encode(); err != nil {
			return runRound{}, err
		}
	}
	return round, nil
}

func reportRun(args runQuestion) (report runReport, err error) {
	if report.View, err = args.Run.Value.view(); err != nil || !args.Snapshot {
		return report, err
	}
	resumable, err := args.Run.Value.resumable()
	if err == nil {
		report.Snapshot, err = resumable.Snapshot()
	}
	return report, err
}

func (r *liveRun) merge(encoded []Bytes) (err error) {
	if len(encoded) != len(r.round) {
		return fmt.Errorf("%d results came for a round of %d jobs", len(encoded), len(r.round))
	}
	results := make([]any, len(encoded))
	for i, done := range r.round {
		if results[i], err = done.DecodeResult(encoded[i]); err != nil {
			return err
		}
	}
	r.round = nil
	return r.stage.Merge(results)
}

func (r *liveRun) resumable() (job.Run, error) {
	if run, ok := r.stage.(job.Run); ok {
		return run, nil
	}
	return nil, errors.New("this kind of run cannot be saved")
}

func (r *liveRun) restore(snapshot []byte) error {
	run, err := r.resumable()
	if err != nil {
		return err
	}
	return run.Restore(snapshot)
}
