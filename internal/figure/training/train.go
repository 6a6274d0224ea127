package training

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/figure/flyfig"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/teacher"
)

type trainingStart struct {
	Settings runSettings `json:"settings"`
	// From is the checkpoint to continue from, if any.
	From api.Bytes `json:"from,omitempty"`
}

// A trainedFly is a checkpoint's file, with what the training panel shows of it.
type trainedFly struct {
	Checkpoint api.Bytes           `json:"checkpoint"`
	Task       mazeTask            `json:"task"`
	Training   checkpoint.Training `json:"training"`
	Curve      trainingCurve       `json:"curve"`
	// Conditions name the fly's lesion and its unusual assumptions, such as "gain 2".
	Conditions []string `json:"conditions"`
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
	// Pathway is the loaded escape pathway, if any.
	Pathway senses.Pathway `json:"pathway,omitzero"`
}

func init() {
	api.ExportRun("training", startTraining)

	api.ExportAsync("training.isCircuit", func(data api.Bytes) (bool, error) {
		file, err := jsonfile.Open(data, jsonfile.Checkpoint, jsonfile.FlyMaze, jsonfile.Circuit)
		return file.Kind == jsonfile.Circuit, err
	})
	api.Export("training.open", func(args trainingFile) (trainedFly, error) {
		fly, _, err := checkpoint.ParseMaze(args.File, api.Library, args.Pathway)
		if err != nil {
			return trainedFly{}, err
		}
		return describeTrained(fly)
	})
	api.Export("training.untrained", func(circuit graph.Ref) (api.Bytes, error) {
		untrained, err := checkpoint.Untrained(play.NewTask(mazegame.Defaults(), circuit))
		if err != nil {
			return nil, err
		}
		return untrained.Encode()
	})
}

func startTraining(args trainingStart) (running api.Running[trainedFly], err error) {
	var from *checkpoint.Checkpoint
	if len(args.From) > 0 {
		if from, err = flyfig.Open(args.From); err != nil {
			return running, err
		}
		if err := checkShape(args.Settings, from); err != nil {
			return running, err
		}
	}
	run, err := teacher.NewTrainer(args.Settings.general(), from)
	running.Stage, running.View = run, func() (trainedFly, error) { return describeTrained(run.Champion()) }
	return running, withLabels(err)
}

// possible is whether some run could have left this record. A file's record does not affect play, so
// nothing else checks it.
func possible(record checkpoint.Training) bool {
	_, seedErr := strconv.ParseFloat(cmp.Or(record.Settings["seed"], "0"), 64)
	champion := record.Champion
	return slices.Contains(teacher.MethodName("").Options(), record.Method) && seedErr == nil &&
		champion.Headline() >= 0 && champion.Headline() <= 100 && (champion.Pellets == nil || *champion.Pellets >= 0) &&
		champion.Decisions >= 0 && champion.Decisions <= record.Decisions
}

func conditions(brain play.Brain) []string {
	named, usual := []string{}, setting.Defaults[play.Brain]()
	if brain.Silenced != "" {
		named = append(named, brain.Silenced+" silenced")
	}
	usual.Wiring = brain.Wiring // which the page words for itself
	changed := setting.Changed(brain, usual)
	for _, s := range setting.Declared(brain) {
		if text, differs := changed[s.Name]; differs {
			named = append(named, strings.ToLower(s.Label)+" "+text)
		}
	}
	return named
}

func describeTrained(trained *checkpoint.Checkpoint) (trainedFly, error) {
	percent := func(v checkpoint.Validation) float64 { return num.Round(v.Headline()) }
	file, err := trained.Encode()
	fly := trainedFly{Checkpoint: file, Task: mazeTaskOf(trained.Task), Impossible: !possible(trained.Training)}
	if fly.Conditions = conditions(trained.Task.Brain); fly.Impossible {
		return fly, err
	}
	fly.Training = trained.Training
	champion := fly.Training.Champion
	fly.Cleared = percent(champion)
	fly.Validated = len(fly.Training.Curve) > 0 || champion.Round > 0 || champion.Fitness != 0
	for i, best := range fly.Training.Champions() {
		tried := fly.Training.Curve[i]
		fly.Curve.Tried = append(fly.Curve.Tried, [2]float64{float64(tried.Decisions), percent(tried)})
		fly.Curve.Best = append(fly.Curve.Best, [2]float64{float64(tried.Decisions), percent(best)})
	}
	fly.Training.Curve = nil
	return fly, err
}
