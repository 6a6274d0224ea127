package tables

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// A kind is what a row's type says of it.
type kind int

const (
	directed kind = iota
	undirected
	gapJunction
)

func kindOf(text string) kind {
	switch name := graph.FoldName(text); {
	case name == "undirected" || name == "mutual":
		return undirected
	case strings.HasPrefix(name, "electric"), strings.HasPrefix(name, "gap"), name == "ej", name == "gj":
		return gapJunction
	}
	return directed
}

// An edgeList is a table with a row for each edge, while it is read.
type edgeList struct {
	*importer
	layout
	names   []string
	filters []*filter
	// column gives a position's number in a batch.
	column []int
	labels []*label
	kindOf map[string]kind
	// keepsGaps is whether --where chooses among the kinds, which overrides dropping gap junctions.
	keepsGaps bool
	counts    [gapJunction + 1]int
	empty     int
}

func (im *importer) readEdgeList(ctx context.Context, file string, table *columns.Table) (err error) {
	reading := im.report.begin(file, "an edge list in "+table.Form)
	if im.Transpose {
		return errors.New("--transpose is for a matrix: to turn an edge list round, swap --pre and --post")
	}
	list := &edgeList{importer: im, kindOf: map[string]kind{}}
	if list.layout, err = im.findLayout(table); err != nil {
		return err
	}
	list.names, reading.Columns = table.Names, list.meanings(table.Names)
	if list.filters, err = im.filters(table.Names, list.pairs); err != nil {
		return err
	}
	positions := list.prepare()
	im.ids.Begin(file, table, list.pre, list.post)
	err = table.Scan(ctx, positions, func(batch columns.Batch) error {
		if reading.Rows == 0 && batch.Len() > 0 {
			if err := list.checkUnweighted(batch); err != nil {
				return err
			}
		}
		reading.Rows += batch.Len()
		for row := range batch.Len() {
			if err := list.add(batch, row); err != nil {
				return fmt.Errorf("%s: %w", batch.Place(row), err)
			}
		}
		return im.advance(batch)
	})
	if err != nil {
		return err
	}
	if err := im.reportFilters(list.filters, "row"); err != nil {
		return err
	}
	list.reportKinds()
	return im.ids.End()
}

// prepare gives the positions to scan: all of them, with those that are hashed first.
func (l *edgeList) prepare() []int {
	positions := slices.Clone(l.rest)
	l.column = make([]int, len(l.names))
	for position := range l.names {
		if l.column[position] = slices.Index(positions, position); l.column[position] < 0 {
			l.column[position], positions = len(positions), append(positions, position)
		}
	}
	for _, p := range l.pairs {
		l.labels = append(l.labels, l.cells.declare(p.name))
	}
	if l.modelWeight != columns.Absent {
		l.cells.declare(modelWeightName)
	}
	l.weighted = l.weight != columns.Absent
	l.keepsGaps = slices.ContainsFunc(l.filters, func(f *filter) bool {
		return len(f.positions) == 1 && slices.Contains(l.kinds, f.positions[0])
	})
	return positions
}

// checkUnweighted refuses to count each row as one contact while a column of numbers goes unused.
func (l *edgeList) checkUnweighted(batch columns.Batch) error {
	if l.weighted {
		return nil
	}
	for _, position := range l.rest {
		name := l.names[position]
		if l.Weight != NoWeight && isNumber(batch.Text(l.column[position], 0)) && !columns.Named(name, "id") {
			return fmt.Errorf("no column is known to hold the weights, but %.40q holds numbers: "+
				"name the right one with --weight, or count each row once with --weight %s", name, NoWeight)
		}
	}
	l.report.assume("Each row is one contact, since there are no weights")
	return nil
}

