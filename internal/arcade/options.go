package arcade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/arcade/match"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
)

// Options are what a host knows before the first frame.
type Options struct {
	// Circuit is what the published flies run on, and Pathway, which may be zero, what Fly Maze's may need.
	Circuit *graph.Graph
	Pathway senses.Pathway
	// Library holds every graph that a reader's fly may name.
	Library job.Library
	// Game names the game to offer first, and Seed is its seed.
	Game string
	Seed int
	// Still keeps the menu's preview from moving.
	Still bool
	// ToggleFullScreen is nil where there is no full screen.
	ToggleFullScreen func()
}

func (o *Options) game() match.Game {
	return match.Game(
		slices.IndexFunc(match.GameNames, func(name string) bool { return strings.EqualFold(name, o.Game) }),
	)
}

// Check reports a game or a seed that does not exist.
func (o *Options) Check() error {
	switch {
	case o.game() < 0:
		return fmt.Errorf("there is no game called %.20q: the games are maze, arena and pong", o.Game)
	case o.Seed < 1 || o.Seed > match.MaxSeed:
		return fmt.Errorf("a seed must be a whole number from 1 to %d", match.MaxSeed)
	}
	return nil
}

// UseCircuit sets the published flies' circuit. Call it first.
func (o *Options) UseCircuit(circuit *graph.Graph) {
	o.Circuit, o.Library = circuit, job.Library{}
	circuit.AddTo(o.Library)
}

// UsePathway lets flies play that need an escape pathway.
func (o *Options) UsePathway(pathway senses.Response) {
	o.Pathway, o.Library[pathway.Digest()] = job.Refer(pathway), pathway
}
