// Package tables makes a graph from other people's tables: edge lists, labelled matrices, GraphML and our own exports.
//
//   - [Import] does it, by some [Options], and gives a [Report] of what it understood, assumed and dropped.
//   - [Transmitter] is the rule for signs, and [CheckCopies] and [SumRows] those for repeated rows. Package malecns,
//     which extracts the fly's circuit by a recipe, shares them.
//
// It works on bytes in memory as well as on files, and runs in the browser.
package tables

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// Limits of what is read, before any cut. FlyWire has 139,255 cells, and MaleCNS 26 million rows among annotated ones.
const (
	maxCells      = 2_000_000
	maxRows       = 32_000_000
	maxColumns    = 200
	maxLabelBytes = 200
)

// Values of [Options.Copies], and the [Options.Weight] that counts each row as one contact.
const (
	AddCopies  = "add"
	DropCopies = "drop"
	NoWeight   = "none"
)

// Options say what the tables do not. The zero value suits the known forms. Messages name each by its flag in
// connectome import.
type Options struct {
	// Pre, Post and Weight name columns of the edges, and ID that of the cells, where their headers are not known.
	// Numbers count columns from 1, in a table with no header.
	Pre, Post, Weight, ID string
	// Where keeps the rows that pass every query. One that names a column of the cells must hold at both ends.
	Where           []graph.Query
	Inputs, Outputs graph.Query
	// Signs gives transmitters other signs than [Transmitter] does.
	Signs map[string]int
	// Scale multiplies the weights, which are then rounded. With 0 they must be whole already.
	Scale float64
	// MinContacts drops the weaker edges, after rows are summed.
	MinContacts int
	// Strongest cuts out so many cells.
	Strongest int
	// Transpose reads a matrix as column onto row.
	Transpose bool
	// Copies says what to do with rows that are exact copies, which may otherwise be refused.
	Copies string
	// Name and Credit are for reports.
	Name, Credit string
	// Progress, if set, is told how much of the edges has been read, from 0 to 1.
	Progress func(share float64)
}

func (o Options) check() error {
	switch {
	case o.Strongest != 0 && (o.Strongest < 2 || o.Strongest > graph.MaxCells):
		return fmt.Errorf("--strongest must be from 2 to %d, not %d", graph.MaxCells, o.Strongest)
	case !(o.Scale >= 0 && o.Scale <= 1e12):
		return fmt.Errorf("--scale must be a positive number, not %v", o.Scale)
	case o.MinContacts < 0:
		return fmt.Errorf("--min-contacts must not be negative, as %d is", o.MinContacts)
	case o.Copies != "" && o.Copies != AddCopies && o.Copies != DropCopies:
		return fmt.Errorf("--copies must be %s or %s, not %.40q", AddCopies, DropCopies, o.Copies)
	}
	for name, sign := range o.Signs {
		if sign < -1 || sign > 1 {
			return fmt.Errorf("--signs must give %.40q -1, 0 or 1, not %d", name, sign)
		}
	}
	return nil
}

// An importer gathers cells and rows from the tables.
type importer struct {
	Options
	report Report
	cells  *roster
	// rows number their cells as the roster does.
	rows     []Row
	weighted bool
	ids      columns.IDCheck
	source   string
	// inherited is what a circuit file said of itself.
	inherited graph.About
}

// Import makes a graph from a file of edges and any tables of cells. The result depends on neither their form nor
// the order of their rows. With an error, the report holds as much as was understood.
func Import(ctx context.Context, edges columns.File, cells []columns.File, o Options) (*graph.Graph, Report, error) {
	im := &importer{Options: o, cells: newRoster(), weighted: true}
	made, err := im.run(ctx, edges, cells)
	return made, im.report, err
}

func (im *importer) run(ctx context.Context, edges columns.File, cells []columns.File) (*graph.Graph, error) {
	if err := im.check(); err != nil {
		return nil, err
	}
	for _, file := range cells {
		table, err := file.Open(spellings(im.ID, idNames))
		if err == nil {
			err = im.readCells(ctx, file.Name, table, im.ID)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
	}
	im.source = "Imported from " + baseName(edges.Name)
	if err := im.readEdges(ctx, edges); err != nil {
		return nil, fmt.Errorf("%s: %w", edges.Name, err)
	}
	kept, links, err := im.assemble()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", edges.Name, err)
	}
	return im.finish(kept, links)
}

