// Package public embeds the published checkpoints.
package public

import (
	"fmt"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/graph"
)

// Checkpoint is the published fly for a set of senses, on the loaded circuit with the given digest.
func Checkpoint(circuitDigest, senses string) (*readout.Checkpoint, error) {
	kind := graph.KindOf(circuitDigest)
	data, published := checkpoints[kind+"-"+senses]
	if !published {
		return nil, fmt.Errorf("no fly is published for %.40q senses on a %s circuit: train one with lab fly train", senses, kind)
	}
	return readout.Parse(data, "")
}
