package api

import (
	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/graph"
)

type circuitInfo struct {
	Digest string       `json:"digest"`
	Kind   string       `json:"kind" options:"measured,synthetic,custom"`
	Counts graph.Counts `json:"counts"`
}

func init() {
	// Jobs name a circuit by its digest, so the page has every worker load it too.
	Export("circuit.load", func(file Bytes) (circuitInfo, error) {
		circuit, err := graph.Parse(file)
		if err != nil {
			return circuitInfo{}, err
		}
		graph.Load(circuit)
		return circuitInfo{circuit.Digest(), circuit.Kind(), circuit.Counts()}, nil
	})

	Export("pathway.load", func(file Bytes) (digest string, err error) {
		circuit, err := pathway.Parse(file)
		if err != nil {
			return "", err
		}
		pathway.Load(circuit)
		return circuit.Digest(), nil
	})
}
