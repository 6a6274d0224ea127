package malecns

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

const (
	// The strongest published connection has 2,591 contacts.
	maxWeight = 1_000_000
	// maxKeptRows holds the memory of a pass to about 1.5 GB.
	maxKeptRows = 25_000_000
	passes      = 2
)

// A link is a row of the weights table.
type link struct {
	pre, post int64
	contacts  int
}

// wiring is some links, sorted by pre and then post, each pair once.
type wiring []link

// from gives the links that leave one body.
func (w wiring) from(id int64) wiring {
	first := func(id int64) int {
		i, _ := slices.BinarySearchFunc(w, id, func(l link, id int64) int { return cmp.Compare(l.pre, id) })
		return i
	}
	return w[first(id):first(id+1)]
}

// atLeast drops the weaker links, in place.
func (w wiring) atLeast(contacts int) wiring {
	return slices.DeleteFunc(w, func(l link) bool { return l.contacts < contacts })
}

// edges numbers the links' ends by their places among the ids, which must hold them all.
func (w wiring) edges(ids []int64) []graph.Edge {
	index := make(map[int64]int, len(ids))
	for i, id := range ids {
		index[id] = i
	}
	edges := make([]graph.Edge, len(w))
	for i, l := range w {
		edges[i] = graph.Edge{index[l.pre], index[l.post], l.contacts}
	}
	return edges
}

// readEnds is the first pass: the links out of the sources and the links into the sinks.
func (t Tables) readEnds(ctx context.Context, sources, sinks *idSet) (wiring, error) {
	return t.readWiring(ctx, 0, func(pre, post int64) bool { return sources.has(pre) || sinks.has(post) })
}

// readAmong is the second pass: the links between the chosen cells.
func (t Tables) readAmong(ctx context.Context, chosen *idSet) (wiring, error) {
	return t.readWiring(ctx, 1, func(pre, post int64) bool { return chosen.has(pre) && chosen.has(post) })
}

var weightColumns = []columns.Column{{Name: "body_pre"}, {Name: "body_post"}, {Name: "weight"}}

func (t Tables) readWiring(ctx context.Context, pass int, keep func(pre, post int64) bool) (wiring, error) {
	var kept wiring
	err := columns.Scan(ctx, t.Paths[weightsTable], weightColumns, func(batch columns.Batch) (err error) {
		var values [3][]int64
		for column := range values {
			if values[column], err = batch.Integers(column); err != nil {
				return err
			}
		}
		pre, post := values[0], values[1]
		for row, weight := range values[2] {
			if weight < 0 || weight > maxWeight {
				return fmt.Errorf("%s: weight must be from 0 to %d, not %d", batch.Place(row), maxWeight, weight)
			}
			if weight > 0 && keep(pre[row], post[row]) {
				kept = append(kept, link{pre[row], post[row], int(weight)})
			}
		}
		if len(kept) > maxKeptRows {
			return fmt.Errorf("the pools and descending neurons have over %d connections, the limit: choose narrower pools", maxKeptRows)
		}
		if t.Progress != nil {
			t.Progress((float64(pass) + batch.Done()) / passes)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return kept.merged(), nil
}

// merged sorts links in place and adds up those of one pair, as in a table with a row for each brain region.
func (w wiring) merged() wiring {
	slices.SortFunc(w, func(a, b link) int {
		if a.pre != b.pre {
			return cmp.Compare(a.pre, b.pre)
		}
		return cmp.Compare(a.post, b.post)
	})
	merged := w[:0]
	for _, l := range w {
		if last := len(merged) - 1; last >= 0 && merged[last].pre == l.pre && merged[last].post == l.post {
			merged[last].contacts += l.contacts
		} else {
			merged = append(merged, l)
		}
	}
	return merged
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
