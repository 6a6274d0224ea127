package tables

import (
	"fmt"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// A filter is one query of [Options.Where], with the count of the rows that it turned away by their values.
type filter struct {
	query graph.Query
	// positions are the columns of the edges that must match. Without any, both cells must.
	positions []int
	// label is the cells' column, or nil for their ids.
	label   *label
	matches func(string) bool
	// verdicts remembers the first values met, since matching folds the text.
	verdicts map[string]bool
	passed   bool
	refused  map[string]int
}

const valuesRemembered = 10_000

// filters ties each query to a column of the edges, a pair of them, or a column of the cells, in that order.
func (im *importer) filters(names []string, pairs []pair) ([]*filter, error) {
	var filters []*filter
	for _, query := range im.Where {
		f := &filter{query: query, matches: query.Matcher(), verdicts: map[string]bool{}, refused: map[string]int{}}
		position, err := columns.Locate(names, query.Column)
		paired := slices.IndexFunc(pairs, func(p pair) bool { return columns.Named(p.name, query.Column) })
		switch f.label = im.cells.lookUp(query.Column); {
		case err != nil:
			return nil, fmt.Errorf("--where: %w", err)
		case position != columns.Absent:
			f.positions = []int{position}
		case paired >= 0:
			f.positions = pairs[paired].positions[:]
		case f.label != nil && f.label.fault != "":
			return nil, fmt.Errorf("--where: the column %s %s", f.label.name, f.label.fault)
		case f.label == nil && !columns.Named(im.cells.resolve(query).Column, "id"):
			names = slices.Clone(names)
			for _, l := range im.cells.labels {
				names = append(names, l.name)
			}
			return nil, fmt.Errorf("--where: there is no column %.40q among %s", query.Column, columns.Listing(names))
		}
		filters = append(filters, f)
	}
	return filters, nil
}

func (f *filter) passes(value string) bool {
	verdict, known := f.verdicts[value]
	if !known {
		if verdict = f.matches(value); len(f.verdicts) < valuesRemembered {
			f.verdicts[strings.Clone(value)] = verdict
		}
	}
	if !verdict {
		if value == "" {
			value = "blank"
		} else if _, counted := f.refused[value]; !counted && len(f.refused) >= valuesRemembered {
			value = "other"
		}
		f.refused[value]++
	}
	return verdict
}

// passesCell judges a cell by its id as a table spelt it, without adding it to the roster.
func (f *filter) passesCell(cells *roster, text string) bool {
	id, err := columns.ID(text)
	if err != nil {
		return true // so that the fault is reported
	}
	if f.label == nil {
		return f.passes(id)
	}
	cell, known := cells.byID[id]
	if !known {
		return f.passes("")
	}
	return f.passes(cells.all[cell].value(f.label))
}

// reportFilters says what each filter dropped, and fails if one let nothing through.
func (im *importer) reportFilters(filters []*filter, noun string) error {
	for _, f := range filters {
		total := 0
		for _, count := range f.refused {
			total += count
		}
		if total > 0 && !f.passed {
			return fmt.Errorf("no %s has %.80s: there are %s", noun, f.query, tallied(f.refused))
		} else if total > 0 {
			im.report.drop("%s without %s (%s)", counted(total, noun), f.query, tallied(f.refused))
		}
	}
	return nil
}