func (im *importer) readEdges(ctx context.Context, file columns.File) error {
	form, err := file.Form()
	if err != nil {
		return err
	}
	switch form {
	case columns.XML:
		return im.readGraphML(ctx, file)
	case columns.JSON:
		return im.readCircuit(ctx, file)
	}
	table, err := file.Open(slices.Concat(spellings(im.Pre, PreNames), spellings(im.Post, PostNames)))
	if err != nil {
		return err
	}
	if im.looksLikeMatrix(table) {
		return im.readMatrix(ctx, file.Name, table)
	}
	return im.readEdgeList(ctx, file.Name, table)
}

// spellings is the name that an option gives a column, or else the known ones.
func spellings(option string, known []string) []string {
	if option != "" {
		return []string{option}
	}
	return known
}

// assemble turns the rows into edges among the cells that stay.
func (im *importer) assemble() ([]graph.Cell, []graph.Edge, error) {
	if len(im.rows) == 0 {
		return nil, nil, errors.New("there are no edges")
	}
	if im.Scale != 0 {
		im.report.assume("Weights are multiplied by %v and rounded", im.Scale)
	}
	if err := im.sumRows(); err != nil {
		return nil, nil, err
	}
	order, err := im.cellsKept()
	if err != nil {
		return nil, nil, err
	}
	cells, err := im.describeCells(order)
	if err != nil {
		return nil, nil, err
	}
	place := make([]int, len(im.cells.all))
	for i, cell := range order {
		place[cell] = i
	}
	edges := make([]graph.Edge, len(im.rows))
	for i, row := range im.rows {
		edges[i] = graph.Edge{place[row.Pre], place[row.Post], int(row.Contacts)}
	}
	im.rows = nil
	return cells, edges, nil
}

func (im *importer) sumRows() error {
	// Numbering cells by id first makes every later sum independent of the order of the rows.
	place := im.cells.sort()
	for i, row := range im.rows {
		im.rows[i].Pre, im.rows[i].Post = int64(place[row.Pre]), int64(place[row.Post])
	}
	SortRows(im.rows)
	copies, err := CheckCopies(im.rows, im.weighted, func(i int64) string { return im.cells.all[i].id })
	switch {
	case copies > 0 && im.Copies == DropCopies:
		im.rows = slices.Compact(im.rows)
		im.report.drop("%s that were exact copies of others", counted(copies, "row"))
	case err != nil && im.Copies != AddCopies:
		return fmt.Errorf("%w Say which with --copies drop or --copies add", err)
	case copies > 0 && im.weighted:
		im.report.assume("Rows that are exact copies of others (%d) are separate connections", copies)
	}
	rows := len(im.rows)
	if im.rows = SumRows(im.rows); len(im.rows) < rows {
		im.report.assume("Rows for the same pair of cells, such as one for each region, are summed: %d rows give %s",
			rows, counted(len(im.rows), "edge"))
	}
	edges := len(im.rows)
	im.rows = slices.DeleteFunc(im.rows, func(row Row) bool { return int(row.Contacts) < im.MinContacts })
	if len(im.rows) == 0 {
		return fmt.Errorf("no edge has %d contacts: lower --min-contacts", im.MinContacts)
	} else if len(im.rows) < edges {
		im.report.drop("%s of fewer than %d contacts", counted(edges-len(im.rows), "edge"), im.MinContacts)
	}
	return nil
}

// finish chooses the ports, cuts the graph down if need be, and states what was assumed.
func (im *importer) finish(cells []graph.Cell, edges []graph.Edge) (*graph.Graph, error) {
	inputs, outputs := im.cells.resolve(im.Inputs), im.cells.resolve(im.Outputs)
	cells, about, err := graph.ChoosePorts(cells, im.inherited, inputs, outputs)
	if err != nil {
		return nil, err
	}
	if cells, edges, err = im.cut(cells, edges); err != nil {
		return nil, err
	}
	if len(edges) > graph.MaxEdges {
		return nil, fmt.Errorf("the graph has %d edges, over the limit of %d: raise --min-contacts, or use --strongest",
			len(edges), graph.MaxEdges)
	}
	made, err := graph.New(im.source, nil, cells, edges)
	if err != nil {
		return nil, err
	}
	im.report.noteIdle(made)
	im.report.Assumed = append(about.Assumptions, im.report.Assumed...)
	return made.WithAbout(graph.About{
		Name: cmp.Or(im.Name, about.Name), Credit: cmp.Or(im.Credit, about.Credit), Assumptions: im.report.statements(),
	}), nil
}
