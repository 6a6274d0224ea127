package flystudy

import (
	"strconv"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/audit"
	"github.com/small-brains/small-brains/internal/study/flytrial"
	"github.com/small-brains/small-brains/internal/teacher"
)

const (
	dealing      = "null graph and dealing of the senses"
	asInTheAudit = "Each replicate draws fresh null graphs and deals the looming senses to the input cells afresh. " +
		"A readout is trained from zero by imitation, as in the audit, and plays 300 held-out courses. "
)

// An imitator is the stage that trains a looming fly as the audit does, but at one gain, and then tests it.
type imitator struct {
	job.Stage
	task play.Task
	// own holds the settings that a request cannot change.
	own  values
	test *job.List[play.Batch, []game.Outcome]
}

func newImitator(request study.Request, kind string, seed int, own values) (*imitator, error) {
	request.Set = flytrial.Merged(values{"senses": senses.Looming}, request.Set, own)
	trial, settings, err := audit.Spec{Game: mazegame.Defaults()}.Training(request, kind, seed)
	if err != nil {
		return nil, err
	}
	trainer, err := teacher.NewTrainer(settings, nil)
	if err != nil {
		return nil, err
	}
	fly := &imitator{task: settings.Task, own: flytrial.Merged(own)}
	for _, name := range audit.Drawn {
		fly.own[name] = strconv.Itoa(seed)
	}
	fly.own["wiring"] = kind
	fly.Stage = job.Sequence(func() (job.Stage, error) { return trainer, nil }, func() (job.Stage, error) {
		player, err := trainer.Champion().Player(play.Playing(play.Trained))
		batch := play.Batch{Player: player, Courses: study.HeldOutBlock(seed, trial.Courses)}
		fly.test = job.NewList(play.Playout, 1, func(int) play.Batch { return batch })
		return fly.test, err
	})
	return fly, nil
}

// cleared is the percentage of test courses cleared, once the stage has finished.
func (fly *imitator) cleared() float64 { return 100 * mazegame.Sum(fly.test.Results[0]).ClearRate() }
