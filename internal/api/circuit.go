package api

import (
	"github.com/small-brains/small-brains/internal/fly/circuit"
	"github.com/small-brains/small-brains/internal/fly/pathway"
)

type circuitInfo struct {
	Digest string         `json:"digest"`
	Kind   string         `json:"kind" options:"measured,synthetic,custom"`
	Counts circuit.Counts `json:"counts"`
}

func init() {
	// Jobs name a circuit by its digest, so the page has every worker load it too.
	export("circuit.load", func(file Bytes) (circuitInfo, error) {
		graph, err := circuit.Parse(file)
		if err != nil {
			return circuitInfo{}, err
		}
		circuit.Load(graph)
		return circuitInfo{graph.Digest(), graph.Kind(), graph.Counts()}, nil
	})

	export("pathway.load", func(file Bytes) (digest string, err error) {
		graph, err := pathway.Parse(file)
		if err != nil {
			return "", err
		}
		pathway.Load(graph)
		return graph.Digest(), nil
	})
}
