// Package ring models a fly's heading circuit: rate cells on a graph, with nine free numbers and no free synapse.
// The graph is all excitatory. One uniform inhibition, which is ours and not measured, stands for the cells it lacks.
//
//   - To take the model's view of a graph, use [New]; for a textbook one, [Designed].
//   - To find the ring that the wiring implies, use [Ring.Layout].
//   - To run it, make a [Network] from a [Tuning]; to read a heading from it, fit a [Readout] to [Samples].
//   - To find a tuning, use a [Search].
package ring

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
)

// A Kind is a cell's part in the circuit.
type Kind int

// EPG cells hold the heading, PEG cells echo it, and each side's PEN cells are driven by turning.
const (
	EPG Kind = iota
	PEG
	LeftPEN
	RightPEN
)

// MaxCells bounds a ring, at several times the fly's.
const MaxCells = 512

// String implements [fmt.Stringer].
func (k Kind) String() string { return [...]string{"EPG", "PEG", "left PEN", "right PEN"}[k] }

// KindOf reads a cell's kind from its type and, for a PEN cell, its hemisphere.
func KindOf(cell graph.Cell) (Kind, error) {
	name, side := cell.Column("type"), cell.Column("hemisphere")
	switch isPEN := strings.HasPrefix(name, "PEN"); {
	case name == "EPG":
		return EPG, nil
	case name == "PEG":
		return PEG, nil
	case isPEN && side == "L":
		return LeftPEN, nil
	case isPEN && side == "R":
		return RightPEN, nil
	}
	return 0, fmt.Errorf(
		"a heading circuit has only EPG cells, PEG cells, and PEN cells whose hemisphere is L or R, but cell %.40s "+
			"has type %.40q and hemisphere %.40q", cell.ID, name, side)
}

// A Ring is all that the model needs of a graph. It is never changed once made.
type Ring struct {
	Kinds []Kind       `json:"kinds"`
	Edges []graph.Edge `json:"edges"`
}

// New checks that a graph is a heading circuit.
func New(g *graph.Graph) (Ring, error) {
	r := Ring{Kinds: make([]Kind, len(g.Cells)), Edges: g.Edges}
	for i, cell := range g.Cells {
		var err error
		if r.Kinds[i], err = KindOf(cell); err != nil {
			return Ring{}, err
		}
	}
	switch {
	case len(r.Kinds) > MaxCells:
		return Ring{}, fmt.Errorf("the heading circuit has %d cells, over the limit of %d", len(r.Kinds), MaxCells)
	case !slices.Contains(r.Kinds, EPG):
		return Ring{}, errors.New("the heading circuit has no EPG cells")
	}
	return r, nil
}

// Count is the number of cells of a kind.
func (r Ring) Count(kind Kind) (count int) {
	for _, k := range r.Kinds {
		if k == kind {
			count++
		}
	}
	return count
}
