package play

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"

	"github.com/small-brains/small-brains/internal/brain/circuit"
	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// A Task is all that a readout is trained for, and then played under: a game and a brain. Its JSON is one object that
// holds the keys of both.
type Task struct {
	Game game.Settings `json:"-"`
	Brain
}

// Brain says what stands between the senses and the readout.
type Brain struct {
	Wiring       graph.Wiring `json:"wiring"`
	ReadoutCells int          `json:"readoutCells" default:"0" range:"0,1024" unit:"cells" label:"Readout cells" help:"read only so many readout cells, chosen by the readout seed; 0 for all"`
	Assumptions  Assumptions  `json:"assumptions,omitzero"`
	// Silenced names what was silenced during training, and so stays silenced in play. See [ParseLesion].
	Silenced string `json:"silenced,omitempty"`
}

// Assumptions are the parts of a brain that no connectome measures.
type Assumptions struct {
	circuit.Dynamics
	SenseNoise   float64 `json:"senseNoise" default:"0" range:"0,10" step:"0.01" label:"Noise in the senses" help:"sd of normal noise on every sense, which is then clipped to its range of 0 to 1"`
	SenseDropout float64 `json:"senseDropout" default:"0" range:"0,1" step:"0.05" label:"Dropouts in the senses" help:"chance that a sense reads 0 at a decision"`
	SenseSeed    int     `json:"senseSeed" default:"0" range:"0,1000000000" label:"Dealing of the senses" help:"seed by which senses are dealt to input cells; 0 follows the circuit's file"`
	ReadoutSeed  int     `json:"readoutSeed" default:"0" range:"0,1000000000" label:"Readout seed" help:"seed of the subset of readout cells that is read; 0 takes the first in the file"`
}

// IsZero is whether they are the defaults, which JSON leaves out.
func (a Assumptions) IsZero() bool { return a == setting.Defaults[Assumptions]() }

// NewTask is the task of a game on a circuit, as it is and with the usual assumptions.
func NewTask(settings game.Settings, circuit graph.Ref) Task {
	task := Task{settings, setting.Defaults[Brain]()}
	task.Wiring.Circuit = circuit
	return task
}

// Check reports what keeps the task from being played here, such as a bad setting or a graph that is not loaded.
func (t *Task) Check() error {
	if err := setting.Check(t); err != nil {
		return err
	}
	if err := t.Game.Check(); err != nil {
		return err
	}
	base, err := t.Wiring.Base()
	if err == nil && base != nil {
		_, err = circuit.Feed(base, t.Game.Spec().Channels, 0)
	}
	if err == nil {
		_, err = ParseLesion(t.Silenced, t)
	}
	return err
}

// CellsRead lists the cells of a graph whose activity the readout takes.
func (b *Brain) CellsRead(g *graph.Graph) []int {
	return circuit.Read(g, b.ReadoutCells, b.Assumptions.ReadoutSeed)
}

// Shape is that of a checked task's readout. Its inputs are the features of the cells read, or with no circuit the
// senses, and then the game's bypass channels.
func (t *Task) Shape(hidden int) readout.Shape {
	spec := t.Game.Spec()
	features := len(spec.Channels)
	if base, _ := t.Wiring.Base(); base != nil {
		features = len(t.CellsRead(base))
	}
	return readout.Shape{Inputs: features + len(spec.Bypass), Hidden: hidden, Actions: len(spec.Actions)}
}

// taskJSON puts a task's keys in the order of checkpoint files. The default game goes unnamed.
type taskJSON struct {
	Game   string          `json:"game,omitempty"`
	Rules  json.RawMessage `json:"rules,omitempty"`
	Senses json.RawMessage `json:"senses,omitempty"`
	Brain
	Objective json.RawMessage `json:"objective,omitempty"`
}

// MarshalJSON implements json.Marshaler.
func (t Task) MarshalJSON() ([]byte, error) {
	whole := taskJSON{Brain: t.Brain}
	if name := t.Game.Spec().Name; name != game.Default {
		whole.Game = name
	}
	groups, err := json.Marshal(t.Game)
	if err == nil {
		err = json.Unmarshal(groups, &whole)
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(whole)
}

// UnmarshalJSON implements json.Unmarshaler. What is left out takes its default.
func (t *Task) UnmarshalJSON(data []byte) error {
	whole := taskJSON{Brain: setting.Defaults[Brain]()}
	if err := json.Unmarshal(data, &whole); err != nil {
		return err
	}
	defaults, err := game.Find(cmp.Or(whole.Game, game.Default))
	if err != nil {
		return err
	}
	settings := reflect.New(reflect.TypeOf(defaults))
	settings.Elem().Set(reflect.ValueOf(game.Usual(defaults))) // a fresh copy, since decoding writes into slices
	err = json.Unmarshal(data, settings.Interface())
	t.Game, t.Brain = settings.Elem().Interface().(game.Settings), whole.Brain
	return err
}

// ChangedRules gives the rules of the task's game that differ from the defaults.
func (t *Task) ChangedRules() map[string]string {
	rules, usual := setting.Group(t.Game, "rules"), setting.Group(game.Usual(t.Game), "rules")
	maps.DeleteFunc(rules, func(name, text string) bool { return text == usual[name] })
	return rules
}

// OneGame puts two players who are to be compared under the same rules and rewards: a's, unless only b has rules
// of its own. Each keeps its senses and brain. It returns the rules that differ from the defaults, which the result
// must name.
func OneGame(a, b *Task) (changedRules map[string]string, err error) {
	specA, specB := a.Game.Spec(), b.Game.Spec()
	if specA.Name != specB.Name {
		return nil, fmt.Errorf("one plays %s and the other %s, so they cannot be compared", specA.Title, specB.Title)
	}
	if len(a.ChangedRules()) == 0 && len(b.ChangedRules()) > 0 {
		a, b = b, a
	}
	shared := setting.Group(a.Game, "rules")
	maps.Copy(shared, setting.Group(a.Game, "objective"))
	return a.ChangedRules(), setting.Apply(b, shared)
}
