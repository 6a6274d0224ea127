package escapestudy

import (
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/teacher"
)

type trainingKey struct {
	escapeChannels string
	seed           int
}

// trainings lets the arms of one run that test the same fly train it once.
type trainings map[trainingKey]*teacher.Trainer

// share gives a fly's training and the stage that sees it to its end. The first caller's stage does
// the work, and later ones wait for it.
func (t trainings) share(
	key trainingKey, prepare func() (*teacher.Trainer, error),
) (*teacher.Trainer, job.Stage, error) {
	if run := t[key]; run != nil {
		return run, waiting{run}, nil
	}
	run, err := prepare()
	t[key] = run
	return run, run, err
}

type waiting struct{ run *teacher.Trainer }

func (w waiting) Merge([]any) error      { return nil }
func (w waiting) Progress() job.Progress { return w.run.Progress() }

func (w waiting) Next(int) ([]job.Job, error) {
	if w.run.Finished() {
		return nil, nil
	}
	return nil, job.ErrWaiting
}
