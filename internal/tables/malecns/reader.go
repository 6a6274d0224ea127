package malecns

import (
	"context"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/tables/arrowfile"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// A reader reads the tables for one extraction, and checks that none has ids too coarse for the others'.
type reader struct {
	Tables
	ids columns.IDCheck
}

// A column is wanted under any of its names. An absent optional one reads as nulls.
type column struct {
	names    []string
	optional bool
}

// A visitor is given a batch, its columns of ids as numbers, and how many columns it has.
type visitor func(batch columns.Batch, ids [][]int64, width int) error

// scan visits the wanted columns of a table, of which the first few hold ids. The weights' other columns follow them.
func (r *reader) scan(ctx context.Context, which int, wanted []column, idColumns int, visit visitor) error {
	file, closer, err := arrowfile.Open(r.Paths[which])
	if err != nil {
		return err
	}
	defer closer.Close()
	table, positions, err := open(file, wanted, which == weightsTable)
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	r.ids.Begin(Releases[which].Table, table, positions[:idColumns]...)
	ids := make([][]int64, idColumns)
	err = table.Scan(ctx, positions, func(batch columns.Batch) (err error) {
		for i := range ids {
			if ids[i], err = columns.Integers(batch, i, table.Names[positions[i]]); err != nil {
				return err
			}
			if err := r.ids.See(i, ids[i]...); err != nil {
				return err
			}
		}
		return visit(batch, ids, len(positions))
	})
	if err == nil {
		err = r.ids.End()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	return nil
}

func open(file columns.File, wanted []column, withOthers bool) (table *columns.Table, positions []int, err error) {
	var expected []string
	for _, column := range wanted {
		expected = append(expected, column.names...)
	}
	if table, err = file.Open(expected); err != nil {
		return nil, nil, err
	}
	for _, column := range wanted {
		// The published name wins over another spelling.
		position, err := columns.Locate(table.Names, column.names[0])
		if err == nil && position == columns.Absent {
			position, err = columns.Locate(table.Names, column.names...)
		}
		if err != nil {
			return nil, nil, err
		}
		if position == columns.Absent && !column.optional {
			return nil, nil, fmt.Errorf("there is no column %s among %s", column.names[0], columns.Listing(table.Names))
		}
		positions = append(positions, position)
	}
	for position, name := range table.Names {
		if withOthers && !slices.Contains(positions, position) && !columns.IsRowNumber(name) {
			positions = append(positions, position)
		}
	}
	return table, positions, nil
}
