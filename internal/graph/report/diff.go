package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
)

// A Difference lists what changes from one graph to another. Cells are matched by bodyId.
type Difference struct {
	// SameDigest is whether a readout trained on one graph plays on the other.
	SameDigest  bool         `json:"same_digest"`
	SharedCells int          `json:"shared_cells"`
	Cells       []CellChange `json:"cells"`
	// Edges covers pairs of shared cells; the other edges come and go with their cells.
	Edges []EdgeChange `json:"edges"`
}

// A CellChange gives a cell's part in each graph, or "" where it is absent.
type CellChange struct {
	ID graph.ID `json:"bodyId"`
	A  string   `json:"a"`
	B  string   `json:"b"`
}

// An EdgeChange gives a pair's contacts in each graph.
type EdgeChange struct {
	Pre  graph.ID `json:"pre"`
	Post graph.ID `json:"post"`
	A    int      `json:"a"`
	B    int      `json:"b"`
}

// parts describes each cell by bodyId: "LC4 L input threat/up sign +1".
func (g Graph) parts() (map[graph.ID]string, error) {
	parts := map[graph.ID]string{}
	for _, cell := range g.plain.Cells {
		if parts[cell.ID] != "" {
			return nil, fmt.Errorf("two cells have the bodyId %.40q, so cells cannot be matched", cell.ID)
		}
		sense := strings.Trim(cell.Column("modality")+"/"+cell.Column("channel"), "/")
		part := fmt.Sprintf("%s %s %s %s sign %+d", cell.Column("type"), cell.Column("side"), cell.Role, sense,
			cell.Sign)
		parts[cell.ID] = strings.Join(strings.Fields(part), " ")
	}
	return parts, nil
}

// Diff compares two graphs.
func Diff(a, b Graph) (Difference, error) {
	d := Difference{SameDigest: a.digest == b.digest, Cells: []CellChange{}, Edges: []EdgeChange{}}
	before, err := a.parts()
	if err != nil {
		return d, fmt.Errorf("in the first graph, %w", err)
	}
	after, err := b.parts()
	if err != nil {
		return d, fmt.Errorf("in the second graph, %w", err)
	}
	shared := func(id graph.ID) bool { return before[id] != "" && after[id] != "" }
	either := maps.Clone(before)
	maps.Copy(either, after)
	for _, id := range slices.SortedFunc(maps.Keys(either), graph.ID.Compare) {
		if shared(id) {
			d.SharedCells++
		}
		if before[id] != after[id] {
			d.Cells = append(d.Cells, CellChange{id, before[id], after[id]})
		}
	}
	contacts := map[[2]graph.ID][2]int{}
	for which, circuit := range []*graph.Graph{a.plain, b.plain} {
		for _, edge := range circuit.Edges {
			if pair := [2]graph.ID{circuit.Cells[edge.Pre()].ID, circuit.Cells[edge.Post()].ID}; shared(pair[0]) &&
				shared(pair[1]) {
				both := contacts[pair]
				both[which] = edge.Contacts()
				contacts[pair] = both
			}
		}
	}
	for pair, both := range contacts {
		if both[0] != both[1] {
			d.Edges = append(d.Edges, EdgeChange{pair[0], pair[1], both[0], both[1]})
		}
	}
	slices.SortFunc(d.Edges, func(x, y EdgeChange) int { return cmp.Or(x.Pre.Compare(y.Pre), x.Post.Compare(y.Post)) })
	return d, nil
}

// WriteText writes a line for each change, and then a summary.
func (d Difference) WriteText(out io.Writer) error {
	var text strings.Builder
	var removed, added int
	for _, cell := range d.Cells {
		switch {
		case cell.B == "":
			removed++
			fmt.Fprintf(&text, "- cell %s: %s\n", printable(string(cell.ID)), printable(cell.A))
		case cell.A == "":
			added++
			fmt.Fprintf(&text, "+ cell %s: %s\n", printable(string(cell.ID)), printable(cell.B))
		default:
			fmt.Fprintf(&text, "~ cell %s: %s, now %s\n", printable(string(cell.ID)), printable(cell.A),
				printable(cell.B))
		}
	}
	for _, edge := range d.Edges {
		fmt.Fprintf(&text, "~ edge %s -> %s: %d contacts, now %d\n", printable(string(edge.Pre)),
			printable(string(edge.Post)), edge.A, edge.B)
	}
	fmt.Fprintf(&text, "cells: %d removed, %d added, %d shared, of which %d changed\nedges between shared "+
		"cells: %d changed\n",
		removed, added, d.SharedCells, len(d.Cells)-removed-added, len(d.Edges))
	switch {
	case d.SameDigest:
		text.WriteString("The digests are equal: a checkpoint for one plays on the other.\n")
	case len(d.Cells)+len(d.Edges) == 0:
		text.WriteString("The digests differ, as they do when only the order of the cells does: checkpoints do " +
			"not carry over.\n")
	default:
		text.WriteString("The digests differ: checkpoints do not carry over.\n")
	}
	_, err := io.WriteString(out, text.String())
	return err
}
