package api

import (
	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
)

// Library holds the graphs that the page has loaded. References in a call's or a job's arguments are bound from it.
var Library = job.Library{}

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
		circuit.AddTo(Library)
		return circuitInfo{circuit.Digest(), circuit.Kind(), circuit.Counts()}, nil
	})

	Export("pathway.load", func(file Bytes) (digest string, err error) {
		circuit, err := pathway.Parse(file)
		if err != nil {
			return "", err
		}
		Library[circuit.Digest()] = circuit
		return circuit.Digest(), nil
	})
}
