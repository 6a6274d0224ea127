package teacher

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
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
	firstSessionStream
)

// The most courses in a job.
const jobCourses = 256

type phase string

const (
	imitating   phase = "imitating"
	calibrating phase = "calibrating"
	validating  phase = "validating"
	learning    phase = "learning"
	finished    phase = "finished"
)

// A Trainer is the job.Run that trains one readout. It lets a [Teacher] learn, validates the teacher's contender now
// and then, and keeps the champion.
type Trainer struct {
	Settings Settings
	state
}

// state is what a snapshot holds.
type state struct {
	Revision int `json:"modelRevision"`
	// Origin is the method's starting readout, from which points are measured, and Parent the digest of any checkpoint
	// that the run continues.
	Origin    readout.Readout         `json:"origin"`
	Parent    string                  `json:"parent"`
	Phase     phase                   `json:"phase"`
	Round     int                     `json:"round"`
	Decisions int                     `json:"decisions"`
	Basis     Basis                   `json:"basis"`
	Teacher   Teacher                 `json:"learner"`
	Best      job.Packed              `json:"champion"`
	BestScore checkpoint.Validation   `json:"championValidation"`
	Curve     []checkpoint.Validation `json:"curve"`
}

// NewTrainer prepares a run, continuing from start if that is not nil.
func NewTrainer(settings Settings, start *checkpoint.Checkpoint) (*Trainer, error) {
	settings.Task.Silenced = settings.Silence
	if err := settings.check(); err != nil {
		return nil, err
	}
	shape := settings.Task.Shape(settings.Hidden)
	t := &Trainer{settings, state{Revision: num.Revision, Origin: readout.Zero(shape)}}
	if start != nil {
		if start.Readout.Shape != shape {
			return nil, fmt.Errorf(
				"cannot continue from a readout of %d inputs and hidden %d with %d inputs and hidden %d",
				start.Readout.Inputs, start.Readout.Hidden, shape.Inputs, shape.Hidden)
		}
		t.Origin, t.Parent = start.Readout, start.Digest()
	}
	t.Teacher, t.Best = t.newTeacher(), t.Origin.Params
	if t.Phase = t.methodsFirstPhase(); settings.ImitateFirst > 0 {
		t.Phase = imitating
	}
	return t, nil
}

func (t *Trainer) methodsFirstPhase() phase {
	if t.Settings.Whiten && methods[t.Settings.Method].Calibrates {
		return calibrating
	}
	return validating
}

// fromNothing is whether the method starts from a readout that has learned nothing.
func (t *Trainer) fromNothing() bool { return t.Parent == "" && t.Settings.ImitateFirst == 0 }

func (t *Trainer) newTeacher() Teacher {
	start := make([]float64, len(t.Origin.Params))
	if t.fromNothing() {
		rand := num.NewRand(t.Settings.Seed, startStream)
		for i := range start {
			start[i] = t.Settings.InitialSigma * rand.Normal()
		}
	}
	return methods[t.Settings.Method].New(t, start)
}

// BreakSymmetry gives a fresh hidden layer small random weights, since units that all start at zero get no gradient.
// The scores still start at zero.
func (t *Trainer) BreakSymmetry(start []float64) {
	if t.fromNothing() && t.Settings.InitialSigma == 0 {
		t.scatterHidden(start)
	}
}

func (t *Trainer) scatterHidden(start []float64) {
	if t.Origin.Hidden > 0 {
		rand := num.NewRand(t.Settings.Seed, startStream)
		for i := range t.Origin.First().Biases() {
			start[i] = rand.Normal() / math.Sqrt(float64(t.Origin.Inputs))
		}
	}
}

// Player plays a point.
func (t *Trainer) Player(point []float64, temperature float64) play.Player {
	task := t.Settings.Task
	lesion, _ := play.ParseLesion(task.Silenced, &task) // the task has been checked
	return play.Player{
		Task: task, Controller: play.Trained, Readout: t.Basis.Place(t.Origin, point),
		Temperature: temperature, Lesion: lesion,
	}
}

// Courses draws so many training courses, which are the same throughout one of the teacher's rounds.
func (t *Trainer) Courses(count int) []int { return t.draw(courseStream, count) }

func (t *Trainer) draw(stream, count int) []int {
	rand := num.NewRand(t.Settings.Seed, stream, t.Round)
	return drawCourses(&rand, count)
}

func drawCourses(rand *num.Rand, count int) []int {
	courses := make([]int, count)
	for i := range courses {
		courses[i] = 1 + rand.IntN(game.TrainingCourses)
	}
	return courses
}

