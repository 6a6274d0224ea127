package malecns

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/graph"
)

// DefaultMinContacts is the weakest edge of the pathway as Fly Maze built it.
const DefaultMinContacts = 10

const giantFibreType = "DNp01"

// pathwayPools are the default recipe's, without self, and with two more types of looming cell.
func pathwayPools() []*Pool {
	recipe := DefaultRecipe()
	recipe.SelfChannel = false
	recipe.Pools.Threat.Match.Type = append(recipe.Pools.Threat.Match.Type, "LC6", "LPLC1")
	for _, pool := range recipe.pools() {
		pool.NeedsSoma = false
	}
	return recipe.pools()
}

// Pathway builds the escape graph from the edges of at least minContacts: the whole pools, every
// descending neuron and the annotated cells that join the two, less any cell left without an edge.
func (t Tables) Pathway(ctx context.Context, minContacts int) (*pathway.Graph, error) {
	if minContacts < 1 {
		return nil, fmt.Errorf("--min-contacts must be at least 1, not %d", minContacts)
	}
	r := &reader{Tables: t}
	all, err := r.readBodies(ctx, pathwayPools(), cellType, superclass, somaSide)
	if err != nil {
		return nil, err
	}
	kept, selection, err := t.pathwayEnds(all)
	if err != nil {
		return nil, err
	}
	if err := r.addBridges(ctx, all, kept, minContacts); err != nil {
		return nil, err
	}
	among, err := r.readAmong(ctx, newIDSet(slices.Collect(maps.Keys(kept))))
	if err != nil {
		return nil, err
	}
	among = among.atLeast(minContacts)
	joined := map[int64]bool{}
	for _, l := range among {
		joined[l.Pre], joined[l.Post] = true, true
	}
	ids := slices.Sorted(maps.Keys(joined))
	cells := make([]pathway.Cell, len(ids))
	for i, id := range ids {
		cells[i] = pathway.Cell{Cell: kept[id], GiantFibre: all[id].giantFibre()}
	}
	digests, err := t.digests()
	if err != nil {
		return nil, err
	}
	circuit, err := pathway.New(source(digests), selection, minContacts, cells, among.edges(ids))
	if err != nil {
		return nil, fmt.Errorf("at --min-contacts %d, %w", minContacts, err)
	}
	return circuit, nil
}

func (b *body) giantFibre() bool { return b.labels[cellType] == giantFibreType }

// pathwayEnds gives the pools' cells and the descending neurons by id, and says how all cells are chosen.
func (t Tables) pathwayEnds(all bodies) (map[int64]graph.Cell, map[string]string, error) {
	kept := map[int64]graph.Cell{}
	selection := map[string]string{
		graph.Readout: "every descending neuron; type " + giantFibreType + " is the giant fibre",
		graph.Bridge:  "every other annotated cell that receives from a pool and contacts a descending neuron",
		"edges":       "every edge of at least minContacts among these cells; a cell left without one is dropped",
	}
	for sense, pool := range pathwayPools() {
		members := all.where(pool.Match.holds)
		if sense == threat && len(members) == 0 {
			return nil, nil, t.emptyPool(sense, *pool)
		}
		if sense == threat && !slices.ContainsFunc(members, func(id int64) bool { return all[id].sign != 0 }) {
			return nil, nil, fmt.Errorf("%s: no cell of the threat pool has acetylcholine, gaba or glutamate, "+
				"so none would have a sign", t.Paths[transmittersTable])
		}
		for _, id := range members {
			kept[id] = all[id].cell(graph.Input, new(graph.Modalities[sense]))
		}
		selection[graph.Modalities[sense]] = pool.Match.String()
	}
	for _, side := range pathway.SideNames {
		if len(all.where(func(b *body) bool { return b.giantFibre() && b.labels[somaSide] == side })) == 0 {
			return nil, nil, fmt.Errorf("%s: a giant fibre is missing: no cell has type %s and somaSide %s",
				t.Paths[annotationsTable], giantFibreType, side)
		}
	}
	for _, id := range all.where(func(b *body) bool { return b.descending() || b.giantFibre() }) {
		kept[id] = all[id].cell(graph.Readout, nil)
	}
	return kept, selection, nil
}

func (r *reader) addBridges(ctx context.Context, all bodies, kept map[int64]graph.Cell, minContacts int) error {
	pools, descending := newIDSet(), newIDSet()
	for id, cell := range kept {
		if cell.Role == graph.Input {
			pools.add(id)
		} else {
			descending.add(id)
		}
	}
	ends, err := r.readEnds(ctx, pools, descending)
	if err != nil {
		return err
	}
	ends = ends.atLeast(minContacts)
	receives := map[int64]bool{}
	for _, l := range ends {
		if pools.has(l.Pre) && all[l.Post] != nil {
			receives[l.Post] = true
		}
	}
	for _, l := range ends {
		if _, isKept := kept[l.Pre]; !isKept && receives[l.Pre] && descending.has(l.Post) {
			kept[l.Pre] = all[l.Pre].cell(graph.Bridge, nil)
		}
	}
	return nil
}
