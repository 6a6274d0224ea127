package workbench

import (
	"maps"
	"slices"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/circuit"
	"github.com/small-brains/small-brains/internal/game"
	_ "github.com/small-brains/small-brains/internal/game/all" // registers the games
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/audit"
	"github.com/small-brains/small-brains/internal/teacher"
)

type workbenchSettings struct {
	Circuit string   `json:"circuit" default:"fly" label:"Brain" help:"a ready circuit's name, or the key of one of the reader's own"`
	Inputs  string   `json:"inputs" default:"" label:"Fed" help:"the cells that the senses feed, as COLUMN=A,B,... with * for any letters; empty for the circuit's own"`
	Outputs string   `json:"outputs" default:"" label:"Read" help:"the cells that the readout reads, as COLUMN=A,B,... with * for any letters; empty for the circuit's own"`
	Game    gameName `json:"game" default:"maze" label:"Game" help:"what the brain learns to play"`
	teaching
	Rival   rungName `json:"rival" default:"rewired" label:"Rival" help:"the null model that plays beside the measured wiring"`
	Audited bool     `json:"audit" default:"false" label:"Audit" help:"run the audit as soon as the page opens"`
	circuit.Dynamics
	audit.Settings
}

type teaching struct {
	Method teacher.MethodName `json:"method" default:"imitate" label:"Teacher" help:"how the readout learns: by copying an expert, or from rewards alone"`
}

// A gameName is that of a registered game.
type gameName string

// Options implements setting.Chooser. The default comes first.
func (gameName) Options() []string {
	others := slices.DeleteFunc(game.Names(), func(name string) bool { return name == game.Default })
	return append([]string{game.Default}, others...)
}

func (n gameName) find() (game.Settings, error) { return game.Find(string(n)) }

// A rungName is that of a null model in the audit's ladder.
type rungName string

// Options implements setting.Chooser.
func (rungName) Options() (names []string) {
	for _, rung := range audit.Ladder[1:] {
		names = append(names, rung.Name)
	}
	return names
}

// A workbenchTask is the reader's settings with the circuit that they name.
type workbenchTask struct {
	Settings workbenchSettings `json:"settings"`
	Circuit  graph.Ref         `json:"circuit"`
}

// A workbenchPlan is what the page can show of an audit before it has run.
type workbenchPlan struct {
	Ladder []study.Condition `json:"ladder"`
	Score  game.Measure      `json:"score"`
	// Game is how a sentence names the game, and Expert says who is imitated.
	Game   string `json:"game"`
	Expert string `json:"expert"`
}

func init() {
	api.ExportSettings[workbenchSettings]("workbench")

	api.Export("workbench.plan", func(s workbenchSettings) (workbenchPlan, error) {
		played, err := s.Game.find()
		if err != nil {
			return workbenchPlan{}, err
		}
		spec := played.Spec()
		return workbenchPlan{audit.Ladder, spec.Measures[0], spec.Title, spec.Expert}, nil
	})
}

// values gives the settings that an audit takes, by name, where they differ from its defaults.
func (s workbenchSettings) values() map[string]string {
	values := setting.Changed(s.Dynamics, circuit.Usual())
	maps.Copy(values, setting.Changed(s.teaching, setting.Defaults[teaching]()))
	maps.Copy(values, setting.Changed(s.Settings, setting.Defaults[audit.Settings]()))
	return values
}

// trainings are how the audit's first replicate trains the measured wiring or the rival: once at each gain.
func (t workbenchTask) trainings(rival bool) (each []teacher.Settings, err error) {
	played, err := t.Settings.Game.find()
	if err != nil {
		return nil, err
	}
	wiring := graph.Intact
	if rival {
		wiring = string(t.Settings.Rival)
	}
	request := study.Request{Size: study.Size{Effort: 1}, Set: t.Settings.values(), Circuit: t.Circuit}
	delete(request.Set, "replicates")
	trial, training, err := audit.Spec{Game: played}.Training(request, wiring, t.Settings.Seed)
	for _, training.Task.Assumptions.Gain = range trial.Gains {
		each = append(each, training)
	}
	return each, err
}
