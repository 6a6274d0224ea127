package malecns

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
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
	// Ids are written as JSON numbers, which are exact up to here.
	maxBodyID = 1 << 53
)

// A body is an annotated cell. Null labels are "".
type body struct {
	id          int64
	labels      [somaSide + 1]string
	soma        *[3]float64
	transmitter string
}

func (b *body) descending() bool { return b.labels[superclass] == "descending_neuron" }

// sign is +1 for an excitatory transmitter, −1 for an inhibitory one, and 0 for the rest.
func (b *body) sign() int {
	switch b.transmitter {
	case "acetylcholine":
		return 1
	case "gaba", "glutamate":
		return -1
	}
	return 0
}

// cell is the body as a graph file holds it.
func (b *body) cell(role string, modality *string) graph.Cell {
	nullable := func(column int) *string {
		if b.labels[column] == "" {
			return nil
		}
		return new(b.labels[column])
	}
	return graph.Cell{
		ID: graph.IDOf(b.id), Type: nullable(cellType), Class: nullable(class), Superclass: nullable(superclass), Side: nullable(somaSide),
		Soma: b.soma, Transmitter: b.transmitter, Sign: b.sign(), Role: role, Modality: modality,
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

// readBodies reads the annotations, which must have the needed columns, and each cell's transmitter.
func (t Tables) readBodies(ctx context.Context, needed ...int) (bodies, error) {
	wanted := make([]columns.Column, len(annotationColumns))
	for column, name := range annotationColumns {
		wanted[column] = columns.Column{Name: name, Optional: column != bodyID && !slices.Contains(needed, column)}
	}
	all := bodies{}
	err := scanKeyed(ctx, t.Paths[annotationsTable], wanted, func(id int64, batch columns.Batch, row int) (err error) {
		switch {
		case id < 0 || id > maxBodyID:
			return fmt.Errorf("bodyId %d is out of range", id)
		case all[id] != nil:
			return fmt.Errorf("bodyId %d is listed twice", id)
		case len(all) == maxBodies:
			return fmt.Errorf("the table is over the limit of %d cells", maxBodies)
		}
		all[id], err = readBody(id, batch, row)
		return err
	})
	if err != nil {
		return nil, err
	}
	return all, all.readTransmitters(ctx, t.Paths[transmittersTable])
}

// scanKeyed visits each row of a table whose first wanted column is an id.
func scanKeyed(ctx context.Context, path string, wanted []columns.Column, visit func(id int64, batch columns.Batch, row int) error) error {
	return columns.Scan(ctx, path, wanted, func(batch columns.Batch) error {
		ids, err := batch.Integers(0)
		if err != nil {
			return err
		}
		for row, id := range ids {
			if err := visit(id, batch, row); err != nil {
				return fmt.Errorf("%s: %w", batch.Place(row), err)
			}
		}
		return nil
	})
}

func readBody(id int64, batch columns.Batch, row int) (cell *body, err error) {
	cell = &body{id: id, transmitter: unknownTransmitter}
	for column := cellType; column <= somaSide; column++ {
		text := batch.Text(column, row)
		if len(text) > maxLabelBytes {
			return nil, fmt.Errorf("%s is over the limit of %d bytes", annotationColumns[column], maxLabelBytes)
		}
		cell.labels[column] = strings.Clone(text)
	}
	side := strings.ToUpper(cell.labels[somaSide])
	if !slices.Contains([]string{"", "L", "R", "M"}, side) {
		return nil, fmt.Errorf("somaSide must be L, R, M or empty, not %.40q", cell.labels[somaSide])
	}
	cell.labels[somaSide] = side
	cell.soma, err = parseLocation(batch.Text(somaLocation, row))
	return cell, err
}

// parseLocation reads a point as Arrow and JSON write it, [1,2,3], or as NumPy does, [1 2 3].
func parseLocation(text string) (*[3]float64, error) {
	fields := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("[](),; ", r) })
	if len(fields) == 0 {
		return nil, nil
	}
	var point [3]float64
	sound := len(fields) == len(point)
	for axis := 0; sound && axis < len(point); axis++ {
		value, err := strconv.ParseFloat(fields[axis], 64)
		point[axis], sound = value, err == nil && math.Abs(value) <= math.MaxInt32
	}
	if !sound {
		return nil, fmt.Errorf("somaLocation must be [x, y, z] or empty, not %.40q", text)
	}
	return &point, nil
}

const unknownTransmitter = "unknown"

// A name that is not known has no sign, so one with a stray mark in it must not pass for such a name.
var plainName = regexp.MustCompile(`^[a-z0-9_ -]{1,40}$`)

func (all bodies) readTransmitters(ctx context.Context, path string) error {
	const column = "consensus_nt"
	return scanKeyed(ctx, path, []columns.Column{{Name: "body"}, {Name: column}}, func(id int64, batch columns.Batch, row int) error {
		cell := all[id]
		if cell == nil {
			return nil
		}
		transmitter := strings.ToLower(batch.Text(1, row))
		if transmitter == "" {
			return nil
		}
		if !plainName.MatchString(transmitter) {
			return fmt.Errorf("%s must be a plain name such as acetylcholine, not %.40q", column, transmitter)
		}
		if cell.transmitter != unknownTransmitter && cell.transmitter != transmitter {
			return fmt.Errorf("body %d is listed twice, with different transmitters", id)
		}
		cell.transmitter = strings.Clone(transmitter)
		return nil
	})
}
