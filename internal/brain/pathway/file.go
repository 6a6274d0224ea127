package pathway

import (
	"encoding/json"
	"fmt"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/jsonfile"
)

const fileKind = "pathway"

type file struct {
	Kind        string            `json:"kind"`
	Source      string            `json:"source,omitempty"`
	Selection   map[string]string `json:"selection,omitempty"`
	MinContacts int               `json:"minContacts"`
	// Counts and Reachability are written for people, and worked out afresh on reading.
	Counts       any          `json:"counts,omitempty"`
	Reachability any          `json:"reachability,omitempty"`
	Cells        []fileCell   `json:"cells"`
	Edges        []graph.Edge `json:"edges"`
}

type fileCell struct {
	Cell
	// Channel hides the field of a circuit's cell: a pathway's inputs have sides, not directions.
	Channel *string `json:"channel,omitempty"`
}

// Parse reads a pathway file.
func Parse(data []byte) (*Graph, error) {
	var f file
	if err := jsonfile.Read(data, jsonfile.Pathway, &f); err != nil {
		return nil, err
	}
	if f.Kind != fileKind {
		return nil, fmt.Errorf("this is not an escape pathway: its \"kind\" is not %q", fileKind)
	}
	cells := make([]Cell, len(f.Cells))
	for i, cell := range f.Cells {
		if cells[i] = cell.Cell; cell.Role == "descending" {
			cells[i].Role = graph.Readout
		}
	}
	return New(f.Source, f.Selection, f.MinContacts, cells, f.Edges)
}

// Encode writes the pathway's file.
func (g *Graph) Encode() ([]byte, error) {
	cells := make([]fileCell, len(g.Cells))
	for i, cell := range g.Cells {
		cells[i].Cell = cell
	}
	return json.Marshal(file{fileKind, g.Source, g.Selection, g.MinContacts, g.Plain().Counts(), g.Reachability(),
		cells, g.Edges})
}

// Reach counts a modality's cells, and the descending neurons that they reach through signed edges.
type Reach struct {
	Cells             int `json:"cells"`
	DescendingReached int `json:"descendingReached"`
}

// Reachability gives the reach of each modality that has cells.
func (g *Graph) Reachability() map[string]Reach {
	plain, reaches := g.Plain(), map[string]Reach{}
	for _, modality := range graph.Modalities {
		inputs := g.Where(func(c Cell) bool { return c.Senses(modality) })
		if len(inputs) == 0 {
			continue
		}
		reach, reached := Reach{Cells: len(inputs)}, graph.Reached(plain.Signs(), g.Edges, inputs)
		for _, i := range plain.WithRole(graph.Readout) {
			if reached[i] {
				reach.DescendingReached++
			}
		}
		reaches[modality] = reach
	}
	return reaches
}
