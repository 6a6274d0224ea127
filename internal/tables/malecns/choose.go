package malecns

import (
	"cmp"
	"slices"
)

// scores rate bodies by id. Only positive scores rank.
type scores map[int64]int

// A chooser applies a recipe's rules, giving each cell at most one role.
type chooser struct {
	bodies bodies
	// wiring holds every link out of a pool or into a descending neuron.
	wiring     wiring
	descending *idSet
	// direct is Z: each body's contacts onto all descending neurons.
	direct scores
	taken  map[int64]bool
}

func newChooser(all bodies, ends wiring, descending *idSet) *chooser {
	c := &chooser{bodies: all, wiring: ends, descending: descending, taken: map[int64]bool{}}
	c.direct = c.sentTo(descending)
	return c
}

// sentTo totals each body's contacts onto the targets.
func (c *chooser) sentTo(targets *idSet) scores {
	sent := scores{}
	for _, l := range c.wiring {
		if targets.has(l.Post) {
			sent[l.Pre] += int(l.Contacts)
		}
	}
	return sent
}

// receivedFrom totals each body's contacts from the sources.
func (c *chooser) receivedFrom(sources []int64) scores {
	received := scores{}
	for _, source := range sources {
		for _, l := range c.wiring.from(source) {
			received[l.Post] += int(l.Contacts)
		}
	}
	return received
}

// rank orders the candidates that are free and score, best first, with ties to the lower id.
func (c *chooser) rank(candidates []int64, score func(id int64) int) []int64 {
	rated := scores{}
	var ranked []int64
	for _, id := range candidates {
		if value := score(id); value > 0 && !c.taken[id] {
			rated[id], ranked = value, append(ranked, id)
		}
	}
	slices.SortFunc(ranked, func(a, b int64) int { return cmp.Or(cmp.Compare(rated[b], rated[a]), cmp.Compare(a, b)) })
	return ranked
}

// take claims the first count cells, or all if there are fewer.
func (c *chooser) take(ranked []int64, count int) []int64 {
	ranked = slices.Clip(ranked[:min(count, len(ranked))])
	for _, id := range ranked {
		c.taken[id] = true
	}
	return ranked
}

func (c *chooser) twoHop(id int64) int {
	reach := 0
	for _, l := range c.wiring.from(id) {
		reach += min(int(l.Contacts), c.direct[l.Post])
	}
	return reach
}

func (c *chooser) inputs(pool Pool, members []int64) []int64 {
	ranked := c.rank(members, func(id int64) int { return c.direct[id] })
	if pool.Rank == TwoHop || pool.Rank == DirectElseTwoHop && len(ranked) < pool.Count {
		ranked = c.rank(members, c.twoHop)
	}
	return c.take(ranked, pool.Count)
}

// readouts ranks descending neurons by V, their contacts from the visual inputs, and by
// G = Σ min(F(m), c(m→DN)), where F(m) is body m's contacts from the food inputs.
func (c *chooser) readouts(want Readouts, candidates []int64, visual, fromFood scores) []int64 {
	taste := scores{}
	for _, l := range c.wiring {
		if c.descending.has(l.Post) {
			taste[l.Post] += min(fromFood[l.Pre], int(l.Contacts))
		}
	}
	chosen := c.take(c.rank(candidates, func(id int64) int { return visual[id] }), want.Visual)
	wantTasting := want.Food
	for _, id := range chosen {
		if taste[id] > 0 && wantTasting > 0 {
			wantTasting--
		}
	}
	byTaste := c.rank(candidates, func(id int64) int { return taste[id] })
	chosen = append(chosen, c.take(byTaste, min(wantTasting, want.Total-len(chosen)))...)
	byBoth := c.rank(candidates, func(id int64) int { return visual[id] + taste[id] })
	return append(chosen, c.take(byBoth, want.Total-len(chosen))...)
}

// bridges ranks cells by the lesser of what they receive from the inputs and send to the readouts.
func (c *chooser) bridges(want Bridges, readouts []int64, fromFood, fromInputs scores) []int64 {
	candidates := c.bodies.where(func(b *body) bool { return b.soma != nil })
	sent := c.sentTo(newIDSet(readouts))
	carrying := func(received scores) []int64 {
		return c.rank(candidates, func(id int64) int { return min(received[id], sent[id]) })
	}
	chosen := c.take(carrying(fromFood), want.Food)
	return append(chosen, c.take(carrying(fromInputs), want.General)...)
}
