package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

// graphs are the circuit and the escape pathway that a command runs on.
type graphs struct {
	circuitChoice, pathwayFile string

	// circuit is zero if none was named and none is cached.
	circuit graph.Ref
	pathway senses.Pathway
	// library is nil until they are loaded.
	library job.Library
}

func (g *graphs) addFlags(command *cobra.Command) {
	command.Flags().StringVar(&g.circuitChoice, "circuit", "",
		"circuit `FILE`, or fly, worm, larva, compass or synthetic (default: fly, the measured circuit)")
	command.Flags().StringVar(&g.pathwayFile, "pathway", "", "escape pathway `FILE`, from connectome pathway")
}

// load reads the graphs, once for all the runs of a sweep.
// A missing cache is no error until something needs the circuit.
func (g *graphs) load(s session) error {
	if g.library != nil {
		return nil
	}
	g.library = job.Library{}
	if _, err := os.Stat(g.circuitChoice); err == nil {
		s.reads("--circuit", g.circuitChoice)
	}
	s.reads("--pathway", g.pathwayFile)
	loaded, err := inputs.Circuit(g.circuitChoice)
	switch {
	case err == nil:
		loaded.AddTo(g.library)
		g.circuit = job.Refer(loaded)
	case g.circuitChoice != "" || !errors.Is(err, inputs.ErrNoCircuit):
		return err
	}
	if g.pathwayFile == "" {
		return nil
	}
	escape, err := inputs.Read(g.pathwayFile, pathway.Parse)
	if err != nil {
		return err
	}
	g.pathway, g.library[escape.Digest()] = job.Refer[senses.Response](escape), escape
	return nil
}

func (g *graphs) requireCircuit() error {
	if g.circuit.Digest() == "" {
		return inputs.ErrNoCircuit
	}
	return nil
}

// readCheckpoint reads a checkpoint, which must belong to the circuit if one was named. Otherwise it may belong to any
// ready circuit.
func (g *graphs) readCheckpoint(path string) (*checkpoint.Checkpoint, error) {
	read, err := inputs.Read(path, func(data []byte) (*checkpoint.Checkpoint, error) {
		return checkpoint.Parse(data, g.library, g.pathway)
	})
	if missing, is := errors.AsType[graph.NotLoadedError](err); is && g.circuitChoice == "" {
		i := slices.IndexFunc(ready.Circuits, func(c ready.Circuit) bool { return c.Digest == missing.Digest })
		if i < 0 {
			return nil, fmt.Errorf("%w: pass it as --circuit FILE", err)
		}
		own, absent := inputs.Circuit(ready.Circuits[i].Name)
		if absent != nil {
			return nil, fmt.Errorf("%w: %w", err, absent)
		}
		if own.Digest() != missing.Digest {
			return nil, err
		}
		own.AddTo(g.library)
		return g.readCheckpoint(path)
	}
	if err != nil {
		return nil, err
	}
	wiring := read.Task.Wiring
	if g.circuitChoice != "" && wiring.NeedsCircuit() && wiring.Circuit.Digest() != g.circuit.Digest() {
		return nil, fmt.Errorf("%s was trained on the %s circuit, not on %s",
			path, graph.KindOf(wiring.Circuit.Digest()), g.circuitChoice)
	}
	return read, nil
}
