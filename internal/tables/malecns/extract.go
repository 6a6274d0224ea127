package malecns

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
)

// An Extraction is a circuit, and what is needed to make it again.
type Extraction struct {
	Circuit *graph.Graph
	Recipe  Recipe
	Tables  []TableDigest
	// Shortfalls says where the tables gave less than the recipe asked for.
	Shortfalls []string
}

// A role is some chosen cells, in the order in which they were picked.
type role struct {
	name     string
	modality *string
	ids      []int64
	wanted   int
}

// Extract chooses a circuit by a recipe. The result depends on neither the tables' format nor the order of their rows.
func (t Tables) Extract(ctx context.Context, recipe Recipe) (*Extraction, error) {
	if err := recipe.check(); err != nil {
		return nil, err
	}
	needed := []int{superclass, somaLocation}
	for _, pool := range recipe.pools() {
		needed = append(needed, pool.Match.columns()...)
	}
	r := &reader{Tables: t}
	all, err := r.readBodies(ctx, recipe.pools(), needed...)
	if err != nil {
		return nil, err
	}
	roles, err := r.chooseCells(ctx, recipe, all)
	if err != nil {
		return nil, err
	}
	var cells []graph.Cell
	var ids []int64
	for _, role := range roles {
		for rank, id := range role.ids {
			cell := all[id].cell(role.name, role.modality)
			if role.name == graph.Input {
				cell.Channel = new(graph.Channels[rank%len(graph.Channels)])
			}
			cells, ids = append(cells, cell), append(ids, id)
		}
	}
	among, err := r.readAmong(ctx, newIDSet(ids))
	if err != nil {
		return nil, err
	}
	result := &Extraction{Recipe: recipe, Shortfalls: shortfalls(recipe, all, roles)}
	if result.Tables, err = t.digests(); err != nil {
		return nil, err
	}
	if result.Circuit, err = graph.New(source(result.Tables), recipe.selection(), cells, among.edges(ids)); err != nil {
		return nil, err
	}
	return result, checkReach(result.Circuit)
}

// chooseCells gives the roles in file order: each sense's inputs, the bridges, the readouts.
func (r *reader) chooseCells(ctx context.Context, recipe Recipe, all bodies) ([]role, error) {
	pools := recipe.pools()
	members := make([][]int64, len(pools))
	for sense, pool := range pools {
		members[sense] = all.where(func(b *body) bool {
			return pool.Match.holds(b) &&
				(b.soma != nil || !pool.NeedsSoma)
		})
		if len(members[sense]) == 0 {
			return nil, r.emptyPool(sense, *pool)
		}
	}
	descending := all.where(func(b *body) bool { return b.descending() && b.soma != nil })
	if len(descending) == 0 {
		return nil, fmt.Errorf("%s: no cell has superclass descending_neuron and a somaLocation",
			r.Paths[annotationsTable])
	}
	sinks := newIDSet(descending)
	ends, err := r.readEnds(ctx, newIDSet(members...), sinks)
	if err != nil {
		return nil, err
	}

	choose := newChooser(all, ends, sinks)
	var roles []role
	inputs := make([][]int64, len(pools))
	for sense, pool := range pools {
		if inputs[sense] = choose.inputs(*pool, members[sense]); len(inputs[sense]) < len(graph.Channels) {
			return nil, fmt.Errorf("the %s pool needs a cell for each of the four directions, but only %d of "+
				"its %d cells are free and score by %s",
				graph.Modalities[sense], len(inputs[sense]), len(members[sense]), rankings[pool.Rank])
		}
		roles = append(roles, role{graph.Input, new(graph.Modalities[sense]), inputs[sense], pool.Count})
	}
	fromFood, fromEyes := choose.receivedFrom(inputs[food]), choose.receivedFrom(slices.Concat(inputs[threat],
		inputs[wall], inputs[prey]))
	readouts := choose.readouts(recipe.Readouts, descending, fromEyes, fromFood)
	if len(readouts) == 0 {
		return nil, errors.New("the inputs reach no descending neuron that could be a readout")
	}
	bridges := choose.bridges(recipe.Bridges, readouts, fromFood, choose.receivedFrom(slices.Concat(inputs...)))
	return append(roles,
		role{graph.Bridge, nil, bridges, recipe.Bridges.Food + recipe.Bridges.General},
		role{graph.Readout, nil, readouts, recipe.Readouts.Total},
	), nil
}

func (t Tables) emptyPool(sense int, pool Pool) error {
	soma := ""
	if pool.NeedsSoma {
		soma = ", and a somaLocation"
	}
	return fmt.Errorf("%s: the %s pool is empty: no cell has %.200s%s", t.Paths[annotationsTable],
		graph.Modalities[sense], pool.Match, soma)
}

func shortfalls(recipe Recipe, all bodies, roles []role) []string {
	var notes []string
	for sense, pool := range recipe.pools() {
		for _, value := range pool.Match.unmatched(all) {
			notes = append(notes, fmt.Sprintf("%s pool: no cell has %s", graph.Modalities[sense], value))
		}
	}
	for _, role := range roles {
		if len(role.ids) < role.wanted {
			name := role.name + "s"
			if role.modality != nil {
				name = *role.modality + " " + name
			}
			notes = append(notes, fmt.Sprintf("%s: %d cells score, of the %d asked for", name, len(role.ids),
				role.wanted))
		}
	}
	return notes
}

// checkReach refuses a circuit with a sense that cannot matter, or a readout that cannot move.
func checkReach(c *graph.Graph) error {
	reach := c.Reachability()
	for _, channel := range slices.Sorted(maps.Keys(reach)) {
		if reach[channel] == 0 {
			return fmt.Errorf("the channel %s reaches no readout through cells with a known sign: ask for more "+
				"bridges or inputs", channel)
		}
	}
	reached := graph.Reached(c.Signs(), c.Edges, c.WithRole(graph.Input))
	for _, i := range c.WithRole(graph.Readout) {
		if !reached[i] {
			return fmt.Errorf("no input reaches the readout %s through cells with a known sign: ask for more "+
				"bridges or fewer readouts", c.Cells[i].ID)
		}
	}
	return nil
}
