package tables

import (
	"context"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/tables/columns"
)

// looksLikeMatrix is whether a table is worth trying as one: it has no edge list's header, and its first row is no
// edge. Its first row of values will tell for certain.
func (im *importer) looksLikeMatrix(table *columns.Table) bool {
	has := func(known []string) bool {
		return slices.ContainsFunc(table.Names, func(name string) bool { return columns.Named(name, known...) })
	}
	return im.Pre+im.Post+im.Weight == "" && len(table.Names) > 2 &&
		(table.Names[0] == "" || !isEdge(table.Names)) && (!has(PreNames) || !has(PostNames))
}

// A matrix is a labelled square table of weights, while it is read.
type matrix struct {
	*importer
	names []string
	// positions starts with that of the rows' labels, and cellOf gives the cell of each of the others.
	positions, cellOf []int
	// hasRow holds the cells that have a column.
	hasRow  map[int]bool
	leftOut map[int]bool
}

func (im *importer) readMatrix(ctx context.Context, file string, table *columns.Table) error {
	reading := im.report.begin(file, "a labelled matrix in "+table.Form)
	// Pandas puts its index last in Feather and Parquet.
	labels := max(0, slices.Index(table.Names, "__index_level_0__"))
	m := &matrix{im, table.Names, []int{labels}, []int{0}, map[int]bool{}, map[int]bool{}}
	filters, err := im.filters(nil, nil)
	if err != nil {
		return err
	}
	im.ids.Begin(file, table, labels)
	if err := m.readHeader(filters); err != nil {
		return err
	}
	err = table.Scan(ctx, m.positions, func(batch columns.Batch) error {
		for row := range batch.Len() {
			id, err := columns.ID(batch.Text(0, row))
			cell, known := im.cells.byID[id]
			switch seen, hasColumn := m.hasRow[cell]; {
			case reading.Rows == 0 && (!known || !hasColumn):
				reading.Form = table.Form
				return unknownColumns(table.Names)
			case err != nil:
				return fmt.Errorf("%s: the row's label %w", batch.Place(row), err)
			case !known || !hasColumn:
				return fmt.Errorf("%s: the matrix is not square: %.40q has a row but no column", batch.Place(row), id)
			case seen:
				return fmt.Errorf("%s: %.40q has two rows, but a matrix needs a header of ids and one row for each",
					batch.Place(row), id)
			}
			m.hasRow[cell], reading.Rows = true, reading.Rows+1
			if err := m.readRow(batch, row, cell); err != nil {
				return err
			}
		}
		return im.advance(batch)
	})
	if err != nil {
		return err
	}
	if reading.Rows < len(m.hasRow) {
		return fmt.Errorf("the matrix is not square, with %d rows under %d columns: is the file cut short?",
			reading.Rows, len(m.hasRow))
	}
	if im.Transpose {
		im.report.assume("Each column of the matrix sends to the rows")
	} else {
		im.report.assume("Each row of the matrix sends to the columns")
	}
	if err := im.reportFilters(filters, "cell"); err != nil {
		return err
	}
	return im.ids.End()
}

func (m *matrix) readHeader(filters []*filter) error {
	for position, name := range m.names {
		if position == m.positions[0] || name == "" {
			continue
		}
		cell, err := m.cells.find(name, &m.ids, 0)
		if err != nil {
			return fmt.Errorf("the label of column %d %w", position+1, err)
		}
		if _, twice := m.hasRow[cell]; twice {
			return fmt.Errorf("two columns are named %.40q: if this is a matrix, it needs a header of ids", name)
		}
		m.positions, m.cellOf, m.hasRow[cell] = append(m.positions, position), append(m.cellOf, cell), false
		m.leftOut[cell] = slices.ContainsFunc(filters, func(f *filter) bool {
			passes := f.passesCell(m.cells, name)
			f.passed = f.passed || passes
			return !passes
		})
		m.cells.all[cell].declared = !m.leftOut[cell]
	}
	return nil
}

func (m *matrix) readRow(batch columns.Batch, row, cell int) error {
	for column := 1; column < len(m.positions); column++ {
		text := batch.Text(column, row)
		if text == "0" || text == "0.0" || text == "" {
			continue
		}
		contacts, err := m.contacts(text)
		if err != nil {
			return fmt.Errorf("%s: the weight under %.40q %w", batch.Place(row), m.names[m.positions[column]], err)
		}
		pre, post := cell, m.cellOf[column]
		if m.Transpose {
			pre, post = post, pre
		}
		if contacts != 0 && !m.leftOut[pre] && !m.leftOut[post] {
			m.addRow(pre, post, contacts, float64(contacts), 0)
		}
	}
	return nil
}
