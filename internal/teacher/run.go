package teacher

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
)

// Random streams of a training seed.
const (
	startStream = 40 + iota
	calibrationStream
	courseStream
	candidateStream
)

// A learner is one method's state. It survives JSON, and works in the coordinates of the run's basis.
type learner interface {
	// jobs gives the coming round, and gives the same until merge.
	jobs(r *Run, width int) []job.Job
	// merge reports the decisions played, and whether that completed an update or a generation.
	merge(r *Run, results []any) (decisions int, advanced bool)
	// contender is the point to put up for champion, and crown tells that it won.
	contender() []float64
	crown()
}

type phase string

const (
	calibrating phase = "calibrating"
	validating  phase = "validating"
	learning    phase = "learning"
	finished    phase = "finished"
)

// A Run trains one readout.
type Run struct {
	settings Settings
	state
}

// state is what a snapshot holds.
type state struct {
	Revision int `json:"modelRevision"`
	// Origin is the starting readout, from which the search measures, and Parent its digest if it was given.
	Origin    readout.Readout      `json:"origin"`
	Parent    string               `json:"parent"`
	Phase     phase                `json:"phase"`
	Round     int                  `json:"round"`
	Decisions int                  `json:"decisions"`
	Basis     Basis                `json:"basis"`
	Learner   learner              `json:"learner"`
	Best      job.Packed           `json:"champion"`
	BestScore readout.Validation   `json:"championValidation"`
	Curve     []readout.Validation `json:"curve"`
}

// New prepares a run, continuing from start if that is not nil.
func New(settings Settings, start *readout.Checkpoint) (*Run, error) {
	if err := settings.check(); err != nil {
		return nil, err
	}
	inputs, _ := settings.Task.Inputs()
	r := &Run{settings, state{Revision: num.Revision, Origin: readout.Zero(inputs, settings.Hidden), Phase: validating}}
	if start != nil {
		if start.Readout.Inputs != inputs || start.Readout.Hidden != settings.Hidden {
			return nil, fmt.Errorf("cannot continue from a readout of %d inputs and hidden %d with %d inputs and hidden %d",
				start.Readout.Inputs, start.Readout.Hidden, inputs, settings.Hidden)
		}
		r.Origin, r.Parent = start.Readout, start.Digest()
	}
	r.Learner, r.Best = r.newLearner(), r.Origin.Params
	if settings.Whiten {
		r.Phase = calibrating
	}
	return r, nil
}

func (r *Run) newLearner() learner {
	start := make([]float64, len(r.Origin.Params))
	if r.Parent == "" {
		rand := num.NewRand(r.settings.Seed, startStream)
		for i := range start {
			start[i] = r.settings.InitialSigma * rand.Normal()
		}
	}
	if r.settings.Method == CEM {
		return newSearch(r.settings.Search, start)
	}
	return newAscent(r, start)
}

// player plays a point of the search.
func (r *Run) player(point []float64, temperature float64) play.Player {
	return play.Player{Task: r.settings.Task, Controller: play.Trained, Readout: r.Basis.Place(r.Origin, point), Temperature: temperature}
}

// trainingCourses draws the courses of the coming round.
func (r *Run) trainingCourses(stream, count int) []int {
	rand := num.NewRand(r.settings.Seed, stream, r.Round)
	courses := make([]int, count)
	for i := range courses {
		courses[i] = 1 + rand.IntN(maze.TrainingCourses)
	}
	return courses
}

func (r *Run) validationCourses() []int {
	courses := make([]int, r.settings.ValidationCourses)
	for i := range courses {
		courses[i] = maze.FirstValidation + (r.settings.ValidationOffset+i)%maze.ValidationCourses
	}
	return courses
}

// The most courses in a job.
const jobCourses = 256

