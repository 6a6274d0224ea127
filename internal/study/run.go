package study

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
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
	skipped    []Condition
	owners     owners
	outcomes   []*Outcome
	finished   int
	upcoming   int
	active     []activeTrial
	round      job.Group
}

type activeTrial struct {
	Trial
	number int
}

// NewRun checks a request and prepares its run.
func NewRun(study *Study, request Request) (*Run, error) {
	if err := setting.Check(request); err != nil {
		return nil, err
	}
	if !study.UsesCircuit {
		request.Circuit = graph.Ref{}
	}
	if !study.UsesPathway {
		request.Pathway = senses.Pathway{}
	}
	conditions, err := study.Conditions(request)
	if err != nil {
		return nil, err
	}
	if conditions, err = only(conditions, request.Only); err != nil {
		return nil, err
	}
	r := &Run{study: study, request: request}
	for _, condition := range conditions {
		if condition.Skipped == "" {
			r.conditions = append(r.conditions, condition)
		} else {
			r.skipped = append(r.skipped, condition)
		}
	}
	r.outcomes = make([]*Outcome, len(r.conditions)*request.Replicates)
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

// Enough that threads seldom idle at the end of a round, and few enough that results come in steadily.
const jobsPerThread = 8

// Next implements [job.Stage], starting trials until the round is wide enough.
func (r *Run) Next(threads int) ([]job.Job, error) {
	r.round = job.Group{}
	for i := 0; ; {
		if i == len(r.active) {
			if len(r.round.Jobs) >= threads*jobsPerThread {
				return r.round.Round()
			}
			if started, err := r.startTrial(); err != nil {
				return nil, err
			} else if !started {
				return r.round.Round()
			}
		}
		trial := r.active[i]
		// Trials share the threads, so that each makes few and long jobs while there are plenty of them.
		finished, err := r.round.Add(trial.Stage, threads/(len(r.outcomes)-r.finished))
		switch {
		case err != nil:
			return nil, err
		case finished:
			r.record(trial.number, trial.Outcome())
			r.active = slices.Delete(r.active, i, i+1)
		default:
			i++
		}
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
func (r *Run) Merge(results []any) error { return r.round.Merge(results) }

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
