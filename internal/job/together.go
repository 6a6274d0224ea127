package job

type together struct {
	stages []Stage
	// dealt counts each stage's jobs in the round in hand.
	dealt []int
}

// Together runs stages side by side, each round holding a round of every one. They must count
// progress in the same unit.
func Together(stages ...Stage) Stage { return &together{stages, make([]int, len(stages))} }

func (t *together) Next(width int) (round []Job, _ error) {
	for i, stage := range t.stages {
		jobs, err := stage.Next(max(1, width/len(t.stages)))
		if err != nil {
			return nil, err
		}
		round, t.dealt[i] = append(round, jobs...), len(jobs)
	}
	return round, nil
}

func (t *together) Merge(results []any) error {
	for i, stage := range t.stages {
		if t.dealt[i] == 0 {
			continue
		}
		if err := stage.Merge(results[:t.dealt[i]]); err != nil {
			return err
		}
		results = results[t.dealt[i]:]
	}
	return nil
}

func (t *together) Progress() (sum Progress) {
	for _, stage := range t.stages {
		progress := stage.Progress()
		sum.Done, sum.Total = sum.Done+progress.Done, sum.Total+progress.Total
	}
	return sum
}
