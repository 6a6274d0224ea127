package loop

import (
	"encoding/json"
	"fmt"

	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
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
func (p Plan) Ticks() int { return ticksIn(p.Minutes) }

// legBins is the work of one job. It holds a typical 20-minute run whole.
const legBins = 600_000

// A leg is one culture's run between two jobs.
type leg struct {
	// File is nil before the first job and after the last.
	File    *File
	Session Session
	Ended   bool
}

type legArgs struct {
	Settings Settings
	Plan     Plan
	Seed     int
	From     leg
}

var legJob = job.Define("dish-leg", func(a legArgs) (next leg, err error) {
	var l *Loop
	if next = a.From; next.File == nil {
		l = New(a.Settings, a.Seed)
		next.Session = NewSession(l, a.Plan)
	} else if l, err = next.File.Resume(); err != nil {
		return next, err
	}
	if next.File, next.Ended = nil, next.Session.Run(l, legBins); !next.Ended {
		next.File = l.File()
	}
	return next, nil
})

// Batch is the [job.Run] of many cultures under one set of settings.
type Batch struct {
	settings Settings
	plan     Plan
	state    batchState
	round    []int // the running cultures that the latest round advances
}

type batchState struct {
	Reports []Report
	// Running holds the cultures after those reported, which have begun or ended out of turn.
	Running []leg
}

// NewBatch checks settings and a plan, and prepares their run.
func NewBatch(settings Settings, plan Plan) (*Batch, error) {
	if err := settings.Check(); err != nil {
		return nil, err
	}
	if err := setting.Check(plan); err != nil {
		return nil, err
	}
	return &Batch{settings: settings, plan: plan}, nil
}

// Reports gives the finished cultures' reports, in order of seed.
func (b *Batch) Reports() []Report { return b.state.Reports }

// Next implements [job.Stage].
func (b *Batch) Next(width int) ([]job.Job, error) {
	var jobs []job.Job
	s := &b.state
	b.round = b.round[:0]
	for i := 0; len(jobs) < width && len(s.Reports)+i < b.plan.Cultures; i++ {
		if i == len(s.Running) {
			s.Running = append(s.Running, leg{})
		}
		if from := s.Running[i]; !from.Ended {
			from.Session.Report.Curve = nil // each job reports only its own part
			jobs = append(jobs, legJob.Job(legArgs{b.settings, b.plan, b.plan.Seed + len(s.Reports) + i, from}))
			b.round = append(b.round, i)
		}
	}
	return jobs, nil
}

// Merge implements [job.Stage].
func (b *Batch) Merge(results []any) error {
	s := &b.state
	for k, result := range results {
		running, next := &s.Running[b.round[k]], legJob.Result(result)
		next.Session.Report.Curve = append(running.Session.Report.Curve, next.Session.Report.Curve...)
		*running = next
	}
	for ; len(s.Running) > 0 && s.Running[0].Ended; s.Running = s.Running[1:] {
		s.Reports = append(s.Reports, s.Running[0].Session.Report)
	}
	return nil
}

// Progress implements [job.Stage], counting cultures.
func (b *Batch) Progress() job.Progress {
	done := float64(len(b.state.Reports))
	for _, running := range b.state.Running {
		if s := running.Session; s.End > 0 {
			done += float64(s.WindowStart.Ticks) / float64(s.End)
		}
	}
	return job.Progress{Done: done, Total: float64(b.plan.Cultures)}
}

// Snapshot implements [job.Run].
func (b *Batch) Snapshot() ([]byte, error) { return json.Marshal(b.state) }

// Restore implements [job.Run].
func (b *Batch) Restore(snapshot []byte) error {
	var state batchState
	if err := json.Unmarshal(snapshot, &state); err != nil {
		return err
	}
	if held := len(state.Reports) + len(state.Running); held > b.plan.Cultures {
		return fmt.Errorf("the snapshot holds %d cultures for a run of %d", held, b.plan.Cultures)
	}
	b.state = state
	return nil
}
