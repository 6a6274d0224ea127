package api

import (
	"errors"
	"strconv"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/teacher"
)

type scrambleSettings struct {
	Scrambled bool   `json:"scrambled" default:"false" label:"Scramble the wiring" help:"give the connections other senders, and leave the readout as it is"`
	Seed      int    `json:"seed" default:"1" range:"1,1000000000" label:"Seed" help:"seed of the scrambling and of the retraining"`
	Wiring    string `json:"wiring" default:"rewired" options:"rewired,rewired-within-roles,scrambled,shuffled-counts,shuffled-signs" label:"Kind of scrambling" help:"the null model that replaces the circuit"`
	Decisions int    `json:"decisions" default:"3000000" range:"100000,16000000" step:"100000" unit:"decisions" label:"Retraining budget" help:"practice for each of the two new readouts"`
	View      string `json:"view" default:"anatomical" options:"anatomical,layered" label:"View" help:"cells where they lie in the brain, or in layers from senses to readout"`
}

type scrambleOrder struct {
	Checkpoint Bytes            `json:"checkpoint"`
	Settings   scrambleSettings `json:"settings"`
}

type retrainedPair struct {
	Intact    trainedFly `json:"intact"`
	Scrambled trainedFly `json:"scrambled"`
}

func init() {
	exportSettings[scrambleSettings]("scramble")
	export("scramble.freeze", func(args scrambleOrder) (Bytes, error) {
		checkpoint, err := readout.Parse(args.Checkpoint, "")
		if err != nil {
			return nil, err
		}
		checkpoint.Task.Wiring.Kind, checkpoint.Task.Wiring.Seed = args.Settings.Wiring, args.Settings.Seed
		return checkpoint.Encode()
	})
	exportRun("scramble.retrain", retrainScrambled)
}

// retrainScrambled trains a fresh readout on the intact wiring and another on the scrambled one. The
// first is the control: the published fly has had more practice than either.
func retrainScrambled(args scrambleOrder) (running Running[retrainedPair], err error) {
	checkpoint, err := readout.Parse(args.Checkpoint, "")
	if err != nil {
		return running, err
	}
	var runs [2]*teacher.Run
	for i, wiring := range []string{graph.Intact, args.Settings.Wiring} {
		seed := strconv.Itoa(args.Settings.Seed)
		settings, err := teacher.Configure(checkpoint.Task.Wiring.Circuit, nil, map[string]string{
			"senses": checkpoint.Task.Senses.Set, "wiring": wiring, "wiringSeed": seed, "seed": seed,
			"decisions": strconv.Itoa(args.Settings.Decisions),
		})
		if err != nil {
			return running, err
		}
		if runs[i], err = teacher.New(settings, nil); err != nil {
			return running, err
		}
	}
	return Running[retrainedPair]{job.Together(runs[0], runs[1]), func() (retrainedPair, error) {
		intact, intactErr := describeTrained(runs[0].Champion())
		scrambled, scrambledErr := describeTrained(runs[1].Champion())
		return retrainedPair{intact, scrambled}, errors.Join(intactErr, scrambledErr)
	}}, nil
}
