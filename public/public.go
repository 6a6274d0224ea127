// Package public embeds the published checkpoints.
package public

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
)

// File is the published fly's file for a set of senses, on a circuit.
func File(circuit graph.Ref, set string) ([]byte, error) {
	kind := graph.KindOf(circuit.Digest())
	data, published := checkpoints[kind+"-"+set]
	if !published {
		return nil, fmt.Errorf("no fly is published for %.40q senses on a %s circuit: train one with lab fly train",
			set, kind)
	}
	return data, nil
}

// Checkpoint opens that file.
func Checkpoint(circuit graph.Ref, set string) (*checkpoint.Checkpoint, error) {
	data, err := File(circuit, set)
	if err != nil {
		return nil, err
	}
	return parse(data, circuit)
}

func parse(data []byte, circuit graph.Ref) (*checkpoint.Checkpoint, error) {
	wiring, err := graph.Resolve(circuit)
	if err != nil {
		return nil, err
	}
	return checkpoint.Parse(data, job.Library{wiring.Digest(): wiring}, senses.Pathway{})
}
