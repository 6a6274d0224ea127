package malecnstest

import "github.com/small-brains/small-brains/internal/num"

// The published tables' totals.
const (
	realRows            = 151_856_684
	realIDs             = 88_384_522
	realCells           = 211_577
	realTransmitterRows = 1_835_518
	realRowsAmongCells  = 26_028_386
)

// kinds are the pools and descending neurons, in about their real numbers.
var kinds = []struct {
	count int
	Cell
}{
	{1312, Cell{Superclass: "descending_neuron", Type: "DNx", HasSoma: true}},
	{2, Cell{Superclass: "descending_neuron", Type: "DNp01", HasSoma: true}},
	{271, Cell{Class: "gustatory", Subclass: "taste peg"}},
	{250, Cell{Type: "LC4", HasSoma: true}},
	{250, Cell{Type: "LPLC2", HasSoma: true}},
	{774, Cell{Type: "LC11", HasSoma: true}},
	{947, Cell{Type: "LC10a", HasSoma: true}},
	{1454, Cell{Class: "mechanosensory_proprioceptive"}},
}

const (
	descendingCells = 1314
	fewestCells     = 8000
)

// fragmentID spreads the fragments over the real range of ids, up to about 1.5 billion.
func fragmentID(index int) int64 { return 2_000_000 + 17*int64(index) }

// Shaped draws random tables with the given share of the published ones' rows and ids, sorted by
// falling weight like them. The pools keep their real sizes.
func Shaped(share float64) Tables {
	r := num.NewRand(1)
	var cells []Cell
	for _, kind := range kinds {
		for range kind.count {
			cells = append(cells, kind.Cell)
		}
	}
	for len(cells) < max(fewestCells, int(share*realCells)) {
		cells = append(cells, Cell{Superclass: "cb_intrinsic", HasSoma: r.IntN(3) > 0})
	}
	for i := range cells {
		cells[i].ID, cells[i].Side = int64(10001+3*i), []string{"L", "R"}[i%2]
		cells[i].Transmitter = []string{"acetylcholine", "acetylcholine", "acetylcholine", "gaba",
			"glutamate"}[r.IntN(5)]
	}
	rows, fragments := int(share*realRows), int(share*(realIDs-realCells))
	links := func(yield func(Link) bool) {
		r, fragmentRows := num.NewRand(2), 0
		for row := range rows {
			link := Link{cells[r.IntN(len(cells))].ID, cells[r.IntN(len(cells))].ID,
				weightAt(float64(row) / float64(rows))}
			if r.IntN(50) == 0 {
				link.Post = cells[r.IntN(descendingCells)].ID // they have large dendrites
			}
			// The strongest rows are the ones among cells. Stepping by a large prime visits every fragment.
			if float64(row) >= share*realRowsAmongCells {
				fragment := fragmentID(fragmentRows * 179_424_673 % fragments)
				if fragmentRows++; r.IntN(8) == 0 {
					link.Pre = fragment
				} else {
					link.Post = fragment
				}
			}
			if !yield(link) {
				return
			}
		}
	}
	return Tables{cells, links, int(share * (realTransmitterRows - realCells))}
}

// weightAt follows the real table: 38% of rows have a weight of 2 or more, and about 2% of 10 or more.
func weightAt(position float64) int64 {
	return int64(min(2591, max(1, 2*num.Pow((position+1e-12)/0.38, -0.53))))
}
