package malecns

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
)

// A pool names a handful of types.
const maxMatchValues = 1000

// A Match holds the cells that have one of the listed values in every column that it names.
type Match struct {
	Type       []string `json:"type,omitempty"`
	Class      []string `json:"class,omitempty"`
	Subclass   []string `json:"subclass,omitempty"`
	Superclass []string `json:"superclass,omitempty"`
	SomaSide   []string `json:"somaSide,omitempty"`
}

// values lists the wanted values by annotation column; nil stands for any.
func (m Match) values() [somaSide + 1][]string {
	return [...][]string{
		cellType: m.Type, class: m.Class, subclass: m.Subclass, superclass: m.Superclass, somaSide: m.SomaSide,
	}
}

func (m Match) columns() []int {
	var named []int
	for column, values := range m.values() {
		if values != nil {
			named = append(named, column)
		}
	}
	return named
}

func (m Match) holds(cell *body) bool {
	for column, values := range m.values() {
		if values != nil && !slices.Contains(values, cell.labels[column]) {
			return false
		}
	}
	return true
}

func (m Match) check() error {
	if len(m.columns()) == 0 {
		return errors.New("must name a type, class, subclass, superclass or somaSide")
	}
	for _, column := range m.columns() {
		if values := m.values()[column]; len(values) == 0 || len(values) > maxMatchValues ||
			slices.Contains(values, "") {
			return fmt.Errorf("must list 1 to %d names for %s, none of them empty", maxMatchValues,
				annotationColumns[column])
		}
	}
	return nil
}

// String implements fmt.Stringer: "type LC4 or LPLC2, and somaSide L".
func (m Match) String() string {
	var parts []string
	for _, column := range m.columns() {
		parts = append(parts, annotationColumns[column]+" "+strings.Join(m.values()[column], " or "))
	}
	return strings.Join(parts, ", and ")
}

// unmatched lists the values that no cell has, each as "type LC99".
func (m Match) unmatched(all bodies) []string {
	var missing []string
	for _, column := range m.columns() {
		present := map[string]bool{}
		for _, cell := range all {
			present[cell.labels[column]] = true
		}
		for _, value := range m.values()[column] {
			if !present[value] {
				missing = append(missing, fmt.Sprintf("%s %.40q", annotationColumns[column], value))
			}
		}
	}
	return missing
}

// spellings holds, for each annotation column, the labels that the rules name, by their folded forms.
type spellings [somaSide + 1]map[string][]string

func newSpellings(pools []*Pool) spellings {
	var s spellings
	matches := []Match{{Type: []string{giantFibreType}, Superclass: []string{descendingClass}}}
	for _, pool := range pools {
		matches = append(matches, pool.Match)
	}
	for column := range s {
		s[column] = map[string][]string{}
		for _, match := range matches {
			for _, label := range match.values()[column] {
				s[column][fold(column, label)] = append(s[column][fold(column, label)], label)
			}
		}
	}
	return s
}

// fold keeps the marks in a type, where they tell LC10c-1 from LC10c1. In a class they only join words.
func fold(column int, label string) string {
	if column == cellType {
		return graph.Fold(label)
	}
	return graph.FoldName(label)
}

// of gives a label as the rules spell it.
func (s spellings) of(column int, label string) string {
	if named := s[column][fold(column, label)]; len(named) > 0 && !slices.Contains(named, label) {
		return named[0]
	}
	return strings.Clone(label)
}
