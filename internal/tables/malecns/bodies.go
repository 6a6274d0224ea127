package malecns

import (
	"context"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// The annotation columns that are read, in the order of annotationColumns.
const (
	bodyID = iota
	cellType
	class
	subclass
	superclass
	somaSide
	somaLocation
)

var annotationColumns = [...]string{"bodyId", "type", "class", "subclass", "superclass", "somaSide", "somaLocation"}

const (
	// The published table has 211,577 rows.
	maxBodies     = 2_000_000
	maxLabelBytes = 200
)

const descendingClass = "descending_neuron"

// A body is an annotated cell. Null labels are "".
type body struct {
	id          int64
	labels      [somaSide + 1]string
	soma        *[3]float64
	transmitter string
	sign        int
}

func (b *body) descending() bool { return b.labels[superclass] == descendingClass }

// cell is the body as a graph file holds it.
func (b *body) cell(role string, modality *string) graph.Cell {
	nullable := func(column int) *string {
		if b.labels[column] == "" {
			return nil
		}
		return new(b.labels[column])
	}
	return graph.Cell{
		ID: graph.IDOf(b.id), Type: nullable(cellType), Class: nullable(class),
		Superclass: nullable(superclass), Side: nullable(somaSide),
		Soma: b.soma, Transmitter: b.transmitter, Sign: b.sign, Role: role, Modality: modality,
	}
}

// bodies holds the annotated cells by id.
type bodies map[int64]*body

// where lists the ids of the cells that pass a test, in ascending order.
func (all bodies) where(passes func(*body) bool) []int64 {
	var ids []int64
	for id, cell := range all {
		if passes(cell) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// readBodies reads the annotations, which must have the needed columns, and each cell's transmitter. A label that
// differs only in case or spacing from one that the pools name takes their spelling.
func (r *reader) readBodies(ctx context.Context, pools []*Pool, needed ...int) (bodies, error) {
	wanted := make([]column, len(annotationColumns))
	for i, name := range annotationColumns {
		wanted[i] = column{names: []string{name}, optional: i != bodyID && !slices.Contains(needed, i)}
	}
	all, spellings := bodies{}, newSpellings(pools)
	err := r.scanKeyed(ctx, annotationsTable, wanted, func(id int64, batch columns.Batch, row int) (err error) {
		switch {
		case id < 0:
			return fmt.Errorf("bodyId %d is out of range", id)
		case all[id] != nil:
			return fmt.Errorf("bodyId %d is listed twice", id)
		case len(all) == maxBodies:
			return fmt.Errorf("the table is over the limit of %d cells", maxBodies)
		}
		all[id], err = readBody(id, batch, row, spellings)
		return err
	})
	if err != nil {
		return nil, err
	}
	return all, r.readTransmitters(ctx, all)
}

// scanKeyed visits each row of a table whose first wanted column is an id.
func (r *reader) scanKeyed(
	ctx context.Context, table int, wanted []column, visit func(id int64, batch columns.Batch, row int) error,
) error {
	return r.scan(ctx, table, wanted, 1, func(batch columns.Batch, ids [][]int64, _ int) error {
		for row, id := range ids[0] {
			if err := visit(id, batch, row); err != nil {
				return fmt.Errorf("%s: %w", batch.Place(row), err)
			}
		}
		return nil
	})
}

var sides = map[string]string{"": "", "l": "L", "left": "L", "r": "R", "right": "R", "m": "M", "middle": "M"}

func readBody(id int64, batch columns.Batch, row int, spellings spellings) (cell *body, err error) {
	cell = &body{id: id, transmitter: tables.UnknownTransmitter}
	for column := cellType; column <= somaSide; column++ {
		text := batch.Text(column, row)
		if len(text) > maxLabelBytes {
			return nil, fmt.Errorf("%s is over the limit of %d bytes", annotationColumns[column], maxLabelBytes)
		}
		cell.labels[column] = spellings.of(column, text)
	}
	side, known := sides[graph.Fold(cell.labels[somaSide])]
	if !known {
		return nil, fmt.Errorf("somaSide must be L, R, M or empty, not %.40q", cell.labels[somaSide])
	}
	cell.labels[somaSide] = side
	if cell.soma, err = columns.Point(batch.Text(somaLocation, row)); err != nil {
		return nil, fmt.Errorf("somaLocation %w", err)
	}
	return cell, nil
}

func (r *reader) readTransmitters(ctx context.Context, all bodies) error {
	wanted := []column{{names: []string{"body", "bodyId"}}, {names: []string{"consensus_nt"}}}
	return r.scanKeyed(ctx, transmittersTable, wanted, func(id int64, batch columns.Batch, row int) error {
		cell := all[id]
		if cell == nil || batch.Text(1, row) == "" {
			return nil
		}
		transmitter, sign, err := tables.Transmitter(batch.Text(1, row))
		if err != nil {
			return fmt.Errorf("consensus_nt %w", err)
		}
		if cell.transmitter != tables.UnknownTransmitter && cell.transmitter != transmitter {
			return fmt.Errorf("body %d is listed twice, with different transmitters", id)
		}
		cell.transmitter, cell.sign = transmitter, sign
		return nil
	})
}
