package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// Headers of the labels that fill a cell's fields, each in order of preference.
var (
	typeNames        = []string{"type", "cell_type", "primary_type"}
	sideNames        = []string{"side", "somaSide"}
	somaNames        = []string{"somaLocation", hiddenField("soma"), "soma"}
	transmitterNames = []string{
		"nt", "consensus_nt", "nt_type", "transmitter", "neurotransmitter", "top_nt", "predicted_nt",
	}
	shapingNames = slices.Concat(typeNames, transmitterNames, []string{"sign", "role"})
)

// orderName is the column in which our exports give each cell's place in its file, on which the digest depends.
const orderName = "cell_index"

// cellsKept lists the cells that have an edge or were declared, and checks that the tables agree on their ids.
func (im *importer) cellsKept() ([]int, error) {
	joined := make([]bool, len(im.cells.all))
	for _, row := range im.rows {
		joined[row.Pre], joined[row.Post] = true, true
	}
	var kept []int
	var unjoined, unlisted int
	spelt := map[string]string{}
	for i, cell := range im.cells.all {
		if other, clash := spelt[graph.Fold(cell.id)]; clash {
			return nil, fmt.Errorf("the ids %.40q and %.40q differ only in case or spacing: "+
				"spell them alike if they are one cell, or rename one", other, cell.id)
		}
		spelt[graph.Fold(cell.id)] = cell.id
		switch {
		case joined[i] || cell.declared:
			if kept = append(kept, i); !cell.listed {
				unlisted++
			}
		case cell.listed:
			unjoined++
		}
	}
	if unlisted == len(kept) && unjoined > 0 {
		listed := im.cells.all[slices.IndexFunc(im.cells.all, func(e entry) bool { return e.listed })]
		return nil, fmt.Errorf("none of its ids, such as %.40q, is among the cells', such as %.40q: "+
			"name their column with --id", im.cells.all[kept[0]].id, listed.id)
	}
	if unjoined > 0 {
		im.report.drop("%s with no edge", counted(unjoined, "listed cell"))
	}
	last, _ := strconv.Atoi(im.cells.all[kept[len(kept)-1]].value(im.cells.lookUp(orderName)))
	if last >= len(kept) && len(im.Where) == 0 && im.MinContacts == 0 {
		im.report.drop("%s of the exported circuit that had no edge, which changes its digest; GraphML would keep them",
			counted(last+1-len(kept), "cell"))
	}
	if unlisted > 0 && unlisted < len(kept) {
		im.report.assume("Cells that no table of cells lists (%d) are kept", unlisted)
	}
	return kept, nil
}

// describeCells makes the graph's cells from the roster's.
func (im *importer) describeCells(kept []int) ([]graph.Cell, error) {
	entries, cells := make([]*entry, len(kept)), make([]graph.Cell, len(kept))
	for i, cell := range kept {
		entries[i] = &im.cells.all[cell]
		cells[i] = graph.Cell{ID: graph.ID(entries[i].id), Role: graph.Bridge}
	}
	im.cells.labels = slices.DeleteFunc(im.cells.labels, func(l *label) bool {
		if l.fault != "" {
			im.report.drop("the column %s, which %s", l.name, l.fault)
		}
		return l.fault != ""
	})
	d := describer{im, entries, cells, map[*label]bool{im.cells.lookUp(orderName): true}}
	d.fill(typeNames, func(c *graph.Cell) **string { return &c.Type })
	d.fill([]string{"class"}, func(c *graph.Cell) **string { return &c.Class })
	d.fill([]string{"superclass"}, func(c *graph.Cell) **string { return &c.Superclass })
	d.fill(sideNames, func(c *graph.Cell) **string { return &c.Side })
	d.fillRoles()
	if err := cmp.Or(d.fillSomata(), d.fillSigns()); err != nil {
		return nil, err
	}
	for _, l := range im.cells.labels {
		d.spent[l] = d.spent[l] || strings.HasPrefix(l.name, "(") && strings.HasSuffix(l.name, ")")
		for i, e := range entries {
			if value := e.value(l); value != "" && !d.spent[l] {
				if cells[i].Labels == nil {
					cells[i].Labels = map[string]string{}
				}
				cells[i].Labels[l.name] = value
			}
		}
	}
	return cells, nil
}

