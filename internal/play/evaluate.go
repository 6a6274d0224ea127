package play

import (
	"encoding/json"
	"fmt"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// Long jobs keep the lanes full: they idle only while a job's last courses finish.
const (
	mostCoursesPerJob = 512
	jobsPerThread     = 8
)

// Range is a run of consecutive courses.
type Range struct {
	From    int `json:"from" default:"2100001" range:"1,1000000000" label:"First course" help:"number of the first course; held-out courses start at 2100001"`
	Courses int `json:"courses" default:"300" range:"1,10000000" label:"Courses" help:"number of courses"`
}

// HeldOut is the first so many held-out courses.
func HeldOut(courses int) Range { return Range{game.FirstHeldOut, courses} }

// An Evaluation is the run that plays a range of courses.
type Evaluation struct {
	// Outcomes holds the courses played so far, in order.
	Outcomes []game.Outcome

	player  Player
	courses Range
}

// NewEvaluation prepares an evaluation.
func NewEvaluation(player Player, courses Range) (*Evaluation, error) {
	return &Evaluation{player: player, courses: courses}, setting.Check(courses)
}

// Next implements [job.Stage].
func (e *Evaluation) Next(threads int) ([]job.Job, error) {
	done := len(e.Outcomes)
	count := min(e.courses.Courses-done, threads*jobsPerThread*mostCoursesPerJob)
	var jobs []job.Job
	for _, courses := range job.Split(Courses(e.courses.From+done, count), threads, mostCoursesPerJob) {
		jobs = append(jobs, Playout.Job(Batch{Player: e.player, Courses: courses}))
	}
	return jobs, nil
}

// Merge implements [job.Stage].
func (e *Evaluation) Merge(results []any) error {
	for _, result := range results {
		e.Outcomes = append(e.Outcomes, Playout.Result(result)...)
	}
	return nil
}

// Progress implements [job.Stage], counting courses.
func (e *Evaluation) Progress() job.Progress {
	return job.Progress{Done: float64(len(e.Outcomes)), Total: float64(e.courses.Courses)}
}

// Snapshot implements [job.Run].
func (e *Evaluation) Snapshot() ([]byte, error) { return json.Marshal(e.Outcomes) }

// Restore implements [job.Run].
func (e *Evaluation) Restore(snapshot []byte) error {
	var outcomes []game.Outcome
	if err := json.Unmarshal(snapshot, &outcomes); err != nil {
		return err
	}
	if len(outcomes) > e.courses.Courses {
		return fmt.Errorf("the snapshot holds %d courses for an evaluation of %d", len(outcomes), e.courses.Courses)
	}
	e.Outcomes = outcomes
	return nil
}
