package readout

import (
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// A Task is all that a readout is trained for, and then played under.
type Task struct {
	Rules        maze.Rules      `json:"rules"`
	Senses       senses.Settings `json:"senses"`
	Wiring       graph.Wiring    `json:"wiring"`
	ReadoutCells int             `json:"readoutCells" default:"0" range:"0,1024" unit:"cells" label:"Readout cells" help:"read only the first so many readout cells; 0 for all"`
	Objective    Objective       `json:"objective"`
}

// An Objective prices a course for training. It is not the game's score.
type Objective struct {
	Pellet    float64 `json:"pellet" default:"10" range:"-1e6,1e6" step:"1" label:"Pellet reward" help:"reward for each pellet"`
	Ghost     float64 `json:"ghost" default:"200" range:"-1e6,1e6" step:"10" label:"Ghost reward" help:"reward for each ghost eaten"`
	Clear     float64 `json:"clear" default:"3000" range:"-1e6,1e6" step:"100" label:"Clear reward" help:"reward for clearing the maze"`
	TimeSaved float64 `json:"timeSaved" default:"2" range:"-1e6,1e6" step:"0.5" label:"Speed reward" help:"reward on a clear for each tick short of the time limit"`
	PerStep   float64 `json:"perStep" default:"0.1" range:"-1e6,1e6" step:"0.1" label:"Tick reward" help:"reward for each tick played"`
	Caught    float64 `json:"caught" default:"500" range:"-1e6,1e6" step:"100" label:"Capture penalty" help:"penalty for being caught"`
}

// Fitness is what a course has earned so far; a tick's reward is the change in it.
func (o *Objective) Fitness(g *maze.Game) float64 {
	fitness := o.Pellet*float64(g.PelletsEaten) + o.Ghost*float64(g.GhostsEaten) + o.PerStep*float64(g.Tick)
	switch g.Status {
	case maze.Cleared:
		return fitness + o.Clear + o.TimeSaved*float64(g.Rules.MaxSteps-g.Tick)
	case maze.Caught:
		return fitness - o.Caught
	}
	return fitness
}

// NewTask is the default task on the circuit with the given digest.
func NewTask(digest string) Task {
	task := setting.Defaults[Task]()
	task.Wiring.Circuit = digest
	return task
}

// Check reports what keeps the task from being played here: a bad setting, or a graph not loaded.
func (t *Task) Check() error {
	if err := setting.Check(t); err != nil {
		return err
	}
	if err := t.Rules.Check(); err != nil {
		return err
	}
	if _, err := senses.NewEncoder(t.Senses); err != nil {
		return err
	}
	_, err := t.Inputs()
	return err
}

// CellsRead lists the cells of a graph whose activity the readout takes.
func (t *Task) CellsRead(circuit *graph.Graph) []int {
	cells := circuit.WithRole(graph.Readout)
	if t.ReadoutCells > 0 {
		return cells[:min(len(cells), t.ReadoutCells)]
	}
	return cells
}

// Inputs counts the readout's inputs: 4·h of each cell read, or with no circuit the senses, and then
// the four escape inputs if there are any.
func (t *Task) Inputs() (int, error) {
	inputs := senses.Count
	if t.Wiring.Kind != graph.None {
		// A null model has the roles of the graph that it is made from.
		digest := t.Wiring.Circuit
		if !t.Wiring.NeedsCircuit() {
			digest = graph.Synthetic().Digest()
		}
		circuit, err := graph.Find(digest)
		if err != nil {
			return 0, err
		}
		inputs = len(t.CellsRead(circuit))
	}
	if t.Senses.Escape() != senses.EscapeNone {
		inputs += maze.Directions
	}
	return inputs, nil
}
