package tables

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// idNames are the headers of a cell's id, in order of preference.
var idNames = []string{
	"bodyId", "root_id", "pt_root_id", "body", "id", "cell_id", "neuron_id", "skeleton_id", "skid", "node", "name",
	"cell", "neuron",
}

// A roster holds every cell that a table has named, with what the tables say of it.
type roster struct {
	all    []entry
	byID   map[string]int
	labels []*label
	// idHeaders are the names under which tables of cells gave ids.
	idHeaders []string
}

type entry struct {
	id string
	// values go with the roster's labels, and may stop short of them.
	values []string
	// listed is whether a table of cells has it, and declared whether it stays without an edge, as a matrix's do.
	listed, declared bool
	// sends records the signs of its weights.
	sends struct{ positive, negative bool }
	// votes counts its contacts by the transmitter that each row names.
	votes []vote
}

type vote struct {
	transmitter string
	contacts    int
}

// A label is a column that describes cells.
type label struct {
	name  string
	index int
	// fault says why it cannot be kept.
	fault string
}

func newRoster() *roster { return &roster{byID: map[string]int{}} }

// find numbers the cell with an id, adding it if it is new. End says which of the checked columns it is from.
func (r *roster) find(text string, check *columns.IDCheck, end int) (int, error) {
	if cell, known := r.byID[text]; known {
		return cell, nil
	}
	id, err := columns.ID(text)
	if cell, known := r.byID[id]; err != nil || known {
		return cell, err
	}
	switch {
	case len(id) > maxLabelBytes:
		return 0, fmt.Errorf("is over the limit of %d bytes", maxLabelBytes)
	case !utf8.ValidString(id):
		return 0, fmt.Errorf("%.40q %s", id, notUTF8)
	case len(r.all) == maxCells:
		return 0, fmt.Errorf("is over the limit of %d cells: %s", maxCells, narrowByCells)
	}
	if number, ok := graph.ID(id).Number(); ok {
		if err := check.See(end, number); err != nil {
			return 0, fmt.Errorf("cannot be trusted: %w", err)
		}
	}
	id = strings.Clone(id)
	r.byID[id], r.all = len(r.all), append(r.all, entry{id: id})
	return len(r.all) - 1, nil
}

const (
	notUTF8       = "is not UTF-8: save the table as CSV UTF-8"
	narrowByCells = "keep to annotated cells with --cells FILE and a query such as --where 'superclass=*'"
)

// lookUp finds the first of some labels that a table has given, or nil.
func (r *roster) lookUp(names ...string) *label {
	for _, name := range names {
		if i := slices.IndexFunc(r.labels, func(l *label) bool { return columns.Named(l.name, name) }); i >= 0 {
			return r.labels[i]
		}
	}
	return nil
}

// declare finds a label, adding it if it is new.
func (r *roster) declare(name string) *label {
	if known := r.lookUp(name); known != nil {
		return known
	}
	r.labels = append(r.labels, &label{name: strings.ToValidUTF8(name, "?"), index: len(r.labels)})
	return r.labels[len(r.labels)-1]
}

// value is "" if there is no such label.
func (e *entry) value(l *label) string {
	if l == nil || l.index >= len(e.values) {
		return ""
	}
	return e.values[l.index]
}

// set gives a cell a value. Two values in a column that shapes the graph are an error, and spoil any other column.
func (r *roster) set(cell int, l *label, value string) error {
	e := &r.all[cell]
	old := e.value(l)
	switch {
	case value == old || value == "" || l.fault != "":
	case len(value) > maxLabelBytes:
		l.fault = fmt.Sprintf("has values of over %d bytes", maxLabelBytes)
	case !utf8.ValidString(value):
		return fmt.Errorf("%s %.40q %s", l.name, value, notUTF8)
	case old == "" || sameValue(l, old, value):
		e.values = append(e.values, make([]string, max(0, len(r.labels)-len(e.values)))...)
		if old == "" || value < old { // the same spelling wins in any order of rows
			e.values[l.index] = strings.Clone(value)
		}
	case columns.Named(l.name, shapingNames...):
		return fmt.Errorf("the cell %.40s has both %.40q and %.40q as its %s", e.id, old, value, l.name)
	default:
		l.fault = "gives one cell several values"
	}
	return nil
}

