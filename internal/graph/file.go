package graph

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// Limits of a graph, about fifty times the measured circuit's cells.
const (
	MaxCells    = lanes.MaxRows
	MaxReadouts = 1024
	MaxEdges    = jsonfile.MaxItems
	MaxContacts = 1_000_000_000
)

// Counts sums a circuit up.
type Counts struct {
	Cells        int            `json:"cells"`
	Edges        int            `json:"edges"`
	Contacts     int            `json:"contacts"`
	Inputs       int            `json:"inputs"`
	Bridges      int            `json:"bridges"`
	Readouts     int            `json:"readouts"`
	Transmitters map[string]int `json:"neurotransmitters"`
}

type file struct {
	About
	Source    string            `json:"source,omitempty"`
	Selection map[string]string `json:"selection,omitempty"`
	// Counts and Reachability are written for people, and worked out afresh on reading.
	Counts       any      `json:"counts,omitempty"`
	Reachability any      `json:"reachability,omitempty"`
	Channels     []string `json:"channels"`
	Cells        []Cell   `json:"cells"`
	Edges        []Edge   `json:"edges"`
}

// Parse reads a circuit file.
func Parse(data []byte) (*Graph, error) {
	var f file
	if err := jsonfile.Read(data, jsonfile.Circuit, &f); err != nil {
		return nil, err
	}
	if !slices.Equal(f.Channels, Channels) {
		return nil, errors.New("the circuit's channels must be up, right, down, left")
	}
	c, err := New(f.Source, f.Selection, f.Cells, f.Edges)
	if err != nil {
		return nil, err
	}
	c.About, c.fileSHA256 = f.About, fmt.Sprintf("%x", sha256.Sum256(data))
	return c, nil
}

// Encode writes the circuit's file.
func (c *Graph) Encode() ([]byte, error) {
	return json.Marshal(file{c.About, c.Source, c.Selection, c.Counts(), c.Reachability(), Channels, c.Cells, c.Edges})
}

// Counts counts the circuit's parts.
func (c *Graph) Counts() Counts {
	counts := Counts{
		Cells: len(c.Cells), Edges: len(c.Edges), Transmitters: map[string]int{},
		Inputs: len(c.WithRole(Input)), Bridges: len(c.WithRole(Bridge)), Readouts: len(c.WithRole(Readout)),
	}
	for _, cell := range c.Cells {
		counts.Transmitters[cell.Transmitter]++
	}
	for _, edge := range c.Edges {
		counts.Contacts += edge.Contacts()
	}
	return counts
}

// Reachability counts the readout cells that each sense with cells reaches, under keys like "food/up".
// Inputs that are tied to no sense count together, under "input".
func (c *Graph) Reachability() map[string]int {
	driven := map[string][]int{}
	for _, i := range c.WithRole(Input) {
		name := Input
		if cell := c.Cells[i]; cell.Sense() >= 0 {
			name = *cell.Modality + "/" + *cell.Channel
		}
		driven[name] = append(driven[name], i)
	}
	counts := map[string]int{}
	for name, cells := range driven {
		reached := Reached(c.Signs(), c.Edges, cells)
		counts[name] = len(slices.DeleteFunc(c.WithRole(Readout), func(i int) bool { return !reached[i] }))
	}
	return counts
}

// CheckEdges reports the first edge that does not fit a graph of so many cells.
func CheckEdges(edges []Edge, cells int) error {
	if len(edges) > MaxEdges {
		return fmt.Errorf("the graph has %d edges, over the limit of %d", len(edges), MaxEdges)
	}
	for i, edge := range edges {
		if min(edge.Pre(), edge.Post()) < 0 || max(edge.Pre(), edge.Post()) >= cells {
			return fmt.Errorf("edges[%d] joins cells %d and %d, but the cells run from 0 to %d",
				i, edge.Pre(), edge.Post(), cells-1)
		}
		if edge.Contacts() < 1 || edge.Contacts() > MaxContacts {
			return fmt.Errorf("edges[%d] must have 1 to %d contacts, not %d", i, MaxContacts, edge.Contacts())
		}
	}
	return nil
}
