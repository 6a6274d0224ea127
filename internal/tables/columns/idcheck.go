package columns

import (
	"fmt"
	"slices"
)

// An IDCheck notices numeric ids that lost digits before they were saved, in tables that share their cells: in a
// column whose type is too narrow for the ids of any table, or in one whose long ids are all round.
type IDCheck struct {
	largest int64
	// narrow names the column with the least capacity, and is empty if none is narrow.
	narrow   string
	capacity int64
	// ends holds what has been seen of the present table's one or two columns of ids.
	ends [2]roundness
}

type roundness struct {
	name string
	// round holds some distinct long ids, which count only until one is seen that is exact.
	round []int64
	exact bool
}

// An id is round by a chance of 1 in 32 at most, so this many in a row happen once in a million tables.
const roundIDsRefused = 4

const savedAgain = "save the table again from its source, with ids as text or 64-bit integers"

// Begin starts on the one or two id columns of another table.
func (c *IDCheck) Begin(file string, table *Table, positions ...int) {
	c.ends = [2]roundness{}
	for end, position := range positions {
		c.ends[end].name = table.Names[position]
		if capacity := table.Capacities[position]; capacity > 0 && (c.narrow == "" || capacity < c.capacity) {
			c.narrow, c.capacity = fmt.Sprintf("the column %s of %s", table.Names[position], file), capacity
		}
	}
}

// See takes in some ids from the first or the second of those columns.
func (c *IDCheck) See(end int, ids ...int64) error {
	column, least := &c.ends[end], int64(0)
	for _, id := range ids {
		c.largest, least = max(c.largest, id), min(least, id)
		if !column.exact && id > 16*MaxFloat32ID {
			column.exact = !isRound(id)
			if len(column.round) < roundIDsRefused && !slices.Contains(column.round, id) {
				column.round = append(column.round, id)
			}
		}
	}
	switch {
	case c.narrow != "" && c.largest >= c.capacity:
		return fmt.Errorf("%s has a type too narrow for ids such as %d: %s", c.narrow, c.largest, savedAgain)
	case c.narrow != "" && least < 0:
		return fmt.Errorf("%s has a type too narrow for its ids, as %d shows: %s", c.narrow, least, savedAgain)
	}
	return nil
}

// isRound is whether an id could have come through a float32, a float64 or a spreadsheet's 15 digits, where few can.
func isRound(id int64) bool {
	return int64(float32(id)) == id || id > 16*MaxFloat64ID && (int64(float64(id)) == id || id%100 == 0)
}

// End judges the table that was begun.
func (c *IDCheck) End() error {
	for _, column := range c.ends {
		if !column.exact && len(column.round) == roundIDsRefused {
			return fmt.Errorf("the long ids in %.40q, such as %d, have all been rounded: %s",
				column.name, column.round[0], savedAgain)
		}
	}
	return c.See(0)
}