// Next implements [job.Stage].
func (r *Run) Next(width int) ([]job.Job, error) {
	var jobs []job.Job
	switch r.Phase {
	case calibrating:
		jobs = r.calibrationJobs(width)
	case validating:
		player := r.player(r.Learner.contender(), r.settings.ValidationTemperature)
		for _, courses := range job.Split(r.validationCourses(), width, jobCourses) {
			jobs = append(jobs, play.Playout.Job(play.Batch{Player: player, Courses: courses}))
		}
	case learning:
		jobs = r.Learner.jobs(r, width)
	}
	return jobs, nil
}

// Merge implements [job.Stage].
func (r *Run) Merge(results []any) error {
	switch r.Phase {
	case calibrating:
		r.Phase = validating
		return r.calibrate(results)
	case validating:
		r.validate(results)
		if r.Phase = learning; r.Round > 0 && r.share() >= 1 {
			r.Phase = finished
		}
	case learning:
		decisions, advanced := r.Learner.merge(r, results)
		r.Decisions += decisions
		if advanced {
			if r.Round++; r.Round%r.settings.ValidateEvery == 0 || r.share() >= 1 {
				r.Phase = validating
			}
		}
	}
	return nil
}

func (r *Run) validate(results []any) {
	var outcomes []play.Outcome
	for _, result := range results {
		outcomes = append(outcomes, play.Playout.Result(result)...)
	}
	tally := play.Sum(outcomes)
	score := readout.Validation{
		Round: r.Round, Decisions: r.Decisions,
		Fitness: tally.MeanFitness, Cleared: num.Round(tally.ClearRate()), Pellets: num.Round(tally.MeanPellets),
	}
	if len(r.Curve) == 0 || score.Fitness > r.BestScore.Fitness {
		r.Best, r.BestScore = r.Basis.Place(r.Origin, r.Learner.contender()).Params, score
		r.Learner.crown()
	}
	r.Curve = append(r.Curve, score)
}

// share is how much of the run is done, by its budget or its limit of rounds.
func (r *Run) share() float64 {
	share, limit := float64(r.Decisions)/float64(r.settings.Decisions), r.settings.Gradient.Updates
	if r.settings.Method == CEM {
		limit = r.settings.Search.Generations
	}
	if limit > 0 {
		share = max(share, float64(r.Round)/float64(limit))
	}
	return share
}

// Progress implements [job.Stage], counting decisions. With a limit of rounds the total is an estimate.
func (r *Run) Progress() job.Progress {
	done, total := float64(r.Decisions), float64(r.settings.Decisions)
	if share := r.share(); share > 0 {
		total = done / min(1, share)
	}
	return job.Progress{Done: done, Total: total}
}

// Finished is whether the run has reached its end.
func (r *Run) Finished() bool { return r.Phase == finished }

// Champion is the best readout so far, with the run's learning curve.
func (r *Run) Champion() *readout.Checkpoint {
	champion := r.Origin
	champion.Params = r.Best
	return &readout.Checkpoint{Task: r.settings.Task, Readout: champion, Training: readout.Training{
		Method: r.settings.Method, Revision: num.Revision, Settings: r.settings.record(), Parent: r.Parent,
		Decisions: r.Decisions, Champion: r.BestScore, Curve: slices.Clone(r.Curve),
	}}
}

// Snapshot implements [job.Run].
func (r *Run) Snapshot() ([]byte, error) { return json.Marshal(r.state) }

// Restore implements [job.Run].
func (r *Run) Restore(snapshot []byte) error {
	restored := state{Learner: r.newLearner()}
	if err := json.Unmarshal(snapshot, &restored); err != nil {
		return err
	}
	if restored.Revision != num.Revision {
		return fmt.Errorf("the run was saved under model revision %d, and this is %d", restored.Revision, num.Revision)
	}
	if restored.Learner == nil || restored.Origin.Check() != nil || len(restored.Best) != len(r.Origin.Params) || len(restored.Learner.contender()) != len(restored.Best) {
		return errors.New("the saved run does not fit these settings")
	}
	r.state = restored
	return nil
}
