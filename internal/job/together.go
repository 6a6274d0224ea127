package job

import "errors"

// A Group gathers the rounds of several stages into one, and hands each stage its own results.
type Group struct {
	Jobs    []Job
	members []member
}

type member struct {
	stage Stage
	jobs  int
}

// Add takes a stage's coming round into the group, or reports that the stage has finished.
func (g *Group) Add(stage Stage, threads int) (finished bool, err error) {
	jobs, err := stage.Next(max(1, threads))
	if !errors.Is(err, ErrWaiting) && len(jobs) == 0 {
		return err == nil, err
	}
	g.Jobs, g.members = append(g.Jobs, jobs...), append(g.members, member{stage, len(jobs)})
	return false, nil
}

// Round is what [Stage.Next] should give for the stages added.
func (g *Group) Round() ([]Job, error) {
	if len(g.Jobs) == 0 && len(g.members) > 0 {
		return nil, ErrWaiting
	}
	return g.Jobs, nil
}

// Merge implements [Stage.Merge].
func (g *Group) Merge(results []any) error {
	for _, m := range g.members {
		if err := m.stage.Merge(results[:m.jobs]); err != nil {
			return err
		}
		results = results[m.jobs:]
	}
	return nil
}

type together struct {
	Group
	stages []Stage
}

// Together runs stages side by side, each round holding a round of every one. They must count
// progress in the same unit.
func Together(stages ...Stage) Stage { return &together{stages: stages} }

func (t *together) Next(threads int) ([]Job, error) {
	t.Group = Group{}
	for _, stage := range t.stages {
		if _, err := t.Add(stage, threads/len(t.stages)); err != nil {
			return nil, err
		}
	}
	return t.Round()
}

func (t *together) Progress() (sum Progress) {
	for _, stage := range t.stages {
		progress := stage.Progress()
		sum.Done, sum.Total = sum.Done+progress.Done, sum.Total+progress.Total
	}
	return sum
}
