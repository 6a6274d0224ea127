package training

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/figure/flyfig"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// trainingSettings are all that the reader chooses in the training figure.
type trainingSettings struct {
	Run     runSettings     `json:"run"`
	Choices trainingChoices `json:"choices"`
}

// trainingChoices name flies and circuits. A reader's fly is written as web/fly/own.ts describes.
type trainingChoices struct {
	From       string `json:"from" default:"" label:"Start from" help:"the fly that the next run continues from: published, or one of the reader's"`
	OwnCircuit string `json:"ownCircuit" default:"" label:"Circuit" help:"digest of a circuit that the reader supplied, for the next run"`
	Playing    string `json:"playing" default:"" label:"Playing" help:"the reader's fly in the maze"`
	Tested     string `json:"tested" default:"" label:"Tested" help:"the reader's fly in the test"`
	Rival      string `json:"rival" default:"greedy" label:"Paired against" help:"a baseline, published, or one of the reader's flies"`
}

type trainingContinuation struct {
	From api.Bytes `json:"from"`
	// Values are the trainer's settings that the reader has given.
	Values map[string]string `json:"values"`
}

func init() {
	api.ExportResolvedSettings("training", resolveSettings)
	api.Export("training.texts", departures)
	api.Export("training.continuing", continuing)
}

func resolveSettings(texts map[string]string) (trainingSettings, error) {
	settings, runTexts, choiceTexts := setting.Defaults[trainingSettings](), maps.Clone(texts), map[string]string{}
	for _, choice := range setting.Declared(settings.Choices) {
		if text, given := texts[choice.Name]; given {
			choiceTexts[choice.Name] = text
			delete(runTexts, choice.Name)
		}
	}
	var err error
	settings.Run, err = configure(graph.Ref{}, nil, runTexts)
	return settings, withLabels(errors.Join(err, setting.Apply(&settings.Choices, choiceTexts)))
}

// continuing gives the settings with which to go on from a fly: its task and shape, under the reader's trainer.
func continuing(args trainingContinuation) (map[string]string, error) {
	from, err := flyfig.Open(args.From)
	if err != nil {
		return nil, err
	}
	settings, err := configure(from.Task.Wiring.Circuit, from, args.Values)
	if err != nil {
		return nil, err
	}
	return departures(settings)
}

// departures gives the fewest texts that resolve to the settings. Whatever merely follows from the method,
// recipe and senses is left out, and so goes on following them.
func departures(settings runSettings) (map[string]string, error) {
	texts := setting.Changed(settings, setting.Defaults[runSettings]())
	maps.DeleteFunc(texts, func(name, _ string) bool {
		return !slices.Contains([]string{"method", "recipe", "senses"}, name)
	})
	usual, err := configure(graph.Ref{}, nil, texts)
	maps.Copy(texts, setting.Changed(settings, usual))
	return texts, err
}

// checkShape names the controls that keep a run from continuing from a fly.
func checkShape(settings runSettings, from *checkpoint.Checkpoint) error {
	task := settings.general().Task
	shape := task.Shape(settings.Hidden)
	if err := task.Check(); err != nil || shape == from.Readout.Shape {
		return withLabels(err)
	}
	suspects := []string{"hidden"}
	if shape.Inputs != from.Readout.Inputs {
		suspects = append(suspects, "senses", "escapeChannels", "wiring", "readoutCells")
	}
	original := settings
	original.Task, original.Hidden = mazeTaskOf(from.Task), from.Readout.Hidden
	changed := setting.Changed(original, settings)
	var remedies []string
	for _, s := range setting.Declared(settings) {
		if text, differs := changed[s.Name]; differs && slices.Contains(suspects, s.Name) {
			remedies = append(remedies, fmt.Sprintf("“%s” back to %s", s.Label, text))
		}
	}
	if len(remedies) == 0 {
		remedies = []string{"“Circuit” back to that fly’s"}
	}
	return fmt.Errorf("the fly to start from has a readout of another shape: set %s, or “Start from” to Nothing",
		strings.Join(remedies, " and "))
}

// withLabels rewrites a refusal to name controls by their labels, where it leads with a setting's name
// or uses one that is not a plain word.
func withLabels(err error) error {
	if err == nil {
		return nil
	}
	words := strings.Split(err.Error(), " ")
	for _, s := range setting.Declared(runSettings{}) {
		if i := slices.Index(words, s.Name); i == 0 || i > 0 && s.Name != strings.ToLower(s.Name) {
			words[i] = "“" + s.Label + "”"
		}
	}
	return errors.New(strings.Join(words, " "))
}
