package workbench

import (
	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/teacher"
)

type workbenchLearner struct {
	workbenchTask
	Rival bool `json:"rival"`
}

// workbenchTaught is a readout so far.
type workbenchTaught struct {
	Checkpoint api.Bytes `json:"checkpoint"`
	// Curve holds the champion's score on validation courses against the decisions played, of Budget in all.
	Curve  [][2]float64 `json:"curve"`
	Budget int          `json:"budget"`
}

// Imitation is over in one job, which leaves nothing to watch. So it is first run with its budget divided by each of
// these, and validated on fewer courses.
var previewDivisors = []int{16, 4}

const previewCourses = 32

func init() { api.ExportRun("workbench.teach", teach) }

// teach ends with the brain that the audit's first replicate tests: the best of one training at each gain.
func teach(learner workbenchLearner) (running api.Running[workbenchTaught], err error) {
	trainings, err := learner.trainings(learner.Rival)
	if err != nil {
		return running, err
	}
	var rounds [][]*teacher.Trainer
	var steps []func() (job.Stage, error)
	for _, round := range append(previews(trainings[0]), trainings) {
		var trainers []*teacher.Trainer
		var stages []job.Stage
		for _, settings := range round {
			trainer, err := teacher.NewTrainer(settings, nil)
			if err != nil {
				return running, err
			}
			trainers, stages = append(trainers, trainer), append(stages, trainer)
		}
		rounds = append(rounds, trainers)
		steps = append(steps, func() (job.Stage, error) { return job.Together(stages...), nil })
	}
	running.Stage = job.Sequence(steps...)
	running.View = func() (workbenchTaught, error) { return taughtBy(rounds) }
	return running, nil
}

func previews(whole teacher.Settings) (rounds [][]teacher.Settings) {
	if whole.Method != teacher.Imitate {
		return nil
	}
	for _, divisor := range previewDivisors {
		s := whole
		s.Decisions, s.Imitation.CoursesPerFit = s.Decisions/divisor, max(1, s.Imitation.CoursesPerFit/divisor)
		s.ValidationCourses = min(s.ValidationCourses, previewCourses)
		rounds = append(rounds, []teacher.Settings{s})
	}
	return rounds
}

// taughtBy joins the curves of each round's best trainer, and gives the champion of the last that has added to them.
func taughtBy(rounds [][]*teacher.Trainer) (taught workbenchTaught, err error) {
	latest := rounds[0][0].Champion()
	for _, trainers := range rounds {
		champion := teacher.Best(trainers).Champion()
		for i, best := range champion.Training.Champions() {
			// Every trainer begins by validating the same untrained readout.
			if i > 0 || len(taught.Curve) == 0 {
				point := [2]float64{float64(champion.Training.Curve[i].Decisions), best.Headline()}
				taught.Curve, latest = append(taught.Curve, point), champion
			}
		}
		taught.Budget = trainers[0].Settings.Decisions
	}
	taught.Checkpoint, err = latest.Encode()
	return taught, err
}
