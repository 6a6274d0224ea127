package escapestudy

import (
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
	"github.com/small-brains/small-brains/internal/teacher"
)

const (
	trainingDecisions = 2_000_000
	testCourses       = 500
	coursesPerJob     = 250
)

// An arm is a fly trained with some escape inputs, and then tested with a change, if alter is not nil.
type arm struct {
	name, label, trainedOn string
	alter                  func(args *playArgs, request study.Request, seed int)
}

// registerPlay completes and registers a study whose arms all stand against the first.
func registerPlay(s study.Study, arms []arm) {
	s.Method = fmt.Sprintf("For each seed a readout is trained from zero on classic senses, by policy gradient for "+
		"%d million decisions, and tested on the first %d held-out courses. ",
		trainingDecisions/1_000_000, testCourses) + s.Method + aboutTheSample
	s.Replicate, s.Measures = "training seed", []study.Measure{flytrial.Pellets, flytrial.Cleared, flytrial.Fitness}
	s.Published, s.Quick = study.Size{Replicates: 6, Effort: 1}, study.Size{Replicates: 2, Effort: 0.25}
	s.UsesCircuit, s.UsesPathway = true, true
	s.Conditions = func(request study.Request) ([]study.Condition, error) {
		conditions, trained := make([]study.Condition, len(arms)), trainings{}
		for i, a := range arms {
			conditions[i] = study.Condition{
				Name: a.name, Label: a.label,
				Start: func(seed int) (study.Trial, error) { return a.start(request, seed, trained) },
			}
			if i > 0 {
				conditions[i].Against = arms[0].name
			}
		}
		_, err := pathway.Resolve(request.Pathway)
		return conditions, err
	}
	study.Register(s)
}

func (a arm) start(request study.Request, seed int, trained trainings) (study.Trial, error) {
	values := flytrial.Merged(map[string]string{"senses": senses.Classic}, request.Set,
		map[string]string{"escapeChannels": a.trainedOn})
	training, learning, err := trained.share(trainingKey{a.trainedOn, seed}, func() (*teacher.Trainer, error) {
		return flytrial.Training{Legs: []map[string]string{values}, Decisions: trainingDecisions}.NewRun(request, seed,
			0, nil)
	})
	if err != nil {
		return study.Trial{}, err
	}
	var test *job.List[playArgs, []game.Outcome]
	stage := job.Sequence(
		func() (job.Stage, error) { return learning, nil },
		func() (job.Stage, error) {
			player, err := training.Champion().Player(play.Playing(play.Trained))
			parts := job.Split(play.Courses(game.FirstHeldOut, request.Scaled(testCourses)), 1, coursesPerJob)
			test = job.NewList(playJob, len(parts), func(i int) playArgs {
				args := playArgs{Batch: play.Batch{Player: player, Courses: parts[i]}}
				if a.alter != nil {
					a.alter(&args, request, seed)
				}
				return args
			})
			return test, err
		},
	)
	own := map[string]string{"escapeChannels": a.trainedOn}
	return study.Trial{Stage: stage, Own: own, Outcome: func() study.Outcome {
		return study.Outcome{Values: flytrial.Values(mazegame.Sum(slices.Concat(test.Results...)))}
	}}, nil
}
