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
	// round holds some distinct long ids of the present table, until one is seen that is not round.
	round []int64
	exact bool
}

// An id is round by a chance of 1 in 32 at most, so this many in a row happen once in a million tables.
const roundIDsRefused = 4

const savedAgain = "save the table again from its source, with ids as text or 64-bit integers"

// Begin starts on the id columns of another table.
func (c *IDCheck) Begin(file string, table *Table, positions ...int) {
	c.round, c.exact = nil, false
	for _, position := range positions {
		if capacity := table.Capacities[position]; capacity > 0 && (c.narrow == "" || capacity < c.capacity) {
			c.narrow, c.capacity = fmt.Sprintf("the column %s of %s", table.Names[position], file), capacity
		}
	}
}

// See takes in some ids.
func (c *IDCheck) See(ids ...int64) error {
	for _, id := range ids {
		c.largest = max(c.largest, id, -id)
		if !c.exact && id > 16*MaxFloat32ID {
			c.exact = !isRound(id)
			if len(c.round) < roundIDsRefused && !slices.Contains(c.round, id) {
				c.round = append(c.round, id)
			}
		}
	}
	if c.narrow != "" && c.largest >= c.capacity {
		return fmt.Errorf("%s has a type too narrow for ids such as %d: %s", c.narrow, c.largest, savedAgain)
	}
	return nil
}

// isRound is whether an id could have come through a float32, a float64 or a spreadsheet's 15 digits, where few can.
func isRound(id int64) bool {
	return int64(float32(id)) == id || id > 16*MaxFloat64ID && (int64(float64(id)) == id || id%100 == 0)
}

// End judges the table that was begun.
func (c *IDCheck) End() error {
	if !c.exact && len(c.round) == roundIDsRefused {
		return fmt.Errorf("its long ids, such as %d, have all been rounded: %s", c.round[0], savedAgain)
	}
	return c.See()
}
