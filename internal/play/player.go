// Package play plays courses: one at a time for a page ([Live]), or many side by side in vector
// lanes ([Play]) for evaluation and training. Both make the same decisions, bit for bit.
package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/game/maze"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
)

// Controllers. The first three use a readout, and the rest are baselines with no brain.
const (
	Trained = "trained"
	// Silenced zeroes all the readout's inputs, leaving its biases.
	Silenced = "silenced"
	// Untrained has random parameters.
	Untrained = "untrained"
	// Greedy heads for the nearest pellet and ignores ghosts.
	Greedy = "greedy"
	// Random requests any of the four directions, walls included.
	Random = "random"
	// Idle requests its heading.
	Idle = "idle"
	// Follow, before a modality's name, takes the open direction in which that sense is strongest, or
	// for threat weakest.
	Follow = "follow-"
)

const untrainedStream = 30

// Options say how a checkpoint is played.
type Options struct {
	Controller  string  `json:"controller" default:"trained" options:"trained,silenced,untrained,greedy,random,idle,follow-food,follow-threat,follow-wall,follow-prey,follow-self" label:"Controller" help:"who plays: the readout, or a baseline"`
	Temperature float64 `json:"temperature" default:"0.1" range:"0,100" step:"0.05" label:"Temperature" help:"randomness of the readout's choice; 0 takes the highest score"`
	Silence     string  `json:"silence" default:"" label:"Silence" help:"what to silence, joined by +: circuit, gate, a sense, a cell type or a cell's bodyId"`
}

// A Player is everything that decides how courses are played. It can be sent in a job.
type Player struct {
	Task        readout.Task    `json:"task"`
	Controller  string          `json:"controller"`
	Readout     readout.Readout `json:"readout"`
	Temperature float64         `json:"temperature"`
	Lesion      Lesion          `json:"lesion"`
}

// NewPlayer sets a checkpoint up for play. A baseline needs only the checkpoint's task.
func NewPlayer(checkpoint *readout.Checkpoint, options Options) (Player, error) {
	p := Player{Task: checkpoint.Task, Controller: options.Controller, Readout: checkpoint.Readout, Temperature: options.Temperature}
	if err := setting.Check(options); err != nil {
		return p, err
	}
	if !UsesReadout(p.Controller) {
		p.Task.Wiring.Kind, p.Readout = graph.None, readout.Readout{}
	}
	if err := p.Task.Check(); err != nil {
		return p, err
	}
	inputs, _ := p.Task.Inputs()
	if p.Controller == Untrained {
		r := num.NewRand(0, untrainedStream)
		p.Readout = readout.Random(inputs, p.Readout.Hidden, readout.UntrainedSD, &r)
	}
	if UsesReadout(p.Controller) && p.Readout.Inputs != inputs {
		return p, fmt.Errorf("the readout takes %d inputs, and these senses and wiring give %d", p.Readout.Inputs, inputs)
	}
	var err error
	p.Lesion, err = ParseLesion(options.Silence, p.Task.Wiring)
	if p.Controller == Silenced {
		p.Lesion.Circuit, p.Lesion.Gate = true, true
	}
	return p, err
}

// Playing is the default options with the given controller.
func Playing(controller string) Options {
	return Options{Controller: controller, Temperature: readout.PlayTemperature}
}

// UsesReadout is whether a controller plays through the circuit and a readout.
func UsesReadout(controller string) bool {
	return controller == Trained || controller == Silenced || controller == Untrained
}

// A baseline chooses without a brain.
type baseline func(g *maze.Game, seen *senses.Observation, r *num.Rand) maze.Direction

// newBaseline is nil for a controller that uses a readout.
func newBaseline(controller string) baseline {
	if modality, follows := strings.CutPrefix(controller, Follow); follows {
		return follow(maze.Directions * slices.Index(graph.Modalities, modality))
	}
	switch controller {
	case Greedy:
		return func(g *maze.Game, _ *senses.Observation, _ *num.Rand) maze.Direction {
			pellets := g.PelletDistances()
			return bestOpen(g, func(d int) float32 { return -float32(pellets[d]) })
		}
	case Random:
		return func(_ *maze.Game, _ *senses.Observation, r *num.Rand) maze.Direction {
			return maze.Direction(r.IntN(maze.Directions))
		}
	case Idle:
		return func(g *maze.Game, _ *senses.Observation, _ *num.Rand) maze.Direction { return g.Heading }
	}
	return nil
}

func follow(modality int) baseline {
	sign := float32(1)
	if modality == senses.Threat {
		sign = -1
	}
	return func(g *maze.Game, seen *senses.Observation, _ *num.Rand) maze.Direction {
		return bestOpen(g, func(d int) float32 { return sign * seen[modality+d] })
	}
}

func bestOpen(g *maze.Game, merit func(direction int) float32) maze.Direction {
	best := -1
	for d, cell := range g.Layout.Steps(g.Player) {
		if cell != maze.None && (best < 0 || merit(d) > merit(best)) {
			best = d
		}
	}
	return maze.Direction(max(0, best))
}