func (l *edgeList) add(batch columns.Batch, row int) error {
	text := func(position int) string { return batch.Text(l.column[position], row) }
	ids := [2]string{text(l.pre), text(l.post)}
	for _, f := range l.filters {
		if len(f.positions) == 0 && (!f.passesCell(l.cells, ids[0]) || !f.passesCell(l.cells, ids[1])) {
			return nil
		}
		for _, position := range f.positions {
			if !f.passes(text(position)) {
				return nil
			}
		}
		f.passed = true
	}
	rowKind := directed
	for _, position := range l.kinds {
		rowKind = max(rowKind, l.kind(text(position)))
	}
	if l.counts[rowKind]++; rowKind == gapJunction && !l.keepsGaps {
		return nil
	}
	var ends [2]int
	for end, position := range [2]int{l.pre, l.post} {
		var err error
		if ends[end], err = l.cells.find(ids[end], &l.ids, end); err != nil {
			return fmt.Errorf("%s %w", l.names[position], err)
		}
		for i, p := range l.pairs {
			if err := l.cells.set(ends[end], l.labels[i], text(p.positions[end])); err != nil {
				return err
			}
		}
	}
	contacts := int32(1)
	if l.weighted {
		weight := text(l.weight)
		if l.inBraces {
			weight = strings.TrimSuffix(weight, "}")
		}
		var err error
		if contacts, err = l.contacts(weight); err != nil {
			return fmt.Errorf("%s %w", l.names[l.weight], err)
		}
	}
	if contacts == 0 {
		l.empty++
		return nil
	}
	sender, sign := &l.cells.all[ends[0]], float64(contacts)
	if l.transmitter != columns.Absent {
		sender.vote(text(l.transmitter), int(max(contacts, -contacts)))
	}
	if l.modelWeight != columns.Absent {
		var err error
		if sign, err = strconv.ParseFloat(strings.Replace(text(l.modelWeight), ",", ".", 1), 64); err != nil {
			return fmt.Errorf("%s must be a number, not %.40q", modelWeightName, text(l.modelWeight))
		}
	}
	rest := HashRest(batch, row, 0, len(l.rest))
	l.addRow(ends[0], ends[1], contacts, sign, rest)
	if rowKind == undirected && ends[0] != ends[1] {
		l.addRow(ends[1], ends[0], contacts, sign, rest)
	}
	return nil
}

func (l *edgeList) kind(text string) kind {
	found, known := l.kindOf[text]
	if !known {
		if found = kindOf(text); len(l.kindOf) < valuesRemembered {
			l.kindOf[strings.Clone(text)] = found
		}
	}
	return found
}

func (l *edgeList) reportKinds() {
	if gaps := l.counts[gapJunction]; gaps > 0 && l.keepsGaps {
		l.report.assume("Gap junctions (%s) act as synapses, in the direction in which each is listed",
			counted(gaps, "row"))
	} else if gaps > 0 {
		l.report.drop("%s of gap junctions, which the model lacks", counted(gaps, "row"))
	}
	if l.counts[undirected] > 0 {
		l.report.assume("Undirected edges (%d) run both ways", l.counts[undirected])
	}
	if l.empty > 0 {
		l.report.drop("%s with a weight of 0", counted(l.empty, "row"))
	}
}

func (e *entry) vote(transmitter string, contacts int) {
	const mostSpellings = 32
	if i := slices.IndexFunc(e.votes, func(v vote) bool { return v.transmitter == transmitter }); i >= 0 {
		e.votes[i].contacts += contacts
	} else if transmitter != "" && len(e.votes) < mostSpellings {
		e.votes = append(e.votes, vote{strings.Clone(transmitter), contacts})
	}
}

// contacts reads a weight, and keeps its sign.
func (im *importer) contacts(text string) (int32, error) {
	weight, err := columns.Count(text)
	if im.Scale != 0 {
		// Weights that need scaling have fractions, so 1.250 is not a thousand and more.
		if fraction, fault := strconv.ParseFloat(text, 64); fault == nil && !math.IsNaN(fraction) {
			weight, err = fraction, nil
		}
		weight = math.Round(weight * im.Scale)
	}
	switch {
	case err != nil:
		return 0, err
	case weight != math.Trunc(weight):
		return 0, fmt.Errorf("%.40q is not a whole number of contacts: "+
			"to multiply the weights and round them, give a factor such as --scale 1000", text)
	case math.Abs(weight) > MaxWeight:
		return 0, fmt.Errorf("%.40q is over the limit of %d contacts: --scale can shrink the weights", text, MaxWeight)
	}
	return int32(weight), nil
}

func (im *importer) addRow(pre, post int, contacts int32, sign float64, rest uint32) {
	sends := &im.cells.all[pre].sends
	sends.positive, sends.negative = sends.positive || sign > 0, sends.negative || sign < 0
	im.rows = append(im.rows, Row{int64(pre), int64(post), max(contacts, -contacts), rest})
}

// advance reports progress after a batch, and holds the rows to their limit.
func (im *importer) advance(batch columns.Batch) error {
	if im.Progress != nil {
		im.Progress(batch.Done())
	}
	if len(im.rows) > maxRows {
		return fmt.Errorf("the table is over the limit of %d rows: %s", maxRows, narrowByCells)
	}
	return nil
}
