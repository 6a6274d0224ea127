package main

import (
	"errors"
	"fmt"
	"maps"
	"os"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// graphs are the circuit and the escape pathway that a command runs on.
type graphs struct {
	circuitChoice, pathwayFile string

	// circuit and pathway are digests. The circuit's is empty if none was named and none is cached.
	circuit, pathway string
	loaded           bool
}

func (g *graphs) addFlags(command *cobra.Command) {
	command.Flags().StringVar(&g.circuitChoice, "circuit", "",
		"circuit `FILE`, or fly, worm, larva, compass or synthetic (default: fly, the measured circuit)")
	command.Flags().StringVar(&g.pathwayFile, "pathway", "", "escape pathway `FILE`, from connectome pathway")
}

// load reads the graphs, once for all the runs of a sweep.
// A missing cache is no error until something needs the circuit.
func (g *graphs) load(s session) error {
	if g.loaded {
		return nil
	}
	g.loaded = true
	if _, err := os.Stat(g.circuitChoice); err == nil {
		s.reads("--circuit", g.circuitChoice)
	}
	s.reads("--pathway", g.pathwayFile)
	loaded, err := inputs.Circuit(g.circuitChoice)
	switch {
	case err == nil:
		graph.Load(loaded)
		g.circuit = loaded.Digest()
	case g.circuitChoice != "" || !errors.Is(err, inputs.ErrNoCircuit):
		return err
	}
	if g.pathwayFile == "" {
		return nil
	}
	circuit, err := inputs.Read(g.pathwayFile, pathway.Parse)
	if err != nil {
		return err
	}
	pathway.Load(circuit)
	g.pathway = circuit.Digest()
	return nil
}

func (g *graphs) requireCircuit() error {
	if g.circuit == "" {
		return inputs.ErrNoCircuit
	}
	return nil
}

// readCheckpoint reads a checkpoint, which must belong to the circuit if one was named.
func (g *graphs) readCheckpoint(path string) (*readout.Checkpoint, error) {
	checkpoint, err := inputs.Read(path, func(data []byte) (*readout.Checkpoint, error) {
		return readout.Parse(data, g.pathway)
	})
	if errors.Is(err, graph.ErrNotLoaded) && g.circuit == "" {
		return nil, fmt.Errorf("%w: pass --circuit FILE, or run `make circuit` for the measured one", err)
	}
	if err != nil {
		return nil, err
	}
	wiring := checkpoint.Task.Wiring
	if g.circuitChoice != "" && wiring.NeedsCircuit() && wiring.Circuit != g.circuit {
		return nil, fmt.Errorf("%s was trained on the %s circuit, not on %s",
			path, graph.KindOf(wiring.Circuit), g.circuitChoice)
	}
	return checkpoint, nil
}

// attachPathway gives a task the loaded pathway, unless it names one already.
func (g *graphs) attachPathway(task *readout.Task) {
	if task.Senses.EscapeChannels == "pathway" && task.Senses.Pathway == "" {
		task.Senses.Pathway = g.pathway
	}
}

// A subject says in a report which fly played.
type subject struct {
	Circuit       string `json:"circuit"`
	CircuitDigest string `json:"circuit_digest"`
	Wiring        string `json:"wiring"`
	Senses        string `json:"senses"`
	// Changed holds the other settings of the game and the fly that differ from the defaults.
	Changed map[string]string `json:"changed,omitempty"`
}

func describe(task readout.Task) subject {
	usual := setting.Defaults[readout.Task]()
	usual.Wiring.Kind, usual.Senses.Set, usual.Objective = task.Wiring.Kind, task.Senses.Set, task.Objective
	s := subject{graph.None, task.Wiring.Circuit, task.Wiring.Kind, task.Senses.Set, setting.Changed(task, usual)}
	if s.CircuitDigest != "" {
		s.Circuit = graph.KindOf(s.CircuitDigest)
	}
	return s
}

// changes is a line that names the changed settings and some more, or nothing if there are none.
func (s subject) changes(more map[string]string) string {
	all := map[string]string{}
	maps.Copy(all, s.Changed)
	maps.Copy(all, more)
	return changesLine(all)
}

func changesLine(changed map[string]string) string {
	if len(changed) == 0 {
		return ""
	}
	return "with " + setting.Assignments(changed) + "\n"
}

func (s subject) String() string {
	switch s.Wiring {
	case graph.None:
		return s.Senses + " senses, no circuit"
	case graph.Intact:
		return fmt.Sprintf("%s senses, %s circuit", s.Senses, s.Circuit)
	}
	return fmt.Sprintf("%s senses, %s circuit (%s)", s.Senses, s.Circuit, s.Wiring)
}
