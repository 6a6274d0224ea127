package teacher

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
)

// Recipes.
const (
	Improved = "improved"
	// Plain is Fly Maze's own settings.
	Plain = "plain"
)

// Settings are all that a training run depends on, but for a starting checkpoint. Make them with
// [Configure], since some defaults depend on the method, recipe and game.
type Settings struct {
	Learning
	Task play.Task `json:"task"`
}

// Learning holds the trainers' own settings.
type Learning struct {
	Method    MethodName `json:"method" default:"pg" label:"Method" help:"the teacher: policy gradient, the cross-entropy method, or imitation of an expert"`
	Recipe    string     `json:"recipe" default:"improved" options:"improved,plain" label:"Recipe" help:"our defaults, or Fly Maze's plain ones"`
	Seed      int        `json:"seed" default:"1" range:"0,1000000000" label:"Seed" help:"seed of the training courses and of the search"`
	Decisions int        `json:"decisions" default:"8000000" range:"1,2000000000" step:"500000" unit:"decisions" label:"Budget" help:"training ends with the round that reaches so many decisions, validation not counted"`
	Hidden    int        `json:"hidden" default:"0" range:"0,256" unit:"units" label:"Hidden layer" help:"width of the readout's hidden layer; 0 for a linear readout"`
	Silence   string     `json:"silence,omitempty" default:"" label:"Silence" help:"what stays silenced in training and in play, joined by +: a sense, a cell type or a cell's id"`

	ImitateFirst int `json:"imitateFirst,omitempty" default:"0" range:"0,500000" step:"25000" unit:"decisions" label:"Imitate first" help:"copy the game's expert for so much of the budget, and let the method go on from there"`

	Whiten       bool    `json:"whiten" default:"true" label:"Whiten" help:"search in coordinates in which the readout's inputs are uncorrelated"`
	Ridge        float64 `json:"ridge" default:"0.00003" range:"1e-9,100" label:"Whitening ridge" help:"added to each variance before whitening, so that faint directions are not blown up"`
	InitialSigma float64 `json:"initialChampionSigma" default:"0" range:"0,10" step:"0.05" label:"Starting spread" help:"spread of the first champion's parameters; 0 starts from zero weights"`
	Temperature  float64 `json:"temperature" default:"1" range:"0.01,100" step:"0.05" label:"Training temperature" help:"randomness of the moves while learning"`

	ValidateEvery         int     `json:"validateEvery" default:"16" range:"1,1000000" unit:"rounds" label:"Validate every" help:"updates, generations or sessions between validations"`
	ValidationCourses     int     `json:"validationCourses" default:"256" range:"1,512" label:"Validation courses" help:"courses on which a champion is chosen"`
	ValidationOffset      int     `json:"validationOffset" default:"0" range:"0,511" label:"Validation offset" help:"where among the 512 validation courses those start; they wrap round"`
	ValidationTemperature float64 `json:"validationTemperature" default:"0.1" range:"0,100" step:"0.05" label:"Validation temperature" help:"randomness of the moves while validating"`

	Gradient  GradientSettings  `json:"pg"`
	Search    SearchSettings    `json:"cem"`
	Imitation ImitationSettings `json:"imitate,omitzero"`
}

// Configure makes settings for a task: the defaults of the method and recipe that values name, as the game tunes them;
// the task and shape of the checkpoint to continue from, if start is not nil; and then values themselves.
func Configure(task play.Task, start *checkpoint.Checkpoint, values map[string]string) (Settings, error) {
	s := Settings{setting.Defaults[Learning](), task}
	if start != nil {
		s.Task, s.Silence = start.Task, start.Task.Silenced
	}
	if err := setting.Apply(&s, values); err != nil {
		return s, err
	}
	defaults := map[string]string{}
	if start != nil && start.Training.Method != string(s.Method) { // each method's steps are sized for its own rewards
		defaults = setting.Group(game.Usual(s.Task.Game), "objective")
	}
	maps.Copy(defaults, methods[s.Method].Presets[s.Recipe])
	if suit := methods[s.Method].Suit; suit != nil {
		maps.Copy(defaults, suit(s.Task.Game.Spec(), s.Recipe))
	}
	if tuned, is := s.Task.Game.(game.Tuned); is {
		maps.Copy(defaults, tuned.Tuning(string(s.Method), s.Recipe))
	}
	if start != nil {
		if delete(defaults, "hidden"); start.Training.Method == string(s.Method) {
			maps.Copy(defaults, setting.Group(start.Task.Game, "objective"))
		}
		s.Hidden = start.Readout.Hidden
	}
	if err := setting.Apply(&s, defaults); err != nil {
		return s, err
	}
	err := setting.Apply(&s, values)
	s.Task.Silenced = s.Silence
	return s, err
}

func (s *Settings) check() error {
	if err := setting.Check(s); err != nil {
		return err
	}
	if err := s.Task.Check(); err != nil {
		return err
	}
	if spec := s.Task.Game.Spec(); spec.Expert == "" && s.ImitateFirst > 0 {
		return fmt.Errorf("%s has no expert to imitate first", spec.Title)
	}
	if s.ImitateFirst >= s.Decisions {
		return errors.New("imitateFirst must leave some of the budget to the method")
	}
	if check := methods[s.Method].Check; check != nil {
		return check(s)
	}
	return nil
}

// Unused names the settings that belong to the other methods.
func (l Learning) Unused() (names []string) {
	for _, s := range setting.Declared(l) {
		if len(s.Path) > 1 && s.Path[0] != string(l.Method) {
			names = append(names, s.Name)
		}
	}
	return names
}

// record lists the settings that the method uses, by name.
func (l Learning) record() map[string]string {
	record, unused := setting.Texts(l), l.Unused()
	if l.ImitateFirst == 0 {
		unused = append(unused, "imitateFirst")
	}
	maps.DeleteFunc(record, func(name, text string) bool { return text == "" || slices.Contains(unused, name) })
	return record
}
