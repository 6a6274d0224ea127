package graph

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The assumptions that name a graph's inputs and outputs begin with these words, and go when others are chosen.
const (
	Fed  = "Fed: "
	Read = "Read: "
)

// ErrNoPorts marks a graph that cannot play until its inputs or outputs are chosen.
var ErrNoPorts = errors.New("choose them before it can play")

// Playable says what must be chosen before the graph can play a game, or returns nil.
func (c *Graph) Playable() error {
	var lacks, flags []string
	if len(c.WithRole(Input)) == 0 {
		lacks, flags = append(lacks, "input cells to feed"), append(flags, "--inputs COLUMN=A,B")
	}
	readouts := len(c.WithRole(Readout))
	if readouts == 0 {
		lacks, flags = append(lacks, "output cells to read"), append(flags, "--outputs COLUMN=A,B")
	}
	if len(lacks) > 0 {
		return fmt.Errorf("the circuit has no %s: %w, as connectome import does with %s (its columns are %s)",
			strings.Join(lacks, " and no "), ErrNoPorts, strings.Join(flags, " and "), someOf(Columns(c.Cells)))
	}
	if readouts > MaxReadouts {
		return fmt.Errorf("the circuit has %d output cells, and can play with at most %d", readouts, MaxReadouts)
	}
	return nil
}

// WithPorts is the graph with the cells that the queries pick as its inputs and outputs. See [ChoosePorts].
func (c *Graph) WithPorts(inputs, outputs Query) (*Graph, error) {
	cells, about, err := ChoosePorts(c.Cells, c.About, inputs, outputs)
	if err != nil {
		return nil, err
	}
	return assemble(c.Source, c.Selection, cells, c.Edges).WithAbout(about), nil
}

// ChoosePorts copies the cells with new roles, and states the choice among the assumptions. A zero query leaves
// that role with the cells that have it. A cell that both queries pick is an input.
func ChoosePorts(cells []Cell, about About, inputs, outputs Query) ([]Cell, About, error) {
	chosen := slices.Clone(cells)
	picked := map[string][]int{}
	ports := []struct {
		role, name, heading string
		query               Query
	}{{Readout, "outputs", Read, outputs}, {Input, "inputs", Fed, inputs}}
	for _, port := range ports {
		if port.query.IsZero() {
			continue
		}
		var err error
		if picked[port.role], err = port.query.Select(cells); err != nil {
			return nil, about, fmt.Errorf("the %s: %w", port.name, err)
		}
		for _, i := range withRole(chosen, port.role) {
			chosen[i].Role = Bridge
		}
		for _, i := range picked[port.role] {
			chosen[i].Role = port.role
		}
	}
	for i := range chosen {
		if chosen[i].Role != Input || cells[i].Role != Input {
			chosen[i].Modality, chosen[i].Channel = nil, nil
		}
	}
	about.Assumptions = slices.Clone(about.Assumptions)
	for _, port := range slices.Backward(ports) {
		if port.query.IsZero() {
			continue
		}
		count := len(withRole(chosen, port.role))
		if count == 0 {
			return nil, about, fmt.Errorf("every cell with %.80s is an input, which leaves no outputs", port.query)
		}
		statement := fmt.Sprintf("%sthe cells with %s (%d)", port.heading, port.query, count)
		if both := len(picked[port.role]) - count; both > 0 {
			statement += fmt.Sprintf(", leaving out %d that are fed", both)
		}
		about.Assumptions = append(slices.DeleteFunc(about.Assumptions, func(old string) bool {
			return strings.HasPrefix(old, port.heading)
		}), statement+".")
	}
	return chosen, about, nil
}
