package site

import (
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables/ready"
)

// A readyCircuit is one that a page can offer. Without File and Counts, this build lacks its data.
type readyCircuit struct {
	graph.About
	Title  string        `json:"title"`
	Digest string        `json:"digest"`
	File   string        `json:"file,omitempty"`
	Counts *graph.Counts `json:"counts,omitempty"`
}

// addCircuits publishes the ready circuits, for pages to fetch when a reader asks for one.
func (b *builder) addCircuits() error {
	for _, recipe := range ready.Circuits {
		listed := readyCircuit{About: recipe.About, Title: recipe.Title, Digest: recipe.Digest}
		if found := b.Ready[recipe.Name]; found != nil {
			file, err := found.Encode()
			if err != nil {
				return err
			}
			listed.File, listed.Counts = b.Files.addAsset("circuit-"+recipe.Name+".json", file), new(found.Counts())
		}
		b.manifest.Circuits = append(b.manifest.Circuits, listed)
	}
	return nil
}

func (m manifest) isReadyCircuit(address string) bool {
	return slices.ContainsFunc(m.Circuits, func(c readyCircuit) bool { return c.File == address })
}
