package tables

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/tables/columns"
)

// kindNames are the headers of a column that may tell chemical synapses from gap junctions, or Gephi's directed
// edges from undirected ones.
var kindNames = []string{"type", "kind", "synapse_type", "syn_type", "edge_type", "connection_type", directionHeader}

// modelWeightName is the column of our exports that holds each edge's signed share.
const modelWeightName = "model_weight"

// A layout says what the columns of an edge list mean, by position.
type layout struct {
	pre, post, weight, transmitter, modelWeight int
	kinds                                       []int
	pairs                                       []pair
	// rest are the columns that tell one row of a pair of cells from another.
	rest []int
	// inBraces is whether the weight ends NetworkX's {'weight': 3}.
	inBraces bool
}

// A pair is two columns that describe an edge's two cells, such as type_pre and type_post.
type pair struct {
	name      string
	positions [2]int
}

func (im *importer) findLayout(table *columns.Table) (l layout, err error) {
	names := table.Names
	if len(names) > maxColumns {
		return l, fmt.Errorf("the table has %d columns, over the limit of %d", len(names), maxColumns)
	}
	l = layout{transmitter: columns.Absent, modelWeight: columns.Absent}
	for _, column := range []struct {
		position     *int
		option, flag string
		known        []string
	}{
		{&l.pre, im.Pre, "--pre", PreNames}, {&l.post, im.Post, "--post", PostNames},
		{&l.weight, im.Weight, "--weight", WeightNames},
	} {
		if *column.position, err = locate(table, column.option, column.known); err != nil {
			return l, fmt.Errorf("%w: name the right one with %s", err, column.flag)
		}
	}
	if l.pre == columns.Absent && l.post == columns.Absent && isEdge(names) {
		l.pre, l.post, table.Headless = 0, 1, true
		if l.inBraces = len(names) == 4; im.Weight == "" && len(names) > 2 && names[2] != "{}" {
			l.weight = len(names) - 1
		}
	}
	if l.pre == columns.Absent || l.post == columns.Absent || l.pre == l.post {
		return l, unknownColumns(names)
	}
	if table.Headless {
		table.Names = make([]string, len(names))
		for i := range names {
			table.Names[i] = fmt.Sprint("column ", i+1)
		}
	}
	l.sortOthers(table.Names)
	return l, nil
}

func unknownColumns(names []string) error {
	return fmt.Errorf("the first row, %s, is not a known header or that of a square matrix: name the columns with "+
		"--pre, --post and --weight, or number them from 1 if there is no header", columns.Listing(names))
}

// locate finds the column that an option names or numbers, or else one with a known header.
func locate(table *columns.Table, option string, known []string) (int, error) {
	if option == NoWeight {
		return columns.Absent, nil
	}
	if number, err := strconv.Atoi(option); err == nil && number >= 1 && number <= len(table.Names) {
		// Counting columns must not turn a known header into an edge.
		table.Headless = !slices.ContainsFunc(table.Names, func(name string) bool {
			return columns.Named(name, slices.Concat(PreNames, PostNames, WeightNames)...)
		})
		return number - 1, nil
	}
	position, err := columns.Locate(table.Names, spellings(option, known)...)
	if err == nil && position == columns.Absent && option != "" {
		err = fmt.Errorf("there is no column %.40q among %s", option, columns.Listing(table.Names))
	}
	return position, err
}

// isEdge is whether a first row can only be an edge as NetworkX writes it, and not a header.
func isEdge(fields []string) bool {
	switch len(fields) {
	case 2:
		return isNumber(fields[0]) && isNumber(fields[1])
	case 3:
		return isNumber(fields[2]) || fields[2] == "{}"
	}
	return len(fields) == 4 && fields[2] == "{'weight':"
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return err == nil
}

// sortOthers gives a meaning to each column that is not an end or the weight.
func (l *layout) sortOthers(names []string) {
	taken := []int{l.pre, l.post, l.weight}
	for position, name := range names {
		for _, form := range [][2]string{{"*_pre", "*_post"}, {"pre_*", "post_*"}, {"source_*", "target_*"}} {
			before, after, _ := strings.Cut(form[0], "*")
			lower := strings.NewReplacer(" ", "_", ".", "_").Replace(strings.ToLower(name))
			if !strings.HasPrefix(lower, before) || !strings.HasSuffix(lower, after) || len(lower) != len(name) {
				continue
			}
			stem := name[len(before) : len(name)-len(after)]
			partner, _ := columns.Locate(names, strings.Replace(form[1], "*", stem, 1))
			if stem != "" && partner != columns.Absent &&
				!slices.Contains(taken, position) && !slices.Contains(taken, partner) {
				l.pairs, taken = append(l.pairs, pair{stem, [2]int{position, partner}}), append(taken, position,
					partner)
			}
		}
	}
	for position, name := range names {
		switch {
		case slices.Contains(taken, position) || columns.IsRowNumber(name):
			continue
		case columns.Named(name, modelWeightName):
			l.modelWeight = position
		case columns.Named(name, transmitterNames...) && l.transmitter == columns.Absent:
			l.transmitter = position
		case columns.Named(name, kindNames...):
			l.kinds = append(l.kinds, position)
		}
		l.rest = append(l.rest, position)
	}
}

// meanings says for the report what each column was taken for.
func (l layout) meanings(names []string) []Column {
	meaning := map[int]string{l.transmitter: "sender's transmitter", l.modelWeight: "sender's sign"}
	for _, position := range l.kinds {
		meaning[position] = "kind of edge"
	}
	for _, p := range l.pairs {
		meaning[p.positions[0]], meaning[p.positions[1]] = "sender's "+p.name, "receiver's "+p.name
	}
	meaning[l.pre], meaning[l.post], meaning[l.weight] = "sender", "receiver", "contacts"
	var all []Column
	for position, name := range names {
		if meaning[position] != "" {
			all = append(all, Column{name, meaning[position]})
		} else if name != "" {
			all = append(all, Column{name, "not used"})
		}
	}
	return all
}
