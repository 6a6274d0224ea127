package malecns

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

const (
	// maxKeptRows holds the memory of a pass to about 1.5 GB.
	maxKeptRows = 25_000_000
	passes      = 2
)

// wiring is some links, sorted by pre and then post, each pair once.
type wiring []tables.Row

// from gives the links that leave one body.
func (w wiring) from(id int64) wiring {
	first := func(id int64) int {
		i, _ := slices.BinarySearchFunc(w, id, func(l tables.Row, id int64) int { return cmp.Compare(l.Pre, id) })
		return i
	}
	return w[first(id):first(id+1)]
}

// atLeast drops the weaker links, in place.
func (w wiring) atLeast(contacts int) wiring {
	return slices.DeleteFunc(w, func(l tables.Row) bool { return int(l.Contacts) < contacts })
}

// edges numbers the links' ends by their places among the ids, which must hold them all.
func (w wiring) edges(ids []int64) []graph.Edge {
	index := make(map[int64]int, len(ids))
	for i, id := range ids {
		index[id] = i
	}
	edges := make([]graph.Edge, len(w))
	for i, l := range w {
		edges[i] = graph.Edge{index[l.Pre], index[l.Post], int(l.Contacts)}
	}
	return edges
}

// readEnds is the first pass: the links out of the sources and the links into the sinks.
func (r *reader) readEnds(ctx context.Context, sources, sinks *idSet) (wiring, error) {
	return r.readWiring(ctx, 0, func(pre, post int64) bool { return sources.has(pre) || sinks.has(post) })
}

// readAmong is the second pass: the links between the chosen cells.
func (r *reader) readAmong(ctx context.Context, chosen *idSet) (wiring, error) {
	return r.readWiring(ctx, 1, func(pre, post int64) bool { return chosen.has(pre) && chosen.has(post) })
}

var weightColumns = []column{{names: tables.PreNames}, {names: tables.PostNames}, {names: tables.WeightNames}}

func (r *reader) readWiring(ctx context.Context, pass int, keep func(pre, post int64) bool) (wiring, error) {
	var kept []tables.Row
	err := r.scan(ctx, weightsTable, weightColumns, 2, func(batch columns.Batch, ids [][]int64, width int) error {
		weights, err := readWeights(batch)
		if err != nil {
			return err
		}
		pre, post := ids[0], ids[1]
		for row, weight := range weights {
			if weight < 0 || weight > tables.MaxWeight {
				return fmt.Errorf("%s: weight must be from 0 to %d, not %d", batch.Place(row), tables.MaxWeight, weight)
			}
			if weight > 0 && keep(pre[row], post[row]) {
				rest := tables.HashRest(batch, row, len(weightColumns), width)
				kept = append(kept, tables.Row{Pre: pre[row], Post: post[row], Contacts: int32(weight), Rest: rest})
			}
		}
		if len(kept) > maxKeptRows {
			return fmt.Errorf("the pools and descending neurons have over %d connections, the limit: "+
				"choose narrower pools", maxKeptRows)
		}
		if r.Progress != nil {
			r.Progress((float64(pass) + batch.Done()) / passes)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	tables.SortRows(kept)
	if _, err := tables.CheckCopies(kept, true, func(id int64) string { return fmt.Sprint(id) }); err != nil {
		return nil, fmt.Errorf("%s: %w Remove the copies, or add a column that tells them apart",
			r.Paths[weightsTable], err)
	}
	return tables.SumRows(kept), nil
}

func readWeights(batch columns.Batch) ([]int64, error) {
	const column = 2
	if weights := batch.Int64s(column); weights != nil {
		return weights, nil
	}
	weights := make([]int64, batch.Len())
	for row := range weights {
		weight, err := columns.Count(batch.Text(column, row))
		if err == nil && weight != math.Trunc(weight) {
			err = fmt.Errorf("must be a whole number, not %v", weight)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: weight %w", batch.Place(row), err)
		}
		weights[row] = int64(max(-columns.MaxFloat64ID, min(weight, columns.MaxFloat64ID)))
	}
	return weights, nil
}

const filterBits = 20

// An idSet is asked about every row of the weights, and nearly always says no. A bit filter that fits
// the cache gives that answer several times faster than the map behind it.
type idSet struct {
	filter [1 << filterBits / 64]uint64
	ids    map[int64]bool
}

func newIDSet(lists ...[]int64) *idSet {
	set := &idSet{ids: map[int64]bool{}}
	for _, id := range slices.Concat(lists...) {
		set.add(id)
	}
	return set
}

// filterSlot is Fibonacci hashing.
func filterSlot(id int64) uint64 { return uint64(id) * 0x9e3779b97f4a7c15 >> (64 - filterBits) }

func (s *idSet) add(id int64) {
	slot := filterSlot(id)
	s.filter[slot/64] |= 1 << (slot % 64)
	s.ids[id] = true
}

func (s *idSet) has(id int64) bool {
	slot := filterSlot(id)
	return s.filter[slot/64]>>(slot%64)&1 != 0 && s.ids[id]
}
