package avoidance

import "math/bits"

// Spikes is a set of cells. Cell c is bit c/4 of the (c mod 4)-th group of 32 bits, which vectors of any width can
// gather without moving anything between lanes.
type Spikes [2]uint64

func spikeOf(cell int) (word int, bit uint64) { return cell % 4 / 2, 1 << (cell%2*32 + cell/4) }

// firstCell gives the cell of the lowest bit that is set in one of the two words.
func firstCell(word int, set uint64) int {
	bit := bits.TrailingZeros64(set)
	return bit&31<<2 | word<<1 | bit>>5
}

func (s *Spikes) add(cell int) {
	word, bit := spikeOf(cell)
	s[word] |= bit
}

// Has says whether a cell is in the set.
func (s Spikes) Has(cell int) bool {
	word, bit := spikeOf(cell)
	return s[word]&bit != 0
}

// Count is the size of the set.
func (s Spikes) Count() int { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }

// InPool counts the cells of the set that belong to a pool.
func (s Spikes) InPool(pool int) int {
	return Spikes{s[0] & poolCells[pool][0], s[1] & poolCells[pool][1]}.Count()
}

var poolCells = func() (sets [Pools]Spikes) {
	for pool := range sets {
		for k := range GroupCells {
			sets[pool].add(PoolCell(pool, k))
		}
	}
	return sets
}()

// spikeBits has each cell's bit within its group of 32, and none for the lanes that pad a row.
var spikeBits = func() (table [lanes]uint32) {
	for cell := range Cells {
		table[cell] = 1 << (cell / 4)
	}
	return table
}()
