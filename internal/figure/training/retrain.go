package training

import (
	"errors"
	"strconv"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/figure/flyfig"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/teacher"
)

type retrainedPair struct {
	Intact    trainedFly `json:"intact"`
	Scrambled trainedFly `json:"scrambled"`
}

func init() { api.ExportRun("scramble.retrain", retrainScrambled) }

// retrainScrambled trains a fresh readout on the intact wiring and another on the scrambled one. The
// first is the control: the published fly has had more practice than either.
func retrainScrambled(args flyfig.ScrambleOrder) (running api.Running[retrainedPair], err error) {
	checkpoint, err := flyfig.Open(args.Checkpoint)
	if err != nil {
		return running, err
	}
	var runs [2]*teacher.Trainer
	for i, wiring := range []string{graph.Intact, args.Settings.Wiring} {
		seed := strconv.Itoa(args.Settings.Seed)
		settings, err := configure(checkpoint.Task.Wiring.Circuit, nil, map[string]string{
			"senses": mazeTaskOf(checkpoint.Task).Senses.Set, "wiring": wiring, "wiringSeed": seed, "seed": seed,
			"decisions": strconv.Itoa(args.Settings.Decisions),
		})
		if err != nil {
			return running, err
		}
		if runs[i], err = teacher.NewTrainer(settings.general(), nil); err != nil {
			return running, err
		}
	}
	return api.Running[retrainedPair]{Stage: job.Together(runs[0], runs[1]), View: func() (retrainedPair, error) {
		intact, intactErr := describeTrained(runs[0].Champion())
		scrambled, scrambledErr := describeTrained(runs[1].Champion())
		return retrainedPair{intact, scrambled}, errors.Join(intactErr, scrambledErr)
	}}, nil
}
