package malecns_test

import (
	"slices"

	"github.com/small-brains/small-brains/internal/tables/malecns/malecnstest"
)

// garden holds tables in which the default recipe must find one known circuit.
type garden struct {
	cells []malecnstest.Cell
	links []malecnstest.Link
	// planted lists the circuit's cells in file order.
	planted []int64
}

func (g *garden) tables() malecnstest.Tables {
	return malecnstest.Tables{Cells: g.cells, Links: slices.Values(g.links)}
}

// add gives out falling ids, so that an order by id is never the right one.
func (g *garden) add(cell malecnstest.Cell) int64 {
	cell.ID, cell.Transmitter = int64(900_000-len(g.cells)), "acetylcholine"
	g.cells = append(g.cells, cell)
	return cell.ID
}

func (g *garden) addMany(count int, kinds ...malecnstest.Cell) (ids []int64) {
	for i := range count {
		ids = append(ids, g.add(kinds[i%len(kinds)]))
	}
	return ids
}

func (g *garden) cell(id int64) *malecnstest.Cell { return &g.cells[900_000-id] }

// join links a chain: cell, weight, cell, weight, cell.
func (g *garden) join(chain ...int64) {
	for ; len(chain) >= 3; chain = chain[2:] {
		g.links = append(g.links, malecnstest.Link{Pre: chain[0], Post: chain[2], Weight: chain[1]})
	}
}

func typed(types ...string) (cells []malecnstest.Cell) {
	for _, name := range types {
		cells = append(cells, malecnstest.Cell{Type: name, HasSoma: true, Side: "L"})
	}
	return cells
}

func tasting(subclass string) malecnstest.Cell {
	return malecnstest.Cell{Class: "gustatory", Subclass: subclass}
}

var (
	descending     = malecnstest.Cell{Superclass: "descending_neuron", HasSoma: true}
	interneuron    = malecnstest.Cell{Superclass: "cb_intrinsic", HasSoma: true}
	proprioceptive = malecnstest.Cell{Class: "mechanosensory_proprioceptive"}
)

func plant() *garden {
	g := &garden{}
	// Made first, so that it has the higher id and loses its tie with the sixteenth threat cell.
	tied := g.add(typed("LC4")[0])
	food := g.addMany(16, tasting("labellar bristle"), tasting("taste peg"), tasting("pharyngeal sensillum"))
	threat := g.addMany(16, typed("LPLC2", "LC4", "LC16")...)
	wall := g.addMany(16, typed("LC11", "LC15", "LC17", "LC21")...)
	prey := g.addMany(16, typed("LC10a", "LC10b", "LC10c-1", "LC10c-2", "LC10d", "LC10e")...)
	self := g.addMany(16, proprioceptive)
	foodBridges, bridges, readouts := g.addMany(16, interneuron), g.addMany(32, interneuron), g.addMany(32, descending)
	g.planted = slices.Concat(food, threat, wall, prey, self, foodBridges, bridges, readouts)

	// Readouts 0–15 lead by V, and taste reaches four of them, so only 12 more come by G.
	tasted := slices.Concat(readouts[:4], readouts[16:28])
	for i := range int64(16) {
		g.join(threat[i], 200-4*i, readouts[i])
		g.join(wall[i], 200-4*i, readouts[i])
		g.join(prey[i], 200-4*i, readouts[i])
		g.join(food[i], 100-i, foodBridges[i], 150, tasted[i])
		g.join(self[i], 50-i, bridges[i])
	}
	for i := range int64(32) {
		g.join(threat[0], 300-i, bridges[i], 400, readouts[5])
	}
	// The last four win only on V + G, their taste coming through a fragment with no annotation.
	const fragment, otherFragment = 5_000_000, 5_000_001
	g.join(food[0], 20, fragment)
	for i := range int64(4) {
		g.join(threat[0], 24-i, readouts[28+i])
		g.join(fragment, 20, readouts[28+i])
	}
	// Edges that no rule looks at are kept too.
	g.join(readouts[31], 1, food[3], 1, food[3])
	g.join(bridges[20], 1, bridges[21], 1, wall[2])
	for i, transmitter := range []string{"gaba", "glutamate", "dopamine", "unclear", ""} {
		g.cell(bridges[i]).Transmitter = transmitter
	}

	// Each decoy would be chosen if one rule were broken.
	somaless := g.add(malecnstest.Cell{Superclass: "descending_neuron"})
	unconfirmed := g.add(malecnstest.Cell{Superclass: "descending_neuron_tbc", HasSoma: true})
	unchosen := g.add(descending)

	g.join(g.add(tasting("leg bristle")), 999, foodBridges[0])
	g.join(g.add(malecnstest.Cell{Class: "olfactory", Subclass: "taste peg"}), 999, foodBridges[0])
	g.join(g.add(tasting("taste peg")), 999, readouts[0])                        // food ranks by two hops
	g.join(g.add(tasting("taste peg")), 999, g.add(interneuron), 2, readouts[0]) // a weak second hop
	g.join(g.add(tasting("taste peg")), 2, bridges[0])                           // a weak first hop
	g.join(g.add(tasting("taste peg")), 84, foodBridges[0])                      // seventeenth

	g.join(tied, 140, readouts[0])
	g.join(g.add(typed("LC6")[0]), 999, unchosen) // only the pathway's pool has it
	g.join(g.add(typed("LC40")[0]), 999, unchosen)
	for _, name := range []string{"LC4", "LC11", "LC10a"} {
		g.join(g.add(malecnstest.Cell{Type: name}), 999, unchosen) // no soma
		g.join(g.add(typed(name)[0]), 999, somaless)
		g.join(g.add(typed(name)[0]), 999, unconfirmed)
		g.join(g.add(typed(name)[0]), 999, bridges[0]) // two hops count only when too few score by one
	}
	g.join(g.add(proprioceptive), 999, unchosen) // too few self cells do, so this one hop does not count

	g.join(threat[0], 999, somaless)
	g.join(threat[0], 999, unconfirmed)
	g.join(self[0], 999, unchosen)                            // V counts only the eyes
	g.join(threat[0], 35, g.add(descending))                  // best left by V
	g.join(food[0], 35, otherFragment, 35, g.add(descending)) // best left by G

	g.join(food[0], 999, g.add(malecnstest.Cell{Superclass: "cb_intrinsic"}), 999, readouts[0]) // no soma
	g.join(food[0], 999, g.add(interneuron), 3, readouts[0])
	g.join(food[0], 3, g.add(interneuron), 999, readouts[0])
	g.join(wall[0], 999, g.add(interneuron), 999, unchosen)
	g.join(tied, 999, g.add(interneuron), 999, readouts[0])
	g.join(wall[0], 268, g.add(interneuron), 999, readouts[0]) // thirty-third
	return g
}
