// Package batch runs cultures of any kind for a set time, and reports on each.
//
//   - To bring a new kind of dish, implement [Saveable] and call [Define].
//   - To run many cultures as jobs, use [Kind.New]. To run one in this process, use [NewSolo].
//   - To write reports as CSV, use [Report.Row] and [WriteCurves].
package batch

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play/dish/metrics"
)

// A Plan says how many cultures to run, and for how long.
type Plan struct {
	Seed        int     `json:"seed" default:"1" range:"1,1000000000" label:"First seed" help:"seed of the first culture; the others count up from it"`
	Cultures    int     `json:"cultures" default:"8" range:"1,100000" label:"Cultures" help:"cultures to run"`
	Minutes     float64 `json:"minutes" default:"20" range:"0.05,100000" step:"1" unit:"min" label:"Minutes" help:"minutes of play for each culture, feedback not counted"`
	ProbeTrials int     `json:"probeTrials" default:"30" range:"1,1000" label:"Probe trials" help:"trials on each electrode when the policy is measured, every 30 s"`
	Curves      bool    `json:"curves" default:"false" label:"Curves" help:"report each culture's metrics for every 30 s"`
}

// Ticks is the length of each culture's run.
func (p Plan) Ticks() int { return metrics.TicksIn(p.Minutes) }

// legBins is the work of one job. It holds a typical 20-minute run whole.
const legBins = 600_000

// A Saveable is a [Subject] that can pass from one job to the next as a file of type F.
type Saveable[F any] interface {
	Subject
	File() *F
}

// A Kind is a kind of dish, with settings S and files F.
type Kind[S, F any] struct {
	job job.Kind[legArgs[S, F], leg[F]]
}

// A leg is one culture's run between two jobs.
type leg[F any] struct {
	// File is nil before the first job and after the last.
	File    *F
	Session Session
	Ended   bool
}

type legArgs[S, F any] struct {
	Settings S
	// Plan has the culture's own seed.
	Plan Plan
	From leg[F]
}

// Define declares a kind of dish while initialising a package, by a name for its job, how it grows from a seed, and
// how it continues from a file.
func Define[S, F any, D Saveable[F]](name string, grow func(S, int) D, resume func(*F) (D, error)) Kind[S, F] {
	return Kind[S, F]{job.Define(name, func(a legArgs[S, F]) (next leg[F], err error) {
		var subject D
		if next = a.From; next.File == nil {
			subject = grow(a.Settings, a.Plan.Seed)
			next.Session = NewSession(subject, a.Plan)
		} else if subject, err = resume(next.File); err != nil {
			return next, err
		}
		if next.File, next.Ended = nil, next.Session.Run(subject, legBins); !next.Ended {
			next.File = subject.File()
		}
		return next, nil
	})}
}

// Batch is the [job.Run] of many cultures under one set of settings.
type Batch[S, F any] struct {
	// JobsPerThread, if it is not 0, narrows or widens the rounds.
	JobsPerThread int

	kind     Kind[S, F]
	settings S
	plan     Plan
	state    state[F]
	round    []int // the running cultures that the latest round advances
}

type state[F any] struct {
	Reports []Report
	// Running holds the cultures after those reported, which have begun or ended out of turn.
	Running []leg[F]
}

// New checks a plan, and prepares its run. The settings must have been checked.
func (k Kind[S, F]) New(settings S, plan Plan) (*Batch[S, F], error) {
	if err := setting.Check(plan); err != nil {
		return nil, err
	}
	return &Batch[S, F]{kind: k, settings: settings, plan: plan}, nil
}

// Settings are those of every culture.
func (b *Batch[S, F]) Settings() S { return b.settings }

// Plan says how many cultures run, and for how long.
func (b *Batch[S, F]) Plan() Plan { return b.plan }

// Reports gives the finished cultures' reports, in order of seed.
func (b *Batch[S, F]) Reports() []Report { return b.state.Reports }

// Next implements [job.Stage].
func (b *Batch[S, F]) Next(threads int) ([]job.Job, error) {
	var jobs []job.Job
	s := &b.state
	b.round = b.round[:0]
	for i := 0; len(jobs) < threads*cmp.Or(b.JobsPerThread, job.ShortJobsPerThread) &&
		len(s.Reports)+i < b.plan.Cultures; i++ {
		if i == len(s.Running) {
			s.Running = append(s.Running, leg[F]{})
		}
		if from := s.Running[i]; !from.Ended {
			from.Session.Report.Curve = nil // each job reports only its own part
			plan := b.plan
			plan.Seed += len(s.Reports) + i
			jobs = append(jobs, b.kind.job.Job(legArgs[S, F]{b.settings, plan, from}))
			b.round = append(b.round, i)
		}
	}
	return jobs, nil
}

// Merge implements [job.Stage].
func (b *Batch[S, F]) Merge(results []any) error {
	s := &b.state
	for k, result := range results {
		running, next := &s.Running[b.round[k]], b.kind.job.Result(result)
		next.Session.Report.Curve = append(running.Session.Report.Curve, next.Session.Report.Curve...)
		*running = next
	}
	for ; len(s.Running) > 0 && s.Running[0].Ended; s.Running = s.Running[1:] {
		s.Reports = append(s.Reports, s.Running[0].Session.Report)
	}
	return nil
}

// Progress implements [job.Stage], counting cultures.
func (b *Batch[S, F]) Progress() job.Progress {
	done := float64(len(b.state.Reports))
	for _, running := range b.state.Running {
		if s := running.Session; s.End > 0 {
			done += float64(s.WindowStart.Ticks) / float64(s.End)
		}
	}
	return job.Progress{Done: done, Total: float64(b.plan.Cultures)}
}

// Snapshot implements [job.Run].
func (b *Batch[S, F]) Snapshot() ([]byte, error) { return json.Marshal(b.state) }

// Restore implements [job.Run].
func (b *Batch[S, F]) Restore(snapshot []byte) error {
	var saved state[F]
	if err := json.Unmarshal(snapshot, &saved); err != nil {
		return err
	}
	if held := len(saved.Reports) + len(saved.Running); held > b.plan.Cultures {
		return fmt.Errorf("the snapshot holds %d cultures for a run of %d", held, b.plan.Cultures)
	}
	b.state = saved
	return nil
}