func (t *Trainer) validationJobs(threads int) (jobs []job.Job) {
	courses := make([]int, t.Settings.ValidationCourses)
	for i := range courses {
		courses[i] = game.FirstValidation + (t.Settings.ValidationOffset+i)%game.ValidationCourses
	}
	player := t.Player(t.Teacher.Contender(), t.Settings.ValidationTemperature)
	for _, part := range job.Split(courses, threads, jobCourses) {
		jobs = append(jobs, play.Playout.Job(play.Batch{Player: player, Courses: part}))
	}
	return jobs
}

// Next implements [job.Stage].
func (t *Trainer) Next(threads int) ([]job.Job, error) {
	switch t.Phase {
	case imitating:
		return []job.Job{t.firstSession()}, nil
	case calibrating:
		return t.calibrationJobs(threads), nil
	case validating:
		return t.validationJobs(threads), nil
	case learning:
		return t.Teacher.Jobs(t, threads), nil
	}
	return nil, nil
}

// Merge implements [job.Stage].
func (t *Trainer) Merge(results []any) error {
	switch t.Phase {
	case imitating:
		result := imitate.Result(results[0])
		t.Origin.Params, t.Best, t.Decisions = result.Params, result.Params, result.Decisions
		t.Phase = t.methodsFirstPhase()
	case calibrating:
		t.Phase = validating
		return t.calibrate(results)
	case validating:
		t.validate(results)
		if t.Phase = learning; t.Round > 0 && t.share() >= 1 {
			t.Phase = finished
		}
	case learning:
		decisions, advanced := t.Teacher.Merge(t, results)
		t.Decisions += decisions
		if advanced {
			if t.Round++; t.Round%t.Settings.ValidateEvery == 0 || t.share() >= 1 {
				t.Phase = validating
			}
		}
	}
	return nil
}

func (t *Trainer) validate(results []any) {
	var outcomes []game.Outcome
	for _, result := range results {
		outcomes = append(outcomes, play.Playout.Result(result)...)
	}
	score := checkpoint.Validate(t.Settings.Task.Game, outcomes)
	score.Round, score.Decisions = t.Round, t.Decisions
	if len(t.Curve) == 0 || score.Beats(t.BestScore) {
		t.Best, t.BestScore = t.Basis.Place(t.Origin, t.Teacher.Contender()).Params, score
		if told, cares := t.Teacher.(interface{ Won() }); cares {
			told.Won()
		}
	}
	t.Curve = append(t.Curve, score)
}

// share is how much of the run is done, by its budget or its limit of rounds.
func (t *Trainer) share() float64 {
	share := float64(t.Decisions) / float64(t.Settings.Decisions)
	if rounds := methods[t.Settings.Method].Rounds; rounds != nil && rounds(&t.Settings.Learning) > 0 {
		share = max(share, float64(t.Round)/float64(rounds(&t.Settings.Learning)))
	}
	return share
}

// Progress implements [job.Stage], counting decisions. With a limit of rounds the total is an estimate.
func (t *Trainer) Progress() job.Progress {
	done, total := float64(t.Decisions), float64(t.Settings.Decisions)
	if share := t.share(); share > 0 {
		total = done / min(1, share)
	}
	return job.Progress{Done: done, Total: total}
}

// Finished is whether the run has reached its end.
func (t *Trainer) Finished() bool { return t.Phase == finished }

// Champion is the best readout so far, with the run's learning curve.
func (t *Trainer) Champion() *checkpoint.Checkpoint {
	return &checkpoint.Checkpoint{
		Task: t.Settings.Task, Readout: readout.Readout{Shape: t.Origin.Shape, Params: t.Best},
		Training: checkpoint.Training{
			Method: string(t.Settings.Method), Revision: num.Revision, Settings: t.Settings.record(), Parent: t.Parent,
			Decisions: t.Decisions, Champion: t.BestScore, Curve: slices.Clone(t.Curve),
		},
	}
}

// Best is the first of some trainers whose champion no other's beats.
func Best(trainers []*Trainer) *Trainer {
	best := trainers[0]
	for _, trainer := range trainers {
		if trainer.BestScore.Beats(best.BestScore) {
			best = trainer
		}
	}
	return best
}

// Snapshot implements [job.Run].
func (t *Trainer) Snapshot() ([]byte, error) { return json.Marshal(t.state) }

// Restore implements [job.Run].
func (t *Trainer) Restore(snapshot []byte) error {
	restored := state{Teacher: t.newTeacher()}
	if err := json.Unmarshal(snapshot, &restored); err != nil {
		return err
	}
	if restored.Revision != num.Revision {
		return fmt.Errorf("the run was saved under model revision %d, and this is %d", restored.Revision, num.Revision)
	}
	if size := len(t.Origin.Params); restored.Teacher == nil || restored.Origin.Shape != t.Origin.Shape ||
		restored.Origin.Check() != nil || len(restored.Best) != size || len(restored.Teacher.Contender()) != size {
		return errors.New("the saved run does not fit these settings")
	}
	t.state = restored
	return nil
}