func sameValue(l *label, a, b string) bool {
	if graph.Fold(a) == graph.Fold(b) {
		return true
	}
	if columns.Named(l.name, transmitterNames...) {
		a, _, _ = Transmitter(a)
		b, _, _ = Transmitter(b)
	}
	return a == b
}

// sort orders the cells by id, or as our own exports had them, and gives each one's new place by its old.
func (r *roster) sort() []int {
	order, rank, stated := make([]int, len(r.all)), make([]int, len(r.all)), r.lookUp(orderName)
	for i := range order {
		order[i] = i
		rank[i], _ = strconv.Atoi(r.all[i].value(stated))
	}
	slices.SortFunc(order, func(a, b int) int {
		if rank[a] != rank[b] {
			return rank[a] - rank[b]
		}
		return graph.ID(r.all[a].id).Compare(graph.ID(r.all[b].id))
	})
	sorted, place := make([]entry, len(order)), make([]int, len(order))
	for i, old := range order {
		sorted[i], place[old] = r.all[old], i
	}
	r.all, r.byID = sorted, nil
	return place
}

// resolve lets a query name the ids by the header that a table gave them.
func (r *roster) resolve(query graph.Query) graph.Query {
	if !query.IsZero() && columns.Named(query.Column, r.idHeaders...) && r.lookUp(query.Column) == nil {
		query.Column = "id"
	}
	return query
}

// readCells takes in a table with a row for each cell.
func (im *importer) readCells(ctx context.Context, file string, table *columns.Table, idName string) error {
	reading := im.report.begin(file, "cells in "+table.Form)
	id, err := locateID(table.Names, idName)
	if err != nil {
		return err
	}
	im.cells.idHeaders = append(im.cells.idHeaders, table.Names[id])
	reading.Columns = []Column{{table.Names[id], "id"}}
	positions, labels := []int{id}, []*label{nil}
	for position, name := range table.Names {
		// In a table of cells, a column called index may well be a label.
		if position == id || columns.IsRowNumber(name) && (position == 0 || !columns.Named(name, "index", "x")) {
			continue
		}
		positions, labels = append(positions, position), append(labels, im.cells.declare(name))
		reading.Columns = append(reading.Columns, Column{name, "label"})
	}
	im.ids.Begin(file, table, id)
	err = table.Scan(ctx, positions, func(batch columns.Batch) error {
		reading.Rows += batch.Len()
		for row := range batch.Len() {
			cell, err := im.cells.find(batch.Text(0, row), &im.ids, 0)
			if err != nil {
				return fmt.Errorf("%s: %s %w", batch.Place(row), table.Names[id], err)
			}
			im.cells.all[cell].listed = true
			for column := 1; column < len(labels); column++ {
				if err := im.cells.set(cell, labels[column], batch.Text(column, row)); err != nil {
					return fmt.Errorf("%s: %w", batch.Place(row), err)
				}
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return im.ids.End()
}

func locateID(names []string, option string) (int, error) {
	if len(names) > maxColumns {
		return 0, fmt.Errorf("the table has %d columns, over the limit of %d", len(names), maxColumns)
	}
	// Another table of cells may be the one that the option is for.
	for _, name := range slices.Concat(spellings(option, nil), idNames) {
		if position, err := columns.Locate(names, name); err != nil || position != columns.Absent {
			return position, err
		}
	}
	if names[0] == "" { // a data frame indexed by id
		return 0, nil
	}
	return 0, errors.New("no column is known to hold the cells' ids: " +
		"name one of " + columns.Listing(names) + " with --id")
}
