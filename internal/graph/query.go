package graph

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Query picks the cells whose value in a column fits any of some patterns. It is written COLUMN=A,B,... with * for
// any run of characters. Case and spacing do not matter. The zero Query is no choice at all.
type Query struct {
	Column   string
	Patterns []string
}

// ParseQuery reads COLUMN=A,B,... Empty text gives the zero Query.
func ParseQuery(text string) (Query, error) {
	if strings.TrimSpace(text) == "" {
		return Query{}, nil
	}
	column, list, _ := strings.Cut(text, "=")
	query := Query{Column: strings.TrimSpace(column)}
	for pattern := range strings.SplitSeq(list, ",") {
		if pattern = strings.TrimSpace(pattern); pattern != "" {
			query.Patterns = append(query.Patterns, pattern)
		}
	}
	if query.Column == "" || len(query.Patterns) == 0 {
		return Query{}, fmt.Errorf("a query is COLUMN=A,B,... such as type=LC4,LPLC*, not %.60q", text)
	}
	return query, nil
}

// IsZero is whether the query makes no choice.
func (q Query) IsZero() bool { return q.Column == "" }

func (q Query) String() string {
	if q.IsZero() {
		return ""
	}
	return q.Column + "=" + strings.Join(q.Patterns, ",")
}

// Fold is the form in which labels are compared: in lower case and ordinary width, without spaces or a final stop.
func Fold(label string) string {
	return strings.TrimSuffix(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' {
			return -1
		} else if '！' <= r && r <= '～' {
			r += '!' - '！'
		}
		return unicode.ToLower(r)
	}, label), ".")
}

var withoutJoiners = strings.NewReplacer("_", "", "-", "", ".", "")

// FoldName is the form in which the names of columns are compared, so that super_class is superclass.
func FoldName(name string) string { return withoutJoiners.Replace(Fold(name)) }

// Matcher gives a test of whether a value fits one of the patterns. An empty value fits none.
func (q Query) Matcher() func(value string) bool {
	exact := map[string]bool{}
	var wild [][]string
	for _, pattern := range q.Patterns {
		if pieces := strings.Split(Fold(pattern), "*"); len(pieces) == 1 {
			exact[pieces[0]] = true
		} else {
			wild = append(wild, pieces)
		}
	}
	return func(value string) bool {
		value = Fold(value)
		return value != "" &&
			(exact[value] || slices.ContainsFunc(wild, func(pieces []string) bool { return fits(value, pieces) }))
	}
}

// fits is whether the value is two or more pieces in order, with anything between them.
func fits(value string, pieces []string) bool {
	rest, ok := strings.CutPrefix(value, pieces[0])
	for _, piece := range pieces[1 : len(pieces)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, piece)
		}
	}
	return ok && strings.HasSuffix(rest, pieces[len(pieces)-1])
}

// Select lists the indices of the cells that the query picks. A pattern that picks none is an error, since it is
// most likely a slip, and the error shows what there is to pick from.
func (q Query) Select(cells []Cell) ([]int, error) {
	columns := Columns(cells)
	wanted := strings.Replace(FoldName(q.Column), "bodyid", "id", 1)
	found := slices.Index(columns, q.Column)
	if found < 0 {
		found = slices.IndexFunc(columns, func(name string) bool { return FoldName(name) == wanted })
	}
	if found < 0 {
		return nil, fmt.Errorf("the cells have no column %.40q: they have %s", q.Column, someOf(columns))
	}
	var picked []int
	var all, chosen []string
	matches := q.Matcher()
	for i, cell := range cells {
		value := cell.Column(columns[found])
		if all = append(all, value); matches(value) {
			picked, chosen = append(picked, i), append(chosen, value)
		}
	}
	for _, pattern := range q.Patterns {
		if !slices.ContainsFunc(chosen, Query{Patterns: []string{pattern}}.Matcher()) {
			return nil, fmt.Errorf("no cell has %.40s %.40q: they have %s", q.Column, pattern, someOf(all))
		}
	}
	return picked, nil
}

// someOf quotes the first few distinct values.
func someOf(values []string) string {
	const most = 16
	var shown []string
	for _, value := range values {
		if quoted := fmt.Sprintf("%.40q", value); value != "" && !slices.Contains(shown, quoted) {
			if len(shown) == most {
				return strings.Join(shown, ", ") + " and more"
			}
			shown = append(shown, quoted)
		}
	}
	return strings.Join(shown, ", ")
}
