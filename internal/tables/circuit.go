package tables

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// readCircuit takes in one of our circuit files, so that its ports, signs or size can be chosen afresh.
func (im *importer) readCircuit(ctx context.Context, file columns.File) error {
	text, _, err := file.Decoded()
	if err != nil {
		return err
	}
	data, err := io.ReadAll(io.LimitReader(text, jsonfile.MaxBytes+1))
	if err != nil {
		return err
	}
	circuit, err := graph.Parse(data)
	if err != nil {
		return err
	}
	im.source, im.inherited = circuit.Source, circuit.About
	// These are worked out again.
	im.inherited.Assumptions = slices.DeleteFunc(slices.Clone(circuit.Assumptions), func(old string) bool {
		return strings.HasPrefix(old, unsignedHeading) || strings.HasPrefix(old, UnreachableHeading)
	})
	fields, labels := graph.FieldColumns[1:], graph.LabelNames(circuit.Cells)
	nodes := newSheet(nodeHeader, orderName, hiddenField("soma"))
	for _, name := range fields {
		if slices.ContainsFunc(labels, func(label string) bool { return columns.Named(label, name) }) {
			name = hiddenField(name)
		}
		nodes.names = append(nodes.names, name)
	}
	nodes.names = append(nodes.names, labels...)
	seen := map[graph.ID]bool{}
	for i, cell := range circuit.Cells {
		if seen[cell.ID] {
			return fmt.Errorf("two cells have the id %.40q", cell.ID)
		}
		seen[cell.ID] = true
		row := []string{string(cell.ID), strconv.Itoa(i), ""}
		if cell.Soma != nil {
			row[2] = fmt.Sprint(*cell.Soma)
		}
		for _, name := range fields {
			row = append(row, cell.Field(name))
		}
		for _, name := range labels {
			row = append(row, cell.Labels[name])
		}
		nodes.rows = append(nodes.rows, row)
	}
	edges := newSheet(sourceHeader, targetHeader, WeightNames[0])
	for _, edge := range circuit.Edges {
		pre, post := circuit.Cells[edge.Pre()].ID, circuit.Cells[edge.Post()].ID
		edges.rows = append(edges.rows, []string{string(pre), string(post), strconv.Itoa(edge.Contacts())})
	}
	return im.readSheets(ctx, file.Name, "a circuit file", nodes, edges)
}
