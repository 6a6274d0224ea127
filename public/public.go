// Package public embeds the published checkpoints.
package public

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
)

// Checkpoint is the published fly for a set of senses, on a circuit.
func Checkpoint(circuit graph.Ref, set string) (*checkpoint.Checkpoint, error) {
	kind := graph.KindOf(circuit.Digest())
	data, published := checkpoints[kind+"-"+set]
	if !published {
		return nil, fmt.Errorf("no fly is published for %.40q senses on a %s circuit: train one with lab fly train",
			set, kind)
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
