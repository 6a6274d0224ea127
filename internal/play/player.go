// Package play puts a brain and its readout in a game.
//
//   - A [Task] pairs a game with a brain, and [NewPlayer] adds a readout or a baseline.
//   - To play many courses side by side in vector lanes, use [Play], the job [Playout] or the run [Evaluation]. A
//     [Watcher] sees each decision.
//   - To play tick by tick for a page, use [Live]. It makes the same decisions, bit for bit.
//   - To silence parts, see [ParseLesion]; to log every decision, [WriteTrace].
package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

// Controllers. The first three use a readout. The rest, and a game's own scripts, are baselines with no brain.
const (
	Trained = "trained"
	// Silenced zeroes all the readout's inputs, leaving its biases.
	Silenced = "silenced"
	// Untrained has random parameters.
	Untrained = "untrained"
	// Random takes any action with equal chance.
	Random = "random"
	// Expert is the game's expert, from whom imitation learns.
	Expert = "expert"
)

// A ControllerName is what --controller takes.
type ControllerName string

// Options implements setting.Chooser: the controllers above, and the scripts of every registered game.
func (ControllerName) Options() []string {
	names := []string{Trained, Silenced, Untrained, Random, Expert}
	for _, name := range game.Names() {
		settings, _ := game.Find(name)
		for _, script := range settings.Spec().Scripts {
			if !slices.Contains(names, script) {
				names = append(names, script)
			}
		}
	}
	return names
}

// Options say how a readout is played.
type Options struct {
	Controller  ControllerName `json:"controller" default:"trained" label:"Controller" help:"who plays: the readout, or a baseline"`
	Temperature float64        `json:"temperature" default:"0.1" range:"0,100" step:"0.05" label:"Temperature" help:"randomness of the readout's choice; 0 takes the highest score"`
	Silence     string         `json:"silence" default:"" label:"Silence" help:"what to silence, joined by +: circuit, gate, a sense, a cell type or a cell's id"`
}

// Playing is the default options with the given controller.
func Playing(controller string) Options {
	return Options{Controller: ControllerName(controller), Temperature: readout.PlayTemperature}
}

// UsesReadout is whether a controller plays through a brain and a readout.
func UsesReadout(controller string) bool {
	return controller == Trained || controller == Silenced || controller == Untrained
}

// A Player is everything that decides how courses are played. It can be sent in a job.
type Player struct {
	Task        Task            `json:"task"`
	Controller  string          `json:"controller"`
	Readout     readout.Readout `json:"readout"`
	Temperature float64         `json:"temperature"`
	Lesion      Lesion          `json:"lesion"`
}

// NewPlayer sets a readout up for play. A baseline needs only the task.
func NewPlayer(task Task, trained readout.Readout, options Options) (p Player, err error) {
	p = Player{Task: task, Controller: string(options.Controller), Readout: trained, Temperature: options.Temperature}
	if err := setting.Check(options); err != nil {
		return p, err
	}
	if !UsesReadout(p.Controller) {
		p.Task.Wiring.Kind, p.Task.Silenced, p.Readout = graph.None, "", readout.Readout{}
	}
	if err := p.Task.Check(); err != nil {
		return p, err
	}
	if err := p.fit(); err != nil {
		return p, err
	}
	p.Lesion, err = ParseLesion(strings.Trim(p.Task.Silenced+"+"+options.Silence, "+"), &p.Task)
	if p.Controller == Silenced {
		p.Lesion.Circuit, p.Lesion.Gate = true, true
	}
	return p, err
}

// fit checks that the controller can play the task, and makes an untrained one's readout.
func (p *Player) fit() error {
	spec, shape := p.Task.Game.Spec(), p.Task.Shape(p.Readout.Hidden)
	switch p.Controller {
	case Untrained:
		r := num.NewRand(0, untrainedStream)
		p.Readout = readout.Random(shape, readout.UntrainedSD, &r)
	case Trained, Silenced:
		if p.Readout.Shape != shape {
			return fmt.Errorf("the readout takes %d inputs, and these senses and wiring give %d",
				p.Readout.Inputs, shape.Inputs)
		}
	case Random:
	default:
		if !slices.Contains(spec.Scripts, p.Controller) && (p.Controller != Expert || spec.Expert == "") {
			return fmt.Errorf("there is no %s player for %s", p.Controller, spec.Title)
		}
	}
	return nil
}
