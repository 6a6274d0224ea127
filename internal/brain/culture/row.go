package culture

// lanes is the width of a row: the most motor cells, padded to whole vectors of any width.
const (
	lanes    = 32
	rowBytes = 4 * lanes
)

// A row holds one number for each motor cell, pool after pool. Unused lanes hold zero.
type row [lanes]float32

// allocateRows points each entry of some tables at a row of its own. Kernels reach rows through pointers because
// the compiler addresses the vectors of an indexed row with twice the instructions.
func allocateRows(tables ...[]*row) {
	for _, table := range tables {
		slab := make([]row, len(table))
		for i := range table {
			table[i] = &slab[i]
		}
	}
}

// binRows has a row for each bin. It has one for every value of a byte, so that indexing needs no bounds check.
type binRows [256]*row

// A volley is the sensory spikes of one electrode in one bin.
type volley struct {
	bin, electrode uint8
	cells          uint16
	// closing is zero unless this is the bin's last volley. It then also picks the bin's thresholds.
	closing uint32
}

// An electrode's cells form two groups, each small enough to tabulate all its subsets.
const (
	groupCells = MaxCells / 2
	subsets    = 1 << groupCells
)

// A group holds, for each subset of five sensory cells, the sum of their weights. The subsets of one
// cell are the weights themselves.
type group [subsets]*row

// synapses holds all weights, arranged so that a volley's input to the motor cells is two look-ups.
type synapses [MaxElectrodes][2]group

func (s *synapses) weights(electrode, cell int) *row {
	return s[electrode][cell/groupCells][1<<(cell%groupCells)]
}

// tagRows holds the tags of one electrode's cells. It is padded like binRows, to a volley's 16 bits.
type tagRows [16]*row

// bits marks the lanes that are not zero.
func (r *row) bits() (set uint32) {
	for lane, value := range r {
		if value != 0 {
			set |= 1 << lane
		}
	}
	return set
}

// sum adds the lanes in a fixed order, which a vector sum would not have.
func (r *row) sum() float32 {
	four := func(i int) float32 { return (r[i] + r[i+1]) + (r[i+2] + r[i+3]) }
	return ((four(0) + four(4)) + (four(8) + four(12))) + ((four(16) + four(20)) + (four(24) + four(28)))
}

// inputs gives the two rows whose sum is a volley's input to the motor cells.
func (s *synapses) inputs(v volley) (low, high *row) {
	groups := &s[v.electrode%MaxElectrodes]
	return groups[0][v.cells%subsets], groups[1][v.cells>>groupCells%subsets]
}

// tabulate renews the sums that hold any of some cells.
func (s *synapses) tabulate(electrode int, cells uint16) {
	sumSubsets(&s[electrode][0], staleSubsets[cells%subsets])
	sumSubsets(&s[electrode][1], staleSubsets[cells>>groupCells%subsets])
}

// staleSubsets lists, for each set of changed cells, the sums that hold one of them, each after its parts.
var staleSubsets = func() (lists [subsets][]uint8) {
	for changed := range uint8(subsets) {
		for subset := range uint8(subsets) {
			if subset&(subset-1) != 0 && subset&changed != 0 {
				lists[changed] = append(lists[changed], subset)
			}
		}
	}
	return lists
}()

// parts gives a subset's row and the two rows that it is the sum of.
func (g *group) parts(subset uint8) (sum, rest, first *row) {
	return g[subset%subsets], g[subset&(subset-1)%subsets], g[subset&-subset%subsets]
}
