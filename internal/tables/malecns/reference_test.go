package malecns_test

import (
	"cmp"
	"slices"

	"github.com/small-brains/small-brains/internal/tables/malecns"
	"github.com/small-brains/small-brains/internal/tables/malecns/malecnstest"
)

// reference states the rules as slowly and plainly as possible, over a full matrix of small ids.
type reference struct {
	cells    []malecnstest.Cell
	contacts [smallIDs][smallIDs]int
}

const smallIDs = 120

func newReference(tables malecnstest.Tables) *reference {
	r := &reference{cells: slices.SortedFunc(slices.Values(tables.Cells),
		func(a, b malecnstest.Cell) int { return cmp.Compare(a.ID, b.ID) })}
	for link := range tables.Links {
		r.contacts[link.Pre][link.Post] += int(link.Weight)
	}
	return r
}

func (r *reference) where(passes func(malecnstest.Cell) bool) (ids []int64) {
	for _, cell := range r.cells {
		if passes(cell) {
			ids = append(ids, cell.ID)
		}
	}
	return ids
}

func (r *reference) between(senders, receivers []int64) (sum int) {
	for _, pre := range senders {
		for _, post := range receivers {
			sum += r.contacts[pre][post]
		}
	}
	return sum
}

func one(id int64) []int64 { return []int64{id} }

func overAll(term func(m int64) int) (sum int) {
	for m := range int64(smallIDs) {
		sum += term(m)
	}
	return sum
}

func inPool(match malecns.Match, cell malecnstest.Cell) bool {
	has := func(values []string, value string) bool { return values == nil || slices.Contains(values, value) }
	return has(match.Type, cell.Type) && has(match.Class, cell.Class) && has(match.Subclass, cell.Subclass)
}

// circuit lists the chosen ids in file order, and the number of inputs of each sense.
func (r *reference) circuit(recipe malecns.Recipe) (ids []int64, inputCounts []int) {
	var taken []int64
	pickWhile := func(more func(picked []int64) bool, candidates []int64, score func(int64) int) (picked []int64) {
		for more(picked) {
			best, bestScore := int64(0), 0
			for _, id := range candidates {
				if value := score(id); value > bestScore && !slices.Contains(taken, id) {
					best, bestScore = id, value
				}
			}
			if bestScore == 0 {
				break
			}
			picked, taken = append(picked, best), append(taken, best)
		}
		return picked
	}
	pick := func(count int, candidates []int64, score func(int64) int) []int64 {
		return pickWhile(func(picked []int64) bool { return len(picked) < count }, candidates, score)
	}
	count := func(ids []int64, score func(int64) int) int {
		return len(slices.DeleteFunc(slices.Clone(ids), func(id int64) bool { return score(id) == 0 }))
	}

	dns := r.where(func(c malecnstest.Cell) bool { return c.Superclass == "descending_neuron" && c.HasSoma })
	z := func(x int64) int { return r.between(one(x), dns) }
	twoHop := func(x int64) int { return overAll(func(m int64) int { return min(r.contacts[x][m], z(m)) }) }
	pools := []malecns.Pool{recipe.Pools.Food, recipe.Pools.Threat, recipe.Pools.Wall, recipe.Pools.Prey}
	if recipe.SelfChannel {
		pools = append(pools, recipe.Pools.Self)
	}
	var inputs [][]int64
	for _, pool := range pools {
		members := r.where(func(c malecnstest.Cell) bool {
			return inPool(pool.Match, c) && (c.HasSoma || !pool.NeedsSoma) && !slices.Contains(taken, c.ID)
		})
		score := z
		if pool.Rank == "two-hop" || pool.Rank == "direct-else-two-hop" && count(members, z) < pool.Count {
			score = twoHop
		}
		picked := pick(pool.Count, members, score)
		inputs, inputCounts = append(inputs, picked), append(inputCounts, len(picked))
	}

	f := func(m int64) int { return r.between(inputs[0], one(m)) }
	v := func(dn int64) int { return r.between(slices.Concat(inputs[1:4]...), one(dn)) }
	g := func(dn int64) int { return overAll(func(m int64) int { return min(f(m), r.contacts[m][dn]) }) }
	readouts := pick(recipe.Readouts.Visual, dns, v)
	readouts = append(readouts, pickWhile(func(picked []int64) bool {
		all := slices.Concat(readouts, picked)
		return count(all, g) < recipe.Readouts.Food && len(all) < recipe.Readouts.Total
	}, dns, g)...)
	readouts = append(readouts, pick(recipe.Readouts.Total-len(readouts), dns,
		func(dn int64) int { return v(dn) + g(dn) })...)

	located := r.where(func(c malecnstest.Cell) bool { return c.HasSoma })
	o := func(m int64) int { return r.between(one(m), readouts) }
	i := func(m int64) int { return r.between(slices.Concat(inputs...), one(m)) }
	foodBridges := pick(recipe.Bridges.Food, located, func(m int64) int { return min(f(m), o(m)) })
	bridges := pick(recipe.Bridges.General, located, func(m int64) int { return min(i(m), o(m)) })
	return slices.Concat(slices.Concat(inputs...), foodBridges, bridges, readouts), inputCounts
}

// pathway lists the escape graph's ids, after erasing the weak edges from the matrix.
func (r *reference) pathway(minContacts int) []int64 {
	for pre := range r.contacts {
		for post, contacts := range r.contacts[pre] {
			if contacts < minContacts {
				r.contacts[pre][post] = 0
			}
		}
	}
	pools := r.where(func(c malecnstest.Cell) bool {
		return slices.Contains([]string{"LC4", "LC6", "LPLC1", "LC11", "LC10a"}, c.Type) || c.Class == "gustatory" &&
			c.Subclass == "taste peg"
	})
	dns := r.where(func(c malecnstest.Cell) bool { return c.Superclass == "descending_neuron" })
	kept := r.where(func(c malecnstest.Cell) bool {
		return slices.Contains(pools, c.ID) || slices.Contains(dns, c.ID) || r.between(pools, one(c.ID)) > 0 &&
			r.between(one(c.ID), dns) > 0
	})
	return slices.DeleteFunc(slices.Clone(kept),
		func(id int64) bool { return r.between(one(id), kept)+r.between(kept, one(id)) == 0 })
}

func (r *reference) edges(ids []int64) (edges [][3]int) {
	for i, pre := range ids {
		for j, post := range ids {
			if r.contacts[pre][post] > 0 {
				edges = append(edges, [3]int{i, j, r.contacts[pre][post]})
			}
		}
	}
	return edges
}
