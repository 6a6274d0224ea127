package play

import (
	"encoding/json"
	"fmt"

	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

// Long jobs keep the lanes full: they idle only while a job's last courses finish.
const mostCoursesPerJob = 512

// Range is a run of consecutive courses.
type Range struct {
	From    int `json:"from" default:"2100001" range:"1,1000000000" label:"First course" help:"number of the first course; held-out courses start at 2100001"`
	Courses int `json:"courses" default:"300" range:"1,10000000" label:"Courses" help:"number of courses"`
}

// HeldOut is the first so many held-out courses.
func HeldOut(courses int) Range { return Range{maze.FirstHeldOut, courses} }

// An Evaluation is the run that plays a range of courses.
type Evaluation struct {
	// Outcomes holds the courses played so far, in order.
	Outcomes []Outcome

	player  Player
	courses Range
}

// NewEvaluation prepares an evaluation.
func NewEvaluation(player Player, courses Range) (*Evaluation, error) {
	return &Evaluation{player: player, courses: courses}, setting.Check(courses)
}

// Next implements [job.Stage].
func (e *Evaluation) Next(width int) ([]job.Job, error) {
	done := len(e.Outcomes)
	count := min(e.courses.Courses-done, max(1, width/2)*mostCoursesPerJob)
	var jobs []job.Job
	for _, courses := range job.Split(Courses(e.courses.From+done, count), width, mostCoursesPerJob) {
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
	var outcomes []Outcome
	if err := json.Unmarshal(snapshot, &outcomes); err != nil {
		return err
	}
	if len(outcomes) > e.courses.Courses {
		return fmt.Errorf("the snapshot holds %d courses for an evaluation of %d", len(outcomes), e.courses.Courses)
	}
	e.Outcomes = outcomes
	return nil
}

// A Tally sums up some outcomes.
type Tally struct {
	Courses     int     `json:"courses"`
	Cleared     int     `json:"cleared"`
	Caught      int     `json:"caught"`
	MeanPellets float64 `json:"mean_pellets"`
	MeanSteps   float64 `json:"mean_steps"`
	MeanScore   float64 `json:"mean_score"`
	MeanFitness float64 `json:"mean_fitness"`
	Decisions   int     `json:"decisions"`
	// Digest fingerprints every course's score and length.
	Digest string `json:"digest"`
}

// Sum tallies some outcomes.
func Sum(outcomes []Outcome) Tally {
	t := Tally{Courses: len(outcomes)}
	fingerprint := make([]float64, 0, 2*len(outcomes))
	for _, o := range outcomes {
		switch o.Status {
		case maze.Cleared:
			t.Cleared++
		case maze.Caught:
			t.Caught++
		}
		t.MeanPellets += float64(o.Pellets)
		t.MeanScore += float64(o.Score)
		t.MeanFitness += o.Fitness
		t.Decisions += o.Steps
		fingerprint = append(fingerprint, float64(o.Score), float64(o.Steps))
	}
	n := float64(max(1, t.Courses))
	t.MeanPellets, t.MeanScore, t.MeanFitness, t.MeanSteps = t.MeanPellets/n, t.MeanScore/n, t.MeanFitness/n, float64(t.Decisions)/n
	t.Digest = num.Digest(fingerprint)
	return t
}

// ClearRate is the share of courses cleared, from 0 to 1.
func (t Tally) ClearRate() float64 { return float64(t.Cleared) / float64(max(1, t.Courses)) }
