package tables

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// fillSigns takes each cell's sign from the first of these that the tables have: --signs for its transmitter, a column
// of signs, negative weights, and [Transmitter]. With none of them, every cell excites.
func (d describer) fillSigns() error {
	d.fillTransmitters()
	chosen, err := d.chosenSigns()
	if err != nil {
		return err
	}
	stated, modelled := d.ours("sign", "-1", "0", "1", "+1", "-1.0", "0.0", "1.0"), d.cells.lookUp(modelWeightName)
	d.spent[stated], d.spent[modelled] = true, true
	byWeight := modelled != nil || slices.ContainsFunc(d.entries, func(e *entry) bool { return e.sends.negative })
	byTransmitter := slices.ContainsFunc(d.made, func(c graph.Cell) bool { return c.Transmitter != UnknownTransmitter })
	rule, usual := map[string]int{}, map[string]int{}
	for i, e := range d.entries {
		cell := &d.made[i]
		sign, isChosen := chosen[cell.Transmitter]
		switch _, seen := usual[cell.Transmitter]; {
		case isChosen:
			rule[cell.Transmitter] = sign
		case e.value(stated) != "":
			value, _ := columns.Count(e.value(stated))
			sign = int(value)
		case byWeight && e.sends.positive && e.sends.negative:
			return fmt.Errorf("the cell %.40s sends both positive and negative weights, but a cell has one sign", e.id)
		case byWeight && e.sends.negative:
			sign = -1
		case byWeight && e.sends.positive, !byWeight && !byTransmitter && stated == nil:
			sign = 1
		case !byWeight:
			if !seen {
				if _, usual[cell.Transmitter], err = Transmitter(cell.Transmitter); err != nil {
					return fmt.Errorf("%w: give it a sign, as with --signs %.40q", err, cell.Transmitter+"=0")
				}
			}
			if sign = usual[cell.Transmitter]; stated == nil {
				rule[cell.Transmitter] = sign
			}
		}
		cell.Sign = sign
	}
	d.reportSigns(rule, stated != nil, byWeight)
	return nil
}

func (d describer) reportSigns(rule map[string]int, stated, byWeight bool) {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(rule)) {
		if rule[name] != 0 || stated {
			parts = append(parts, fmt.Sprintf("%s %+d", name, rule[name]))
		}
	}
	switch {
	case len(parts) > 0 && (stated || byWeight):
		d.report.assume("These transmitters' signs replace those that the file gave: %s", strings.Join(parts, ", "))
	case len(parts) > 0:
		d.report.assume("Signs follow transmitters: %s", strings.Join(parts, ", "))
	case byWeight && !stated:
		d.report.assume("Each cell has the sign of the weights that it sends")
	case !stated && len(rule) == 0:
		d.report.assume("Every cell excites, since the tables give no transmitters")
	}
}

// chosenSigns gives [Options.Signs] under the transmitters' own names.
func (d describer) chosenSigns() (map[string]int, error) {
	chosen := map[string]int{}
	for _, spelling := range slices.Sorted(maps.Keys(d.Signs)) {
		name, _, unknown := Transmitter(spelling)
		if !slices.ContainsFunc(d.made, func(c graph.Cell) bool { return c.Transmitter == name }) {
			if unknown != nil {
				return nil, fmt.Errorf("--signs: %w, and no cell has it", unknown)
			}
			d.report.assume("The sign given to %s has no effect, since no cell has it", name)
		}
		chosen[name] = d.Signs[spelling]
	}
	return chosen, nil
}

// fillTransmitters takes a cell's transmitter from a table of cells, or else from most of its contacts.
func (d describer) fillTransmitters() {
	column, names, voted, respelt := d.cells.lookUp(transmitterNames...), map[string]string{}, 0, false
	for i, e := range d.entries {
		text := e.value(column)
		if text == "" && len(e.votes) > 0 {
			text = slices.MaxFunc(e.votes, func(a, b vote) int {
				return cmp.Or(a.contacts-b.contacts, strings.Compare(b.transmitter, a.transmitter))
			}).transmitter
			voted++
		}
		if names[text] == "" {
			// A spelling that is not known is an error only if the cell's sign depends on it.
			names[text], _, _ = Transmitter(text)
		}
		d.made[i].Transmitter = names[text]
		respelt = respelt || e.value(column) != "" && names[text] != graph.Fold(text)
	}
	if voted > 0 {
		d.report.assume("Cells with no transmitter of their own (%d) have that of most of their contacts", voted)
	}
	d.spent[d.cells.lookUp(transmitterNames[0])] = !respelt
}
