package job

type sequence struct {
	steps   []func() (Stage, error)
	index   int
	current Stage
}

// Sequence runs stages one after another. Each is made only when the one before has finished, so it
// can use that one's outcome.
func Sequence(steps ...func() (Stage, error)) Stage { return &sequence{steps: steps} }

func (s *sequence) Next(threads int) ([]Job, error) {
	for ; s.index < len(s.steps); s.index, s.current = s.index+1, nil {
		if s.current == nil {
			stage, err := s.steps[s.index]()
			if err != nil {
				return nil, err
			}
			s.current = stage
		}
		if jobs, err := s.current.Next(threads); err != nil || len(jobs) > 0 {
			return jobs, err
		}
	}
	return nil, nil
}

func (s *sequence) Merge(results []any) error { return s.current.Merge(results) }

func (s *sequence) Progress() Progress {
	progress := Progress{float64(s.index), float64(len(s.steps))}
	if s.current != nil {
		progress.Done += s.current.Progress().Share()
	}
	return progress
}
