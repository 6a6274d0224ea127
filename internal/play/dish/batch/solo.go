package batch

import (
	"encoding/json"

	"github.com/small-brains/small-brains/internal/job"
)

// Solo is the [job.Run] of one culture that stays in this process, so that it can be watched as it runs and read
// afterwards. Its report equals the one that a [Batch] gives.
type Solo[F any, D Saveable[F]] struct {
	Session
	// Subject is the culture as it now stands. Restore replaces it.
	Subject D

	resume func(*F) (D, error)
	start  int
}

// NewSolo plans a run from where a culture stands. The plan's seed is the culture's.
func NewSolo[F any, D Saveable[F]](subject D, resume func(*F) (D, error), plan Plan) *Solo[F, D] {
	return &Solo[F, D]{NewSession(subject, plan), subject, resume, subject.Counts().Ticks}
}

// Next implements [job.Stage].
func (s *Solo[F, D]) Next(int) ([]job.Job, error) {
	if s.Subject.Counts().Ticks == s.End {
		return nil, nil
	}
	return nil, job.ErrWaiting // the culture plays in Merge
}

// Merge implements [job.Stage].
func (s *Solo[F, D]) Merge([]any) error {
	const bins = 20_000 // short enough to stay responsive while every spike is written
	s.Run(s.Subject, bins)
	return nil
}

// Progress implements [job.Stage], counting ticks.
func (s *Solo[F, D]) Progress() job.Progress {
	return job.Progress{Done: float64(s.Subject.Counts().Ticks - s.start), Total: float64(s.End - s.start)}
}

type soloState[F any] struct {
	File    F
	Session Session
}

// Snapshot implements [job.Run].
func (s *Solo[F, D]) Snapshot() ([]byte, error) {
	return json.Marshal(soloState[F]{*s.Subject.File(), s.Session})
}

// Restore implements [job.Run].
func (s *Solo[F, D]) Restore(snapshot []byte) error {
	var saved soloState[F]
	if err := json.Unmarshal(snapshot, &saved); err != nil {
		return err
	}
	subject, err := s.resume(&saved.File)
	if err == nil {
		s.Subject, s.Session = subject, saved.Session
	}
	return err
}
