package loop

import (
	"encoding/json"

	"github.com/small-brains/small-brains/internal/job"
)

// Solo is the [job.Run] of one loop that stays in this process, so that it can be watched as it runs
// and read afterwards. Its report equals the one that a [Batch] gives.
type Solo struct {
	Session
	loop  *Loop
	start int
}

// The loop plays in Merge, so the job that paces it has nothing to do.
var paceJob = job.Define("dish-pace", func(struct{}) (struct{}, error) { return struct{}{}, nil })

// NewSolo plans a loop's run, from where it stands.
func NewSolo(l *Loop, plan Plan) *Solo { return &Solo{NewSession(l, plan), l, l.Totals.Ticks} }

// Next implements [job.Stage].
func (s *Solo) Next(int) ([]job.Job, error) {
	if s.loop.Totals.Ticks == s.End {
		return nil, nil
	}
	return []job.Job{paceJob.Job(struct{}{})}, nil
}

// Merge implements [job.Stage].
func (s *Solo) Merge([]any) error {
	const bins = 20_000 // short enough to stay responsive while every spike is written
	s.Run(s.loop, bins)
	return nil
}

// Progress implements [job.Stage], counting ticks.
func (s *Solo) Progress() job.Progress {
	return job.Progress{Done: float64(s.loop.Totals.Ticks - s.start), Total: float64(s.End - s.start)}
}

// Loop is the loop as it now stands. Restore replaces it.
func (s *Solo) Loop() *Loop { return s.loop }

type soloState struct {
	File    File
	Session Session
}

// Snapshot implements [job.Run].
func (s *Solo) Snapshot() ([]byte, error) { return json.Marshal(soloState{*s.loop.File(), s.Session}) }

// Restore implements [job.Run].
func (s *Solo) Restore(snapshot []byte) error {
	var state soloState
	if err := json.Unmarshal(snapshot, &state); err != nil {
		return err
	}
	l, err := state.File.Resume()
	if err == nil {
		s.loop, s.Session = l, state.Session
	}
	return err
}