// A describer moves labels into the fields of cells.
type describer struct {
	*importer
	entries []*entry
	made    []graph.Cell
	// spent labels are wholly held by a field of the same name. The rest are kept, so that queries can name them.
	spent map[*label]bool
}

func (d describer) fill(names []string, field func(*graph.Cell) **string) {
	l := d.cells.lookUp(names...)
	for i, e := range d.entries {
		if value := e.value(l); value != "" {
			*field(&d.made[i]) = &value
		}
	}
	d.spent[d.cells.lookUp(names[0])] = true
}

// ours finds a label if it has some values and all are among those given, as in our own exports.
func (d describer) ours(name string, values ...string) *label {
	l := d.cells.lookUp(hiddenField(name), name)
	if !slices.ContainsFunc(d.entries, func(e *entry) bool { return e.value(l) != "" }) ||
		slices.ContainsFunc(d.entries, func(e *entry) bool {
			return e.value(l) != "" && !slices.Contains(values, e.value(l))
		}) {
		return nil
	}
	return l
}

// hiddenField is the header for a field of a circuit's cells that a label of the same name hides.
func hiddenField(name string) string { return "(" + name + ")" }

func (d describer) fillRoles() {
	role, modality := d.ours("role", graph.Roles...), d.ours("modality", graph.Modalities...)
	channel := d.ours("channel", graph.Channels...)
	// An exported edge list has a cell's group: its modality, or else its role.
	if role == nil && d.cells.lookUp(modelWeightName) != nil {
		role = d.ours("group", slices.Concat(graph.Roles, graph.Modalities)...)
		modality = role
	}
	untied := 0
	for i, e := range d.entries {
		cell := &d.made[i]
		cell.Role = cmp.Or(e.value(role), graph.Bridge)
		if !slices.Contains(graph.Roles, cell.Role) {
			cell.Role = graph.Input
		}
		switch {
		case cell.Role != graph.Input || !slices.Contains(graph.Modalities, e.value(modality)):
		case e.value(channel) == "":
			untied++
		default:
			cell.Modality, cell.Channel = new(e.value(modality)), new(e.value(channel))
		}
	}
	if untied > 0 {
		d.report.assume("Inputs that have a modality but no channel (%d) are dealt senses like any others", untied)
	}
	d.spent[channel], d.spent[modality] = true, untied == 0 && role != nil
	d.spent[d.ours("role", graph.Roles...)] = true
}

func (d describer) fillSomata() error {
	soma := d.cells.lookUp(somaNames...)
	axes := []*label{d.cells.lookUp("x"), d.cells.lookUp("y"), d.cells.lookUp("z")}
	fromAxes := soma == nil && !slices.Contains(axes, nil)
	points := make([]*[3]float64, len(d.entries))
	for i, e := range d.entries {
		text := e.value(soma)
		if fromAxes {
			text = e.value(axes[0]) + " " + e.value(axes[1]) + " " + e.value(axes[2])
		}
		var err error
		points[i], err = columns.Point(text)
		if err != nil && soma != nil && columns.Named(soma.name, somaNames[0]) {
			return fmt.Errorf("the %s of the cell %.40s %w", soma.name, e.id, err)
		} else if err != nil {
			return nil // the column means something else, and stays a label
		}
	}
	for i, point := range points {
		d.made[i].Soma = point
	}
	if d.spent[soma] = true; fromAxes {
		d.spent[axes[0]], d.spent[axes[1]], d.spent[axes[2]] = true, true, true
	}
	return nil
}
