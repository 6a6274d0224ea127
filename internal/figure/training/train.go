package training

import (
	"cmp"
	"strconv"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/teacher"
)

type trainingStart struct {
	Settings teacher.Settings `json:"settings"`
	// From is the checkpoint to continue from, if any.
	From api.Bytes `json:"from,omitempty"`
}

// A trainedFly is a checkpoint's file, with what the training panel shows of it.
type trainedFly struct {
	Checkpoint api.Bytes        `json:"checkpoint"`
	Task       readout.Task     `json:"task"`
	Training   readout.Training `json:"training"`
	Curve      trainingCurve    `json:"curve"`
	// Cleared is the champion's percentage of validation courses.
	Cleared float64 `json:"cleared"`
	// Validated is whether the champion has been scored at all.
	Validated bool `json:"validated"`
	// Impossible says that the file's record of training cannot be true, and so is left out of Training.
	Impossible bool `json:"impossible"`
}

// A trainingCurve holds percentages cleared against decisions: each validation's, and the champion's then.
type trainingCurve struct {
	Tried [][2]float64 `json:"tried"`
	Best  [][2]float64 `json:"best"`
}

type trainingFile struct {
	File api.Bytes `json:"file"`
	// Pathway is the digest of the loaded escape pathway, if any.
	Pathway string `json:"pathway,omitempty"`
}

func init() {
	api.ExportRun("training", startTraining)

	api.ExportAsync("training.isCircuit", func(data api.Bytes) (bool, error) {
		file, err := jsonfile.Open(data, jsonfile.Checkpoint, jsonfile.FlyMaze, jsonfile.Circuit)
		return file.Kind == jsonfile.Circuit, err
	})
	api.Export("training.open", func(args trainingFile) (trainedFly, error) {
		checkpoint, err := readout.Parse(args.File, args.Pathway)
		if err != nil {
			return trainedFly{}, err
		}
		return describeTrained(checkpoint)
	})
	api.Export("training.untrained", func(circuit string) (api.Bytes, error) {
		task := readout.NewTask(circuit)
		inputs, err := task.Inputs()
		if err != nil {
			return nil, err
		}
		return (&readout.Checkpoint{Task: task, Readout: readout.Zero(inputs, 0)}).Encode()
	})
}

func startTraining(args trainingStart) (running api.Running[trainedFly], err error) {
	var from *readout.Checkpoint
	if len(args.From) > 0 {
		if from, err = readout.Parse(args.From, ""); err != nil {
			return running, err
		}
		if err := checkShape(args.Settings, from); err != nil {
			return running, err
		}
	}
	run, err := teacher.New(args.Settings, from)
	running.Stage, running.View = run, func() (trainedFly, error) { return describeTrained(run.Champion()) }
	return running, withLabels(err)
}

// possible is whether some run could have left this record. A file's record does not affect play, so
// nothing else checks it.
func possible(record readout.Training) bool {
	_, seedErr := strconv.ParseFloat(cmp.Or(record.Settings["seed"], "0"), 64)
	champion := record.Champion
	return (record.Method == teacher.PG || record.Method == teacher.CEM) && seedErr == nil &&
		champion.Cleared >= 0 && champion.Cleared <= 1 && champion.Pellets >= 0 &&
		champion.Decisions >= 0 && champion.Decisions <= record.Decisions
}

func describeTrained(checkpoint *readout.Checkpoint) (trainedFly, error) {
	percent := func(v readout.Validation) float64 { return num.Round(100 * v.Cleared) }
	file, err := checkpoint.Encode()
	fly := trainedFly{Checkpoint: file, Task: checkpoint.Task, Impossible: !possible(checkpoint.Training)}
	if fly.Impossible {
		return fly, err
	}
	fly.Training = checkpoint.Training
	fly.Cleared, fly.Validated = percent(fly.Training.Champion), fly.Training.Champion != readout.Validation{}
	var best readout.Validation
	for i, tried := range fly.Training.Curve {
		if i == 0 || tried.Fitness > best.Fitness {
			best = tried
		}
		fly.Curve.Tried = append(fly.Curve.Tried, [2]float64{float64(tried.Decisions), percent(tried)})
		fly.Curve.Best = append(fly.Curve.Best, [2]float64{float64(tried.Decisions), percent(best)})
	}
	fly.Training.Curve = nil
	return fly, err
}
