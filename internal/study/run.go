package study

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

// Run is a study in progress. Trials are numbered replicate by replicate, so that a stopped run has
// covered its conditions evenly. Snapshots hold finished trials; the others start again.
type Run struct {
	study      *Study
	request    Request
	conditions []Condition
	owners     owners
	outcomes   []*Outcome
	finished   int
	upcoming   int
	active     []activeTrial
}

type activeTrial struct {
	Trial
	number int
	jobs   int // in the current round
}

// NewRun checks a request and prepares its run.
func NewRun(study *Study, request Request) (*Run, error) {
	if err := setting.Check(request); err != nil {
		return nil, err
	}
	if !study.UsesCircuit {
		request.Circuit = ""
	}
	if !study.UsesPathway {
		request.Pathway = ""
	}
	conditions, err := study.Conditions(request)
	if err != nil {
		return nil, err
	}
	if conditions, err = only(conditions, request.Only); err != nil {
		return nil, err
	}
	r := &Run{study: study, request: request, conditions: conditions}
	r.outcomes = make([]*Outcome, len(conditions)*request.Replicates)
	r.owners, err = findOwners(study, request)
	return r, err
}

func only(conditions []Condition, wanted []string) ([]Condition, error) {
	var names []string
	for _, condition := range conditions {
		names = append(names, condition.Name)
	}
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			return nil, setting.Unknown("condition", name, names)
		}
	}
	return slices.DeleteFunc(conditions, func(c Condition) bool {
		return len(wanted) > 0 && !slices.Contains(wanted, c.Name)
	}), nil
}

// Next implements [job.Stage], starting trials until the round is wide enough.
func (r *Run) Next(width int) ([]job.Job, error) {
	var round []job.Job
	for i := 0; ; {
		if i == len(r.active) {
			if len(round) >= width {
				return round, nil
			}
			if started, err := r.startTrial(); !started {
				return round, err
			}
		}
		trial := &r.active[i]
		// Trials share the width, so that each makes few and long jobs while there are plenty of them.
		jobs, err := trial.Stage.Next(max(1, width/(len(r.outcomes)-r.finished)))
		if err != nil {
			return nil, err
		}
		if len(jobs) == 0 {
			r.record(trial.number, trial.Outcome())
			r.active = slices.Delete(r.active, i, i+1)
			continue
		}
		trial.jobs = len(jobs)
		round = append(round, jobs...)
		i++
	}
}

func (r *Run) startTrial() (started bool, err error) {
	for r.upcoming < len(r.outcomes) && r.outcomes[r.upcoming] != nil {
		r.upcoming++
	}
	if r.upcoming == len(r.outcomes) {
		return false, nil
	}
	condition := r.conditions[r.upcoming%len(r.conditions)]
	trial, err := condition.Start(r.request.Seed + r.upcoming/len(r.conditions))
	if err != nil {
		return false, fmt.Errorf("%s: %w", condition.Name, err)
	}
	r.active = append(r.active, activeTrial{Trial: trial, number: r.upcoming})
	r.upcoming++
	return true, nil
}

func (r *Run) record(number int, outcome Outcome) {
	for name, value := range outcome.Values {
		if outcome.Values[name] = num.Round(value); math.IsNaN(value) || math.IsInf(value, 0) {
			delete(outcome.Values, name)
		}
	}
	for _, series := range outcome.Series {
		for i, point := range series {
			series[i][1] = num.Round(point[1])
		}
	}
	r.outcomes[number] = &outcome
	r.finished++
}

// Merge implements [job.Stage].
func (r *Run) Merge(results []any) error {
	for _, trial := range r.active {
		if err := trial.Stage.Merge(results[:trial.jobs]); err != nil {
			return err
		}
		results = results[trial.jobs:]
	}
	return nil
}

// Progress implements [job.Stage], counting trials.
func (r *Run) Progress() job.Progress {
	done := float64(r.finished)
	for _, trial := range r.active {
		done += trial.Stage.Progress().Share()
	}
	return job.Progress{Done: done, Total: float64(len(r.outcomes))}
}

// Snapshot implements [job.Run].
func (r *Run) Snapshot() ([]byte, error) { return json.Marshal(r.outcomes) }

// Restore implements [job.Run].
func (r *Run) Restore(snapshot []byte) error {
	var outcomes []*Outcome
	if err := json.Unmarshal(snapshot, &outcomes); err != nil {
		return err
	}
	if len(outcomes) != len(r.outcomes) {
		return fmt.Errorf("the snapshot holds %d trials for a study of %d", len(outcomes), len(r.outcomes))
	}
	r.outcomes, r.active, r.upcoming, r.finished = outcomes, nil, 0, 0
	for _, outcome := range outcomes {
		if outcome != nil {
			r.finished++
		}
	}
	return nil
}
