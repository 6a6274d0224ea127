// Package audit is the fair test of any graph in any game: it sets the measured wiring against a ladder of null models,
// gives each the same chance to learn, and says whether the wiring stands out. docs/audit.md gives the rules.
//
//   - To run one, use [New]; its Result is a study.Result with a verdict for each rung. Package report draws it.
//   - [Settings] declares what can be chosen, and [Ladder] lists the rungs.
//   - To see one replicate's brain or graph, use [Spec.Training].
package audit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/study"
)

// Settings are an audit's own. It also takes those of its game, of the brain and of the teacher.
type Settings struct {
	Seed       int `json:"seed" default:"1" range:"1,1000000000" label:"First seed" help:"seed of the first replicate; the others count up from it"`
	Replicates int `json:"replicates" default:"20" range:"1,4096" label:"Replicates" help:"null graphs on each rung, each with its own dealing of the senses"`
	Trial
}

// Trial settings say how each graph is tuned and tested.
type Trial struct {
	Gains   []float64 `json:"gains" default:"0.7,1.4,2.8" range:"0,20" label:"Gains" help:"gains that every graph tries; the best on validation courses is tested"`
	Courses int       `json:"courses" default:"300" range:"1,100000" label:"Test courses" help:"held-out courses on which each graph is tested"`
}

// A Spec says what is audited.
type Spec struct {
	Game game.Settings
	// CircuitName and GameName are what the result's command gives as --circuit and --game. CircuitName is "FILE" if
	// empty, and GameName the game's own name.
	CircuitName, GameName string
}

// New prepares the audit of a circuit. Values give any settings by name. Only, if it is not empty, names the rungs to
// run; the measured graph always runs.
func New(circuit *graph.Graph, spec Spec, values map[string]string, only []string) (*study.Run, error) {
	declared, set := spec.Study(), maps.Clone(values)
	own := setting.Defaults[Settings]()
	for _, name := range []string{"seed", "replicates"} {
		if text, given := set[name]; given {
			if err := setting.Set(&own, name, text); err != nil {
				return nil, err
			}
			delete(set, name)
		}
	}
	if len(only) > 0 && !slices.Contains(only, graph.Intact) {
		only = append([]string{graph.Intact}, only...)
	}
	request := study.Request{
		Seed: own.Seed, Size: study.Size{Replicates: own.Replicates, Effort: 1},
		Only: only, Set: set, Circuit: job.Refer(circuit),
	}
	var err error
	if declared.Method, err = spec.method(request); err != nil {
		return nil, err
	}
	declared.Title = spec.title(cmp.Or(circuit.Name, spec.CircuitName))
	return study.NewRun(&declared, request)
}

// Study declares the audit as a study, whose request supplies the circuit.
func (s Spec) Study() study.Study {
	spec := s.Game.Spec()
	score := spec.Measures[0]
	reference := func(name, label string) study.Measure {
		return study.Measure{Name: name, Label: label, Unit: score.Unit, LowerIsBetter: score.LowerIsBetter}
	}
	best := "The expert"
	if spec.Expert == "" {
		best = "The best possible"
	}
	method, _ := s.method(study.Request{Size: study.Size{Effort: 1}}) // the defaults are sound
	return study.Study{
		Name: "audit", Title: s.title(s.CircuitName), Method: method,
		Question:  "Does the measured wiring help a readout to learn " + spec.Title + "?",
		Replicate: "null graph and dealing of the senses",
		Measures: append(slices.Clone(spec.Measures), study.Measure{Name: gainMeasure, Label: "Gain chosen"},
			reference(study.Chance, "Random play"), reference(study.Best, best)),
		Published:   study.Size{Replicates: setting.Defaults[Settings]().Replicates, Effort: 1},
		Quick:       study.Size{Replicates: 2, Effort: 1},
		UsesCircuit: true, Ladder: true, Conditions: s.conditions, Command: s.command,
	}
}

func (s Spec) title(circuit string) string {
	if circuit == "" {
		return "Audit of a circuit in " + s.Game.Spec().Title
	}
	return "Audit of the " + circuit + " circuit in " + s.Game.Spec().Title
}

func (s Spec) method(request study.Request) (string, error) {
	trial, training, err := s.configure(request)
	if err != nil {
		return "", err
	}
	gains := "The gain is " + setting.Texts(trial)["gains"]
	if len(trial.Gains) > 1 {
		gains = fmt.Sprintf("Each graph tries the gains %s, and keeps the best on %d validation courses",
			strings.ReplaceAll(setting.Texts(trial)["gains"], ",", ", "), training.ValidationCourses)
	}
	method := fmt.Sprintf("Each replicate draws fresh null graphs, and deals the senses to the input cells afresh, "+
		"alike for all conditions. A readout is trained from zero by %s for %d decisions. %s. "+
		"It then plays %d held-out courses, the same for all conditions. "+
		"The verdict sets the measured graph against the spread of the null graphs, by a 95%% prediction interval "+
		"on the paired differences, corrected for the number of rungs; no circuit takes the ordinary paired test.",
		training.Method.InWords(), training.Decisions, gains, trial.Courses)
	if imitates(training) {
		method += " An expert is far more help than a score. " + s.Game.Spec().Expert
	}
	return method, nil
}

func (s Spec) command(request study.Request) string {
	words := []string{
		"lab audit --circuit", setting.ShellWord(cmp.Or(s.CircuitName, "FILE")), "--game",
		setting.ShellWord(cmp.Or(s.GameName, s.Game.Spec().Name)),
	}
	values := maps.Clone(request.Set)
	if values == nil {
		values = map[string]string{}
	}
	own := Settings{request.Seed, request.Replicates, setting.Defaults[Trial]()}
	maps.Copy(values, setting.Changed(own, setting.Defaults[Settings]()))
	for _, name := range slices.Sorted(maps.Keys(values)) {
		words = append(words, "--"+setting.Setting{Name: name}.Flag()+"="+setting.ShellWord(values[name]))
	}
	if len(request.Only) > 0 {
		words = append(words, "--only", strings.Join(request.Only, ","))
	}
	return strings.Join(words, " ")
}
